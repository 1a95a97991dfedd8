// Precompiled for the runtime's CPU kernels.
#include "graphs.h"

#include "core/platform/threadpool.h"
#include "core/util/math_cpuonly.h"
