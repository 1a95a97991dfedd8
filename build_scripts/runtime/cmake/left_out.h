// Included by the kernel tables of a reduced build. An operator that was left out gets a kernel
// which takes any node and only says that it was asked for. Without one, the runtime would quietly
// do something else: expand the operator's function body, or leave a constant unfolded.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>

#include "core/framework/op_kernel.h"

namespace onnx_bisect {

// An end of INT_MAX would mean "this version alone".
constexpr int kAnyLaterOpset = 1000000;

struct LeftOut : onnxruntime::OpKernel {
  explicit LeftOut(const onnxruntime::OpKernelInfo& info) : OpKernel(info) {
    dprintf(STDOUT_FILENO, "\n@@left-out %s\n", info.GetKernelDef().OpName().c_str());
  }

  onnxruntime::Status Compute(onnxruntime::OpKernelContext*) const override {
    return ORT_MAKE_STATUS(ONNXRUNTIME, FAIL, "This build left the kernel out.");
  }
};

// A table has an entry for each type and version, and skips those that are empty.
inline onnxruntime::KernelCreateInfo stand_in(const char* domain, const char* name) {
  using namespace onnxruntime;
  static std::set<std::string> registered;
  if (!registered.insert(std::string(domain) + ":" + name).second) return {};
  KernelDefBuilder builder;
  builder.SetName(name).SetDomain(domain).SinceVersion(1, kAnyLaterOpset);
  return KernelCreateInfo(
      builder.Provider(kCpuExecutionProvider).Build(),
      [](FuncManager&, const OpKernelInfo& info, std::unique_ptr<OpKernel>& kernel) {
        kernel = std::make_unique<LeftOut>(info);
        return Status::OK();
      });
}

template <const char* const& domain, const char* name>
onnxruntime::KernelCreateInfo left_out() {
  return stand_in(domain, name);
}

}  // namespace onnx_bisect

namespace onnxruntime {

// The real one lends dozens of kernels to providers such as CUDA's, which no probe loads.
struct ProviderHostCPU;
__attribute__((weak)) ProviderHostCPU& GetProviderHostCPU() { std::abort(); }

}  // namespace onnxruntime
