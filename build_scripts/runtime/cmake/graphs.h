// Precompiled for the runtime's framework, optimizer and session libraries.
#include "core/common/inlined_containers.h"
#include "core/common/safeint.h"
#include "core/framework/op_kernel.h"
#include "core/framework/tensorprotoutils.h"
#include "core/graph/graph_viewer.h"
