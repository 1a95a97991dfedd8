// With PROBE_TRACE=FILE, the extension module lists the functions of ONNX that are entered.
#include <fcntl.h>

#include <cstdio>
#include <cstdlib>

#include "onnx/defs/schema.h"

// Where the linker puts the start of this library.
extern "C" __attribute__((visibility("hidden"))) char __ehdr_start;

namespace {

int trace_file = -1;

// This file is linked last, so ONNX's own globals exist by now.
__attribute__((constructor)) void start_tracing() {
  const char* path = getenv("PROBE_TRACE");
  if (!path) return;
  // The first look-up defines every operator, which says nothing about a failure.
  onnx::OpSchemaRegistry::Schema("Identity");
  trace_file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0644);
}

}  // namespace

// The compiler calls this on entry to each of ONNX's functions. Each is written out at once,
// since the run may end in a crash.
extern "C" void __sanitizer_cov_trace_pc() {
  static unsigned char seen[1 << 24];
  if (trace_file < 0) return;
  const size_t offset = static_cast<char*>(__builtin_return_address(0)) - &__ehdr_start;
  if (offset / 8 >= sizeof seen || seen[offset / 8]) return;
  seen[offset / 8] = 1;
  dprintf(trace_file, "%zx\n", offset);
}
