// Precompiled for the runtime's arithmetic. Most of it is the compiler's own intrinsics.
#if __has_include("mlasi.h")
#include "mlasi.h"
#endif
