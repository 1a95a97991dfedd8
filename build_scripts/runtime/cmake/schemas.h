// Precompiled for ONNX itself.
#include "standard.h"

#if __has_include("onnx/defs/schema.h")
#include "onnx/defs/function.h"
#include "onnx/defs/schema.h"
#include "onnx/defs/tensor_proto_util.h"
#endif
