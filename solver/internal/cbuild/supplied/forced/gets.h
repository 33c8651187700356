/* gets, which C11 and C++14 took away. */
#include <stdio.h>

static inline char *magicboard_gets(char *line) {
    int length = 0, c;
    while ((c = getchar()) != EOF && c != '\n') line[length++] = (char)c;
    if (c == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}
#ifdef __cplusplus
#include <cstdio>
namespace std { using ::magicboard_gets; }
#endif
#define gets magicboard_gets
