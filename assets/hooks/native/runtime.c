// The whole runtime as one file, which compiles sooner than three.
#include "blocks.c"
#include "hooks.c"
#include "values.c"
