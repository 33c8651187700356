/* Passes main's words to a void main, whether it takes them as const or not. */
#ifdef __cplusplus
struct magicboard_words {
    char **words;
    magicboard_words(char **given) : words(given) {}
    operator char **() const { return words; }
    operator const char **() const { return (const char **)words; }
};
#define MAGICBOARD_ARGUMENTS(words) magicboard_words(words)
#else
#define MAGICBOARD_ARGUMENTS(words) ((void *)(words))
#endif
