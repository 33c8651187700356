/* The functions that Visual Studio asks for in place of scanf, strcpy and their kin. */
#ifndef _WIN32
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef int errno_t;

/* Reads from file, or else from text. Each %s, %c and %[ has a size after its
   pointer, which scanf must not be given. */
static inline int magicboard_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    const char *at = format;
    va_list given;
    va_start(given, format);
    while (count < 16 && (at = strchr(at, '%')) != NULL) {
        int stored = at[1] != '%' && at[1] != '*';
        at += 1 + strspn(at + 1, "*0123456789hlLjztI");
        if (*at == 0) break;
        if (stored) to[count++] = va_arg(given, void *);
        if (stored && strchr("sc[", *at)) (void)va_arg(given, unsigned);
        at++;
    }
    va_end(given);
#define MAGICBOARD_ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], \
    to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
    return file ? fscanf(file, format, MAGICBOARD_ALL) : sscanf(text, format, MAGICBOARD_ALL);
}
#define scanf_s(...) magicboard_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) magicboard_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) magicboard_scan(NULL, text, __VA_ARGS__)

#define printf_s printf
#define fprintf_s fprintf
#define strtok_s strtok_r

static inline int sprintf_s(char *to, size_t size, const char *format, ...) {
    int length;
    va_list given;
    va_start(given, format);
    length = vsnprintf(to, size, format, given);
    va_end(given);
    return length;
}

static inline char *gets_s(char *line, size_t size) {
    int length = 0, c;
    while ((c = getchar()) != EOF && c != '\n')
        if ((size_t)length + 1 < size) line[length++] = (char)c;
    line[length] = 0;
    return c == EOF && length == 0 ? NULL : line;
}

static inline errno_t strncpy_s(char *to, size_t size, const char *from, size_t count) {
    size_t length = 0;
    while (length < count && length + 1 < size && from[length]) length++;
    memmove(to, from, length);
    to[length] = 0;
    return 0;
}

static inline errno_t strcpy_s(char *to, size_t size, const char *from) { return strncpy_s(to, size, from, size); }
static inline errno_t strcat_s(char *to, size_t size, const char *from) { return strcpy_s(to + strlen(to), size - strlen(to), from); }
static inline errno_t memcpy_s(void *to, size_t size, const void *from, size_t count) { return count > size || !memcpy(to, from, count); }
static inline errno_t fopen_s(FILE **file, const char *name, const char *mode) { return (*file = fopen(name, mode)) == NULL; }
static inline errno_t freopen_s(FILE **file, const char *name, const char *mode, FILE *old) { return (*file = freopen(name, mode, old)) == NULL; }

/* In C++ the size of an array may be left out. */
#ifdef __cplusplus
template <size_t size> char *gets_s(char (&line)[size]) { return gets_s(line, size); }
template <size_t size> errno_t strcpy_s(char (&to)[size], const char *from) { return strcpy_s(to, size, from); }
template <size_t size> errno_t strcat_s(char (&to)[size], const char *from) { return strcat_s(to, size, from); }
template <size_t size> errno_t strncpy_s(char (&to)[size], const char *from, size_t count) { return strncpy_s(to, size, from, count); }
template <size_t size> int sprintf_s(char (&to)[size], const char *format, ...) {
    va_list given;
    va_start(given, format);
    int length = vsnprintf(to, size, format, given);
    va_end(given);
    return length;
}
#endif
#endif
