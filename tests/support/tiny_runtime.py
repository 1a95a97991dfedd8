"""A project that is laid out as ONNX Runtime is, and builds in a second.

It declares its dependencies in the manner of one of three versions. Each dependency is a header
that says where it came from, and the library holds those words.
"""

import hashlib
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.runtime.recipe import RECIPE

EIGEN_1_21 = "eigen-1d8b82b0740839c0de7f1242a3585e3390ff5f33"
EIGEN_1_16 = "eigen-e7248b26a1ed53fa030c5c459f7ea095dfd276ac"


@dataclass(frozen=True)
class Declared:
    content: str
    version: str
    # FIND_PACKAGE_ARGS, where it takes an installed package.
    find: str | None = None
    # It only unpacks the archive, and adds this folder of it to the include path.
    populates: str | None = None


MANNERS = {
    "1.16.3": {
        "abseil_cpp": Declared("abseil_cpp", "20220623.1"),
        "re2": Declared("re2", "2022-06-01", "NAMES re2"),
        "protobuf": Declared("Protobuf", "v21.12", "3.21.12 NAMES Protobuf"),
        "mp11": Declared("mp11", "boost-1.82.0"),
        "eigen": Declared("eigen", EIGEN_1_16, populates="."),
        "google_nsync": Declared("google_nsync", "1.23.0"),
    },
    "1.21.0": {
        "abseil_cpp": Declared("abseil_cpp", "20240722.0", "20240722 NAMES absl"),
        "re2": Declared("re2", "2024-07-02", "NAMES re2"),
        "protobuf": Declared("Protobuf", "v21.12", "NAMES Protobuf protobuf"),
        "mp11": Declared("mp11", "boost-1.82.0", "NAMES Boost"),
        "eigen": Declared("eigen", EIGEN_1_21),
    },
    "1.24.0": {
        "abseil_cpp": Declared("abseil_cpp", "20250814.0", "20250814 NAMES absl"),
        "re2": Declared("re2", "2024-07-02", "NAMES re2"),
        "protobuf": Declared("Protobuf", "v21.12", "NAMES Protobuf protobuf"),
        "mp11": Declared("mp11", "boost-1.82.0", "NAMES Boost", populates="include"),
        "eigen": Declared("Eigen3", EIGEN_1_21),
    },
}
# By the name in deps.txt: the header, the CMake target, and the installed package with its version.
LIBRARIES = {
    "abseil_cpp": ("absl/base.h", "absl::base", ("absl", "20240722")),
    "re2": ("re2/re2.h", "re2::re2", ("re2", "11")),
    "protobuf": ("google/protobuf/message.h", "protobuf::libprotobuf-lite", None),
    "mp11": ("boost/mp11.hpp", "Boost::mp11", None),
    "eigen": ("Eigen/Core", "Eigen3::Eigen", None),
    "google_nsync": ("nsync.h", "nsync::nsync_cpp", None),
}
PROJECT = """\
cmake_minimum_required(VERSION 3.26)
project(onnxruntime CXX)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(FetchContent)
file(STRINGS deps.txt rows REGEX "^[a-z]")
foreach(row IN LISTS rows)
  list(POP_FRONT row name url hash)
  set(DEP_URL_${name} "${url}")
  set(DEP_SHA1_${name} "${hash}")
endforeach()
include(external/declared.cmake)
FetchContent_Declare(onnx URL ${DEP_URL_onnx})
FetchContent_MakeAvailable(onnx)
include_directories(../onnxruntime ${onnx_SOURCE_DIR})
cmake_path(GET CMAKE_SOURCE_DIR PARENT_PATH top)
file(GLOB_RECURSE kernels ${top}/onnxruntime/*.cc)
list(FILTER kernels EXCLUDE REGEX session)
add_library(onnxruntime_providers STATIC ${kernels})
add_library(onnxruntime SHARED ${top}/onnxruntime/core/session/environment.cc)
target_link_libraries(onnxruntime PRIVATE onnxruntime_providers onnx ${libraries})
target_link_options(onnxruntime PRIVATE -Wl,--no-undefined)
"""
KERNEL_API = """\
#pragma once
#include <memory>
#include <string>
namespace onnxruntime {
constexpr const char *kOnnxDomain = "", *kMSDomain = "com.microsoft";
constexpr const char* kCpuExecutionProvider = "cpu";
struct Status { static Status OK() { return {}; } };
#define ORT_MAKE_STATUS(...) onnxruntime::Status()
struct FuncManager {};
struct OpKernelContext;
struct KernelDef {
  std::string name;
  const std::string& OpName() const { return name; }
};
struct KernelDefBuilder {
  KernelDef made;
  auto& SetName(const char* name) { made.name = name; return *this; }
  auto& SetDomain(const char*) { return *this; }
  auto& SinceVersion(int, int) { return *this; }
  auto& Provider(const char*) { return *this; }
  KernelDef Build() { return made; }
};
struct OpKernelInfo {
  KernelDef about;
  const KernelDef& GetKernelDef() const { return about; }
};
struct OpKernel {
  explicit OpKernel(const OpKernelInfo&) {}
  virtual ~OpKernel() = default;
  virtual Status Compute(OpKernelContext*) const = 0;
};
using Create = Status (*)(FuncManager&, const OpKernelInfo&, std::unique_ptr<OpKernel>&);
struct KernelCreateInfo {
  KernelCreateInfo(KernelDef about = {}, Create create = nullptr) : about(about), create(create) {}
  KernelDef about;
  Create create;
};
template <typename> KernelCreateInfo BuildKernelCreateInfo();
#define ONNX_OPERATOR_KERNEL_CLASS_NAME(provider, domain, since, name) \\
  provider##_##name##_##domain##_ver##since
}
"""
KERNEL = """\
#include "core/framework/op_kernel.h"
#define KERNEL(name, domain) template <> KernelCreateInfo BuildKernelCreateInfo< \\
  class ONNX_OPERATOR_KERNEL_CLASS_NAME(kCpuExecutionProvider, domain, 1, name)>()
namespace onnxruntime {{
const char* activation_name();
KERNEL({0}, {1}) {{ return KernelDef{{{2}}}; }}
}}
"""
TABLE = """\
#include "core/framework/op_kernel.h"
namespace onnxruntime {{
{declarations}
void create_kernel(const char* name) {{
  KernelCreateInfo (*table[])() = {{
{entries}
  }};
  for (auto entry : table) {{
    KernelCreateInfo each = entry();
    FuncManager functions;
    std::unique_ptr<OpKernel> kernel;
    if (each.about.name == name && each.create) each.create(functions, {{each.about}}, kernel);
  }}
}}
}}
"""
OPERATORS = {"Identity": "kOnnxDomain", "Relu": "kOnnxDomain", "Tanh": "kOnnxDomain"}
OPERATORS |= {"FusedRelu": "kMSDomain"}
# It "fuses" each Relu into a contrib operator.
SESSION = """\
#include <string.h>
#include "onnx/api.h"
{includes}
namespace onnxruntime {{ void create_kernel(const char*); }}
extern "C" int load(const char* model, int size) {{
  onnxruntime::create_kernel(memmem(model, size, "Relu", 4) ? "FusedRelu" : "Identity");
  return onnx::infer(size);
}}
"""
PROBE = """\
#include <dlfcn.h>
#include <stdio.h>
int main(int, char** arguments) {
  static char model[4096];
  int size = fread(model, 1, sizeof model, fopen(arguments[2], "rb"));
  ((int (*)(const char*, int))dlsym(dlopen(arguments[1], RTLD_NOW), "load"))(model, size);
  fprintf(stderr, "\\n@@result {\\"outcome\\": \\"ok\\", \\"message\\": null}\\n");
}
"""
ONNX = {
    "VERSION_NUMBER": "1.17.0",
    "CMakeLists.txt": "add_library(onnx STATIC onnx/defs/data_type_utils.cc)\n",
    "onnx/api.h": "namespace onnx { int infer(int size); }\n",
    "onnx/defs/data_type_utils.cc": "namespace onnx { int infer(int size) { return size; } }\n",
}


def url_of(name: str, version: str) -> str:
    return f"https://archives.invalid/{name}/{version}.zip"


def files(version: str, mirror: Path | None = None) -> dict[str, str]:
    """The source, in that version's manner. The archives that it names are put in `mirror`."""
    manner, rows = MANNERS[version], ["#Name;Url;SHA1", f"onnx;{url_of('onnx', 'v1.17.0')};0"]
    rows.append(f"cutlass;{url_of('cutlass', 'v3.5.1')};{'0' * 40}")
    for name, declared in manner.items():
        url, archive = url_of(name, declared.version), _archive(name)
        rows.append(f"{name};{url};{hashlib.sha1(archive).hexdigest()}")
        if mirror:
            write(mirror, {url.removeprefix("https://"): archive})
    includes = "\n".join(f"#include <{LIBRARIES[name][0]}>" for name in manner)
    return {
        "VERSION_NUMBER": version,
        "cmake/deps.txt": "\n".join(rows) + "\n",
        "cmake/CMakeLists.txt": PROJECT,
        "cmake/external/declared.cmake": "".join(_declaration(*each) for each in manner.items()),
        "include/onnxruntime/core/session/api.h": "",
        "onnxruntime/core/session/environment.cc": SESSION.format(includes=includes),
        "onnxruntime/core/providers/none.cc": "namespace onnxruntime {\n"
        "void create_kernel(const char*) {}\n}\n",
    }


def kernels() -> dict[str, str | None]:
    """Changes that give the source a table of kernels. One needs a file that registers none."""
    classes = [
        f"ONNX_OPERATOR_KERNEL_CLASS_NAME(kCpuExecutionProvider, {domain}, 1,\n  {name})"
        for name, domain in OPERATORS.items()
    ]
    table = TABLE.format(
        declarations="\n".join(f"class {each};" for each in classes),
        entries="\n".join(f"BuildKernelCreateInfo<{each}>," for each in classes),
    )
    cpu, contrib = "onnxruntime/core/providers/cpu", "onnxruntime/contrib_ops/cpu"
    return {
        "onnxruntime/core/providers/none.cc": None,
        "onnxruntime/core/framework/op_kernel.h": KERNEL_API,
        RECIPE.kernel_tables[0]: table,
        f"{cpu}/identity.cc": KERNEL.format("Identity", "kOnnxDomain", '"Identity"'),
        f"{cpu}/relu.cc": KERNEL.format("Relu", "kOnnxDomain", '"Relu"'),
        f"{cpu}/tanh.cc": "KERNEL(Tanh, kOnnxDomain) does not compile, and no model needs it.\n",
        f"{cpu}/names.cc": "namespace onnxruntime {\n"
        'const char* activation_name() { return "FusedRelu"; }\n}\n',
        f"{contrib}/fused.cc": KERNEL.format("FusedRelu", "kMSDomain", "activation_name()"),
    }


def write(folder: Path, contents) -> Path:
    for name, content in contents.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def install(prefix: Path, packages) -> Path:
    """A prefix with just these of our prebuilt libraries, as conda-forge lays them out."""
    write(prefix, {"lib/.keep": ""})
    for name, (header, target, package) in LIBRARIES.items():
        if name not in RECIPE.libraries or RECIPE.libraries[name].package not in packages:
            continue
        write(prefix / "include" / ("eigen3" * (name == "eigen")), {header: _origin(name, "ours")})
        if package:
            found, version = package
            config = (
                f"add_library({target} INTERFACE IMPORTED GLOBAL)\n"
                f'target_include_directories({target} INTERFACE "{prefix}/include")\n'
            )
            check = (
                f"set(PACKAGE_VERSION {version})\n"
                "if(NOT PACKAGE_FIND_VERSION OR PACKAGE_FIND_VERSION STREQUAL PACKAGE_VERSION)\n"
                "  set(PACKAGE_VERSION_COMPATIBLE TRUE)\nendif()\n"
            )
            folder = prefix / "lib" / "cmake" / found
            write(folder, {f"{found}Config.cmake": config, f"{found}ConfigVersion.cmake": check})
    if RECIPE.libraries["protobuf"].package in packages:
        version = "#define GOOGLE_PROTOBUF_VERSION 3021012\n"
        write(prefix, {"include/google/protobuf/stubs/common.h": version})
        # CMake's FindProtobuf looks for this header.
        write(prefix, {"include/google/protobuf/service.h": ""})
        write(prefix, {f"lib/libprotobuf{kind}.a": "!<arch>\n" for kind in ("", "-lite")})
        write(prefix, {"bin/protoc": "#!/bin/sh\necho libprotoc 3.21.12\n"})
        (prefix / "bin/protoc").chmod(0o755)
    return prefix


def _origin(name: str, origin: str) -> str:
    return f'extern const char {name}_origin[] = "{name} is {origin}.";\n'


def _archive(name: str) -> bytes:
    header, target, _ = LIBRARIES[name]
    folder = "include" if name == "mp11" else "."
    project = (
        f"add_library({name}_headers INTERFACE)\n"
        f"target_include_directories({name}_headers INTERFACE {folder})\n"
        f"add_library({target} ALIAS {name}_headers)\n"
    )
    contents = {"CMakeLists.txt": project, str(Path(folder, header)): _origin(name, "its own")}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, text in contents.items():
            archive.writestr(zipfile.ZipInfo(f"{name}/{path}"), text)
    return packed.getvalue()


def _declaration(name: str, declared: Declared) -> str:
    content, find = declared.content, f"FIND_PACKAGE_ARGS {declared.find}" * bool(declared.find)
    text = f"FetchContent_Declare(\n  {content}\n  URL ${{DEP_URL_{name}}}  # (see deps.txt)\n"
    text += f"  URL_HASH SHA1=${{DEP_SHA1_{name}}}\n  {find}\n)\n"
    if declared.populates:
        folder = f"${{{content.lower()}_SOURCE_DIR}}/{declared.populates}"
        return text + f"FetchContent_Populate({content})\ninclude_directories({folder})\n"
    return (
        text
        + f"FetchContent_MakeAvailable({content})\nlist(APPEND libraries {LIBRARIES[name][1]})\n"
    )
