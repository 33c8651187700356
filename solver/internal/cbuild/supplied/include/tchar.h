/* The names in the empty program that Visual Studio writes. */
#pragma once

typedef char _TCHAR, TCHAR;
#define _tmain main
#define _T(text) text
