// The actions, as ONNX's Python API does them. The recipe writes probe_config.h from the tree.
#include "harness.h"
#include "probe_config.h"

namespace {

// PROBE_ABSENT names the operators that a slim build lacks, or that a whole one is to do without.
const std::set<std::string>& left_out() {
  static const std::set<std::string> absent = [] {
    std::set<std::string> found;
    const char* given = getenv("PROBE_ABSENT");
    std::istringstream names(given ? given : "");
    for (std::string name; names >> name;) found.insert(name);
    return found;
  }();
  return absent;
}

void infer(onnx::ModelProto& model, bool check_type, bool strict, bool data_prop) {
  const onnx::ShapeInferenceOptions options{check_type, strict ? 1 : 0, data_prop};
  onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), options);
}

#ifdef PROBE_CHECK
// `given` is the model, or its path.
template <typename Given>
void check(const Given& given, const onnx::ModelProto& model, bool full) {
#ifdef PROBE_CHECKER_INFERS
  onnx::checker::check_model(given, full);
#else
  onnx::checker::check_model(given);
  onnx::ModelProto copy = model;
  if (full) infer(copy, true, true, false);
#endif
}
#endif

// The converter passes over a node whose schemas are missing, where it would have adapted it.
void refuse_left_out(const onnx::GraphProto& graph) {
  for (const onnx::NodeProto& node : graph.node()) {
    if (left_out().count(node.op_type())) probe::finish("tool_error", "operator left out");
    for (const onnx::AttributeProto& attribute : node.attribute()) refuse_left_out(attribute.g());
  }
}

}  // namespace

// A whole build asks this of each operator, since registering them all is most of a run.
bool probe_registers(const char* name) { return !left_out().count(name); }

// An operator that was left out must not pass for one that ONNX does not know.
void probe::load_schemas() {
  onnx::OpSchemaRegistry::Schema("Identity");
  for (const std::string& name : left_out()) {
    onnx::OpSchema trap;
    trap.SetName(name).SinceVersion(1).TypeAndShapeInferenceFunction(
        [](onnx::InferenceContext&) { finish("tool_error", "operator left out"); });
    onnx::RegisterSchema(std::move(trap));
  }
}

bool probe::is_too_new(const onnx::ModelProto& model) {
  const auto& known = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map();
  for (const auto& opset : model.opset_import()) {
    const auto range = known.find(opset.domain() == "ai.onnx" ? "" : opset.domain());
    if (range != known.end() && opset.version() > range->second.second) return true;
  }
  return model.ir_version() > onnx::IR_VERSION;
}

void probe::act(const std::string& action, onnx::ModelProto& model, const char* path) {
  if (action == "infer") return infer(model, false, false, false);
  if (action == "infer-strict") return infer(model, true, true, false);
  if (action == "infer-data-prop") return infer(model, false, true, true);
#ifdef PROBE_CHECK
  if (action == "check" || action == "check-full") {
    const bool full = action == "check-full";
    return path ? check(std::string(path), model, full) : check(model, model, full);
  }
#endif
#ifdef PROBE_CONVERT
  if (action.rfind("convert:", 0) == 0) {
#ifdef PROBE_INFERS_BEFORE_CONVERTING
    onnx::shape_inference::InferShapes(model);
#endif
    model = onnx::version_conversion::ConvertVersion(model, std::stoi(action.substr(8)));
    return refuse_left_out(model.graph());
  }
#endif
#ifdef PROBE_INLINE
  if (action == "inline") return onnx::inliner::InlineLocalFunctions(model);
#endif
  throw NoSuchAction();
}

void probe::print_schemas() {
#ifdef PROBE_SCHEMAS
  for (const onnx::OpSchema& schema : onnx::OpSchemaRegistry::get_all_schemas_with_history()) {
    std::string types;
    for (const auto& constraint : schema.typeConstraintParams()) {
      std::string allowed;
      for (const auto& type : constraint.allowed_type_strs)
        allowed += (allowed.empty() ? "" : ", ") + json(type);
      types += (types.empty() ? "" : ", ") + json(constraint.type_param_str) + ": [" + allowed + "]";
    }
    const bool has_function = schema.HasFunction() || schema.HasContextDependentFunction();
    printf(
        "{\"name\": %s, \"domain\": %s, \"since_version\": %d, \"deprecated\": %s, "
        "\"has_function\": %s, \"types\": {%s}}\n",
        json(schema.Name()).c_str(), json(schema.domain()).c_str(), schema.SinceVersion(),
        schema.Deprecated() ? "true" : "false", has_function ? "true" : "false", types.c_str());
  }
#endif
}
