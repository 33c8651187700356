// Visual C++ 6 had this name for <fstream>.
#pragma once
#include <fstream>
#include <iostream.h>
using std::fstream;
using std::ifstream;
using std::ios;
using std::ofstream;
