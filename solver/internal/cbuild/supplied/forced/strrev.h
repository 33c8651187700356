/* Windows's strrev. */
#ifndef _WIN32
#include <string.h>

static inline char *strrev(char *text) {
    int i, j;
    for (i = 0, j = (int)strlen(text) - 1; i < j; i++, j--) {
        char kept = text[i];
        text[i] = text[j];
        text[j] = kept;
    }
    return text;
}
#define _strrev strrev
#endif
