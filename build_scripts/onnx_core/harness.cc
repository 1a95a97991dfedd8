// probe ACTION MODEL OUTPUT    do one action; with PROBE_TRACE=FILE, list the functions entered
// probe self-test              pass a model that is known to be good
// probe schemas                print each operator schema as a line of JSON
#include "harness.h"

#include <fcntl.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include "crash_report.h"

extern "C" char __executable_start;

namespace {

int trace_file = -1;

onnx::ModelProto known_good() {
  onnx::ModelProto model;
  model.set_ir_version(7);
  model.add_opset_import()->set_version(13);
  onnx::GraphProto& graph = *model.mutable_graph();
  graph.set_name("known_good");
  const char* names[] = {"x", "between", "y"};
  for (int i = 0; i < 2; ++i) {
    onnx::NodeProto& node = *graph.add_node();
    node.set_op_type("Identity");
    node.add_input(names[i]);
    node.add_output(names[i + 1]);
    onnx::ValueInfoProto& end = i ? *graph.add_output() : *graph.add_input();
    end.set_name(names[2 * i]);
    end.mutable_type()->mutable_tensor_type()->set_elem_type(onnx::TensorProto::FLOAT);
    end.mutable_type()->mutable_tensor_type()->mutable_shape()->add_dim()->set_dim_value(7);
  }
  return model;
}

void self_test() {
  for (const char* action : {"infer-strict", "check-full", "convert:14", "inline"}) {
    onnx::ModelProto model = known_good();
    try {
      probe::act(action, model);
    } catch (const probe::NoSuchAction&) {
      continue;
    }
    const onnx::GraphProto& graph = model.graph();
    if (graph.node_size() != 2) probe::finish("error", std::string(action) + " lost a node");
    if (action[0] != 'i' || action[2] != 'f') continue;
    const std::string right = graph.input(0).type().SerializeAsString();
    if (graph.value_info_size() != 1 || graph.value_info(0).type().SerializeAsString() != right)
      probe::finish("error", "the type after Identity was not inferred");
  }
}

void run(const std::string& action, const char* path, const char* output) {
  crash_report::stage("parse");
  std::ifstream source(path, std::ios::binary);
  onnx::ModelProto model;
  if (!model.ParseFromIstream(&source)) probe::finish("error", "Error parsing message");
  if (probe::is_too_new(model)) dprintf(STDERR_FILENO, "\n@@result {\"too_new\": true}\n");
  crash_report::stage(action.substr(0, action.find(':')).c_str());
  if (const char* trace = getenv("PROBE_TRACE")) trace_file = creat(trace, 0644);
  probe::act(action, model, getenv("PROBE_BY_PATH") ? path : nullptr);
  std::ofstream result(output, std::ios::binary);
  if (!model.SerializeToOstream(&result) || !result.flush())
    probe::finish("tool_error", std::string("The result could not be written: ") + strerror(errno));
}

}  // namespace

// The compiler calls this on entry to each of ONNX's functions. Each is written out at once,
// since the run may end in a crash.
extern "C" void __sanitizer_cov_trace_pc() {
  static unsigned char seen[1 << 24];
  if (trace_file < 0) return;
  const size_t offset = static_cast<char*>(__builtin_return_address(0)) - &__executable_start;
  if (offset / 8 >= sizeof seen || seen[offset / 8]) return;
  seen[offset / 8] = 1;
  dprintf(trace_file, "%zx\n", offset);
}

std::string probe::json(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) {
    char escape[8];
    snprintf(escape, sizeof escape, "\\u%04x", c);
    quoted += (c >= 0 && c < ' ') || c == '"' || c == '\\' ? std::string(escape) : std::string(1, c);
  }
  return quoted + '"';
}

void probe::finish(const char* outcome, const std::string& message) {
  fflush(stdout);
  dprintf(STDERR_FILENO, "\n@@result {\"outcome\": \"%s\", \"message\": %s}\n", outcome,
          message.empty() ? "null" : json(message.substr(0, 4000)).c_str());
  _exit(0);
}

int main(int count, char** arguments) {
  crash_report::install();
  const std::string command = count > 1 ? arguments[1] : "";
  try {
    probe::load_schemas();
    if (command == "schemas") {
      probe::print_schemas();
      return 0;
    }
    if (command == "self-test") {
      crash_report::stage("self-test");
      self_test();
    } else if (count == 4) {
      run(command, arguments[2], arguments[3]);
    } else {
      probe::finish("tool_error", "usage: probe ACTION MODEL OUTPUT | self-test | schemas");
    }
  } catch (const probe::NoSuchAction&) {
    probe::finish("not_applicable", "This ONNX has no " + command + " action.");
  } catch (const std::exception& error) {
    probe::finish("error", error.what());
  }
  probe::finish("ok", "");
}
