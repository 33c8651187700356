/* What -fsanitize=bounds,return calls, for a compiler that has no library for it.
   It is compiled as C or as C++, and words an overrun as that library does. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct magicboard_place {
    const char *file;
    unsigned line, column;
};

void __ubsan_handle_out_of_bounds_abort(void *check, void *index) {
    const struct magicboard_place *place = (const struct magicboard_place *)check;
    (void)index;
    fprintf(stderr, "\n%s:%u:%u: runtime error: index out of bounds\n", place->file, place->line, place->column);
    _Exit(1);
}

void __ubsan_handle_missing_return(void *check) {
    (void)check;
    _Exit(1);
}

#ifdef __cplusplus
}
#endif
