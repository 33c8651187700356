/* Windows's console. A judge has no keyboard, so a pause for a key ends at once. */
#pragma once
#include <stdio.h>

static inline int getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
static inline int _getche(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline void clrscr(void) {}
