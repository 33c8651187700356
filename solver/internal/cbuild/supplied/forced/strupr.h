/* Windows's strupr and strlwr. */
#ifndef _WIN32
#include <ctype.h>

static inline char *magicboard_each(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}
#define strupr(text) magicboard_each(text, toupper)
#define strlwr(text) magicboard_each(text, tolower)
#define _strupr strupr
#define _strlwr strlwr
#endif
