/* Windows's itoa. */
#ifndef _WIN32
static inline char *itoa(int number, char *text, int base) {
    int negative = number < 0 && base == 10, length = negative;
    unsigned value = negative ? 0u - (unsigned)number : (unsigned)number, rest = value;
    do length++; while ((rest /= base) > 0);
    text[0] = '-';
    text[length] = 0;
    do text[--length] = "0123456789abcdefghijklmnopqrstuvwxyz"[value % base]; while ((value /= base) > 0);
    return text;
}
#define _itoa itoa

/* _itoa_s may have the text's size before the base. */
#define MAGICBOARD_BASE(...) MAGICBOARD_SECOND(__VA_ARGS__, __VA_ARGS__, 0)
#define MAGICBOARD_SECOND(first, second, ...) second
#define _itoa_s(number, text, ...) (itoa(number, text, MAGICBOARD_BASE(__VA_ARGS__)), 0)
#endif
