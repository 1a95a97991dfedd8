// Loads a model through ONNX Runtime's C API, and runs it:
//   probe LIBRARY MODEL LEVEL [INPUTS OUTPUTS]...
// values.py describes the files. The library is opened by its path, so no search can pick another.
// Variables: PROBE_DISABLED, names of optimizers with ";" between them; PROBE_OPTIMIZED, a file for
// the optimized model; PROBE_LOG, a file for the session's whole log.

#include <dlfcn.h>
#include <fcntl.h>

#include <fstream>
#include <map>
#include <string>
#include <vector>

#define ORT_API_MANUAL_INIT
#include "crash_report.h"
#include "onnxruntime_cxx_api.h"

namespace {

enum Kind : int64_t { kTensor, kSequence, kMap, kNothing };
constexpr size_t kMaxMessage = 4000;

int64_t read_number(std::istream& in) {
  int64_t number = 0;
  in.read(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

std::string read_text(std::istream& in) {
  std::string text(read_number(in), '\0');
  in.read(text.data(), text.size());
  return text;
}

void write_number(std::ostream& out, int64_t number) {
  out.write(reinterpret_cast<const char*>(&number), sizeof number);
}

void write_text(std::ostream& out, const char* data, size_t size) {
  write_number(out, size);
  out.write(data, size);
}

// By ONNX's number of the element type.
size_t bits_of(int element) {
  static const size_t bits[] = {0, 32, 8, 8, 16, 16, 32, 64, 0, 8, 16, 64, 32,
                                64, 64, 128, 16, 8, 8, 8, 8, 4, 4, 4, 8, 2, 2};
  if (element < 1 || element >= int(std::size(bits))) throw std::length_error("element type");
  return bits[element];
}

Ort::Value read_tensor(std::istream& in) {
  const auto element = static_cast<ONNXTensorElementDataType>(read_number(in));
  std::vector<int64_t> shape(read_number(in));
  for (int64_t& dimension : shape) dimension = read_number(in);
  Ort::AllocatorWithDefaultOptions allocator;
  auto tensor = Ort::Value::CreateTensor(allocator, shape.data(), shape.size(), element);
  const size_t count = tensor.GetTensorTypeAndShapeInfo().GetElementCount();
  if (element == ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING) {
    for (size_t i = 0; i < count; ++i) tensor.FillStringTensorElement(read_text(in).c_str(), i);
  } else {
    read_text(in).copy(tensor.GetTensorMutableData<char>(), (count * bits_of(element) + 7) / 8);
  }
  return tensor;
}

Ort::Value read_value(std::istream& in) {
  const int64_t kind = read_number(in);
  if (kind == kTensor) return read_tensor(in);
  // A container shares its items' memory, so they are never freed.
  auto& items = *new std::vector<Ort::Value>;
  for (int64_t left = read_number(in); left > 0; --left) items.push_back(read_value(in));
  if (kind == kNothing) return Ort::Value(nullptr);
  if (kind == kMap) return Ort::Value::CreateMap(items[0], items[1]);
  if (items.empty()) throw std::length_error("empty sequence");
  return Ort::Value::CreateSequence(items);
}

void write_tensor(std::ostream& out, const Ort::Value& tensor) {
  const auto about = tensor.GetTensorTypeAndShapeInfo();
  const size_t count = about.GetElementCount();
  write_number(out, kTensor);
  write_number(out, about.GetElementType());
  write_number(out, about.GetDimensionsCount());
  for (int64_t dimension : about.GetShape()) write_number(out, dimension);
  if (about.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING) {
    const size_t size = (count * bits_of(about.GetElementType()) + 7) / 8;
    return write_text(out, tensor.GetTensorData<char>(), size);
  }
  for (size_t i = 0; i < count; ++i) {
    std::string text(tensor.GetStringTensorElementLength(i), '\0');
    tensor.GetStringTensorElement(text.size(), i, text.data());
    write_text(out, text.data(), text.size());
  }
}

void write_value(std::ostream& out, const Ort::Value& value) {
  const bool is_there = value && value.HasValue();
  if (is_there && value.IsTensor()) return write_tensor(out, value);
  const bool is_map = is_there && value.GetTypeInfo().GetONNXType() == ONNX_TYPE_MAP;
  const size_t count = is_there ? value.GetCount() : 0;
  write_number(out, is_map ? kMap : is_there ? kSequence : kNothing);
  write_number(out, count);
  Ort::AllocatorWithDefaultOptions allocator;
  for (size_t i = 0; i < count; ++i) write_value(out, value.GetValue(i, allocator));
}

std::vector<const char*> pointers(const std::vector<std::string>& texts) {
  std::vector<const char*> result;
  for (const std::string& text : texts) result.push_back(text.c_str());
  return result;
}

void run(Ort::Session& session, const char* inputs, const char* outputs) {
  std::vector<std::string> fed, fetched;
  std::vector<Ort::Value> feeds;
  std::ifstream in(inputs, std::ios::binary);
  for (int64_t left = read_number(in); left > 0; --left) {
    const std::string name = read_text(in);
    if (Ort::Value value = read_value(in)) {
      fed.push_back(name);
      feeds.push_back(std::move(value));
    }
  }
  Ort::AllocatorWithDefaultOptions allocator;
  for (size_t i = 0; i < session.GetOutputCount(); ++i)
    fetched.push_back(session.GetOutputNameAllocated(i, allocator).get());

  crash_report::stage("run");
  const auto results = session.Run(Ort::RunOptions(), pointers(fed).data(), feeds.data(),
                                   feeds.size(), pointers(fetched).data(), fetched.size());
  std::ofstream out(outputs, std::ios::binary);
  write_number(out, results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    write_text(out, fetched[i].data(), fetched[i].size());
    write_value(out, results[i]);
  }
}

void report(const char* outcome, const std::string& message) {
  std::string quoted;
  for (unsigned char letter : message.substr(0, kMaxMessage)) {
    char escape[8];
    snprintf(escape, sizeof escape, "\\u%04x", letter);
    const bool is_plain = letter >= ' ' && letter != '"' && letter != '\\';
    quoted += is_plain ? std::string(1, letter) : escape;
  }
  dprintf(STDERR_FILENO, "\n@@result {\"outcome\": \"%s\", \"message\": %s}\n", outcome,
          message.empty() ? "null" : ('"' + quoted + '"').c_str());
}

// As the Python API words it, so that a failure reads the same in a wheel and in a build.
std::string worded(const Ort::Exception& error) {
  static const char* names[] = {"SUCCESS", "FAIL", "INVALID_ARGUMENT", "NO_SUCHFILE", "NO_MODEL",
                                "ENGINE_ERROR", "RUNTIME_EXCEPTION", "INVALID_PROTOBUF",
                                "MODEL_LOADED", "NOT_IMPLEMENTED", "INVALID_GRAPH", "EP_FAIL"};
  const size_t code = error.GetOrtErrorCode();
  return "[ONNXRuntimeError] : " + std::to_string(code) + " : " +
         (code < std::size(names) ? names[code] : "GENERAL ERROR") + " : " + error.what();
}

void set_up(Ort::SessionOptions& options) {
  if (const char* names = getenv("PROBE_DISABLED"))
    options.AddConfigEntry("optimization.disable_specified_optimizers", names);
  if (const char* file = getenv("PROBE_OPTIMIZED")) options.SetOptimizedModelFilePath(file);
  if (const char* file = getenv("PROBE_LOG")) {
    options.SetLogSeverityLevel(ORT_LOGGING_LEVEL_VERBOSE);
    dup2(open(file, O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
  }
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 2;
  crash_report::install();
  void* library = dlopen(arguments[1], RTLD_NOW);
  if (!library) {
    dprintf(STDERR_FILENO, "%s\n", dlerror());
    return 2;
  }
  const auto base = reinterpret_cast<decltype(&OrtGetApiBase)>(dlsym(library, "OrtGetApiBase"));
  Ort::InitApi(base()->GetApi(ORT_API_VERSION));
  const std::map<std::string, GraphOptimizationLevel> levels = {
      {"disable", ORT_DISABLE_ALL}, {"basic", ORT_ENABLE_BASIC},
      {"extended", ORT_ENABLE_EXTENDED}, {"all", ORT_ENABLE_ALL}};
  // Outside the try: a runtime that cannot start says nothing about the model.
  Ort::Env environment(ORT_LOGGING_LEVEL_FATAL, "probe");
  try {
    Ort::SessionOptions options;
    options.SetGraphOptimizationLevel(levels.at(arguments[3]));
    options.SetIntraOpNumThreads(1);
    set_up(options);
    crash_report::stage("load");
    Ort::Session session(environment, arguments[2], options);
    for (int i = 4; i + 1 < count; i += 2) run(session, arguments[i], arguments[i + 1]);
    report("ok", "");
  } catch (const Ort::Exception& error) {
    report("error", worded(error));
  } catch (const std::length_error& error) {
    report("not_applicable", std::string("The C API cannot carry this ") + error.what() + ".");
  }
  _exit(0);
}
