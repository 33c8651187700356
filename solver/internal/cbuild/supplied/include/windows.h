/* What contest programs take from windows.h: the C library, pauses and a clock. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int DWORD, UINT;
typedef int BOOL;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define ZeroMemory(place, size) memset(place, 0, size)

static inline void Sleep(DWORD milliseconds) { (void)milliseconds; }
static inline DWORD GetTickCount(void) { return 0; }
static inline BOOL SetConsoleCP(DWORD page) { return page != 0; }
static inline BOOL SetConsoleOutputCP(DWORD page) { return page != 0; }
