/* A scanf that stops where %s overruns an array, which -fsanitize=bounds does not see.
   It is for a compiler with no address sanitizer, and checks the first three targets. */
#include <stdarg.h>
#include <stdio.h>

#define MAGICBOARD_ROOM(target) __builtin_object_size((const void *)(target), 1)
#define MAGICBOARD_ROOMS(format, a, b, c, ...) MAGICBOARD_ROOM(a), MAGICBOARD_ROOM(b), MAGICBOARD_ROOM(c)

static inline int magicboard_scanf(const char *file, int line, size_t a, size_t b, size_t c, const char *format, ...) {
    size_t rooms[3];
    va_list targets;
    int filled, i = 0;
    rooms[0] = a, rooms[1] = b, rooms[2] = c;

    va_start(targets, format);
    filled = vscanf(format, targets);
    va_end(targets);

    va_start(targets, format);
    while (i < filled && i < 3 && (format = __builtin_strchr(format, '%')) != NULL) {
        const char *target;
        format++;
        if (*format == '%' || *format == '*') { /* these have no target */
            format++;
            continue;
        }
        target = va_arg(targets, const char *);
        if (*format == 's' && __builtin_strlen(target) >= rooms[i]) {
            fprintf(stderr, "\n%s:%d:1: runtime error: index out of bounds\n", file, line);
            __builtin_trap();
        }
        i++;
    }
    va_end(targets);
    return filled;
}

#ifdef __cplusplus
namespace std { using ::magicboard_scanf; }
#endif

#define scanf(...) magicboard_scanf(__FILE__, __LINE__, MAGICBOARD_ROOMS(__VA_ARGS__, "", "", "", ""), __VA_ARGS__)
