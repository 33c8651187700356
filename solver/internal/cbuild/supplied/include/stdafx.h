/* The header that Visual Studio writes for a new project, and that is seldom sent with it. */
#pragma once
#include <stdio.h>
#include <tchar.h>
