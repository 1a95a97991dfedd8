"""The parts of a reduced build that need no compiler."""

import pytest

from onnx_bisect.core.observation import Target
from onnx_bisect.runtime import kernels
from onnx_bisect.runtime.manifest import (
    with_other_macros,
    without_objects,
    without_precompiled_header,
)

TABLE = """\
template <> KernelCreateInfo BuildKernelCreateInfo<void>() { return {}; }
BuildKernelCreateInfo<ONNX_OPERATOR_KERNEL_CLASS_NAME(kCpuExecutionProvider, kOnnxDomain, 1, Abs)>,
BuildKernelCreateInfo<ONNX_OPERATOR_VERSIONED_TYPED_KERNEL_CLASS_NAME(kCpuExecutionProvider,
    kMSDomain, 1, 9, float,
    AbsMax)>,
// BuildKernelCreateInfo<ONNX_OPERATOR_KERNEL_CLASS_NAME(kCpuExecutionProvider, kOnnxDomain,
// 1, Unfinished)>,
/* BuildKernelCreateInfo<ONNX_OPERATOR_KERNEL_CLASS_NAME(kCpuExecutionProvider, kMSDomain,
   1, Gone)>, */
int last_line;
"""
SOURCES = {
    "pool.cc": "REGISTER_KERNEL_TYPED(\\\n    MaxPool, 12, float)\nPool<T>::Pool(int size) {\n",
    "pasted.cc": "DEFINE_BOTH(float, Erf)\n",
    "helper.cc": "template <typename T>\nStatus Reshape<T>::Check(int rank) {\n",
    "free.cc": "std::string Describe(int rank) {\n",
    "user.cc": "  Describe(1);\n  Reshape<T>::Check(2);  // Not MaxPool, and not Erf.\n",
}


def test_a_table_keeps_its_lines_and_only_the_operators_named():
    assert kernels.operators_in(TABLE) == {"Abs", "AbsMax"}
    lines = kernels.reduce_table(TABLE, ["Abs"], "left_out.h").partition("#line 1\n")[2]
    assert kernels.operators_in(lines) == {"Abs"}
    assert "left_out<kMSDomain, ::onnx_bisect::name_AbsMax>" in lines
    assert lines.splitlines().index("int last_line;") == TABLE.splitlines().index("int last_line;")


def test_the_first_guess_is_the_file_that_registers_an_operator():
    assert kernels.registering(["MaxPool", "Max", "(odd"], SOURCES) == {"pool.cc"}
    assert kernels.registering([], SOURCES) == set()


@pytest.mark.parametrize(
    ("symbol", "files"),
    [
        ("Info ort::Build<ort::kCpuExecutionProvider_Erf_kOnnxDomain_ver9_float>()", {"pasted.cc"}),
        ("ort::Reshape<std::pair<int, int> >::Check(int) const", {"helper.cc"}),
        ("ort::Describe[abi:cxx11](int)", {"free.cc"}),
        ("vtable for ort::Pool<float>", {"pool.cc"}),
        ("bool ort::operator<(ort::Key const&, ort::Key const&)", set(SOURCES)),
        ("ort::Nowhere()", set(SOURCES)),
    ],
)
def test_a_missing_symbol_leads_to_its_file(symbol, files):
    assert kernels.defining(f"mold: error: undefined symbol: {symbol}\n>>> x.o", SOURCES) == files


def test_another_error_widens_nothing():
    assert kernels.defining("pool.cc:1:1: error: expected ';'", SOURCES) == set()


def test_a_widened_build_is_the_one_that_was_planned_so():
    whole = Target(kind="runtime-build", identity="a" * 24, ref="main", label="ORT")
    narrow = kernels.reduced(whole, kernels.kernel_scope(["Relu"]))
    wider = kernels.KernelsLeftOut(narrow.scope, kernels.asked_for("\n@@left-out Gemm\n")).wider
    planned = kernels.reduced(whole, kernels.kernel_scope(["Relu", "Gemm"]))
    assert kernels.reduced(narrow, wider) == planned
    assert len({whole.identity, narrow.identity, planned.identity}) == 3


def test_a_manifest_with_spaces_in_its_paths():
    flags = (
        '  FLAGS = -w -Xclang -include-pch -Xclang "/my home/p.pch" -Xclang -include -Xclang p\n'
    )
    compiling = [f"build my$ home/{name}.o: CXX_COMPILER__x {name}.cc\n{flags}" for name in "ab"]
    manifest = "".join(compiling) + "build libx.a: LINK my$ home/a.o my$ home/b.o || y\n"
    thinned = without_objects(manifest, {"my home/a.o"})
    assert thinned == "".join(compiling) + "build libx.a: LINK my$ home/b.o || y\n"
    plain = without_precompiled_header(manifest, {"my home/a.o"})
    assert plain == manifest.replace(flags, "  FLAGS = -w\n", 1)


def test_a_file_with_macros_of_its_own_does_not_get_the_precompiled_header():
    uses = "-Xclang -include-pch -Xclang /my tree/CMakeFiles/shared.dir/cmake_pch.hxx.pch"
    commands = {
        "CMakeFiles/shared.dir/cmake_pch.hxx.pch": "c++ -DA -DB=1 -Xclang -emit-pch",
        "alike.o": f"c++ -DB=1 -DA -Imore {uses}",
        "more.o": f"c++ -DA -DB=1 -DTRAINING {uses}",
        "fewer.o": f"c++ -DA {uses}",
        "alone.o": "c++ -DC",
    }
    assert with_other_macros(commands) == {"more.o", "fewer.o"}
