// Visual C++ 6 had this name for <iomanip>.
#pragma once
#include <iomanip>
#include <iostream.h>
using std::setfill;
using std::setprecision;
using std::setw;
