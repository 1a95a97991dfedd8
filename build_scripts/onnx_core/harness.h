// The part of the probe that knows nothing of ONNX but its protobuf messages.
#pragma once

#include <string>

#include "onnx/onnx-ml.pb.h"

namespace probe {

// Thrown for an action that this ONNX does not have.
struct NoSuchAction {};

// From actions.cc.
void load_schemas();
bool is_too_new(const onnx::ModelProto& model);
void act(const std::string& action, onnx::ModelProto& model, const char* path = nullptr);
void print_schemas();

// From harness.cc.
std::string json(const std::string& text);
[[noreturn]] void finish(const char* outcome, const std::string& message);

}  // namespace probe
