// The header of Visual C++ 6, and of textbooks as old.
#pragma once
#include <iostream>
using std::cerr;
using std::cin;
using std::cout;
using std::endl;
