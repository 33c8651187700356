/* Textbooks for Windows take exit and system from here. */
#include <stdlib.h>
