// The second precompiled header, on top of stable.h: what nearly all of ONNX includes.
#include "onnx/defs/schema.h"
