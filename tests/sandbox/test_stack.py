"""From addresses to frames, with the real compiler and addr2line."""

import shutil
import subprocess

import pytest
from elftools.elf.elffile import ELFFile

from onnx_bisect.builds.compiler import compiler_for
from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.observation import Frame
from onnx_bisect.core.settings import Settings
from onnx_bisect.sandbox.stack import short_name, symbolize

SOURCE = """namespace onnx {
int inner(int* p) { return *p; }
int outer(int* p) { return inner(p); }
}
namespace crash_report { void handle() {} }
"""
SHARED = ("-shared", "-fPIC", "-nostdlib")
HANDLE, INNER, OUTER = "_ZN12crash_report6handleEv", "_ZN4onnx5innerEPi", "_ZN4onnx5outerEPi"


@pytest.fixture(scope="module")
def binaries(tmp_path_factory):
    folder = tmp_path_factory.mktemp("binaries")
    (source := folder / "onnx" / "defs" / "math.cc").parent.mkdir(parents=True)
    source.write_text(SOURCE)
    compiler = compiler_for(Settings(), Toolchain(Settings()), "plain").program
    for name, flag in (("probe", "-g1"), ("lineless-probe", "-g0"), ("stripped-probe", "-s")):
        command = [compiler, flag, *SHARED, source, "-o", folder / name]
        subprocess.run(command, check=True)
    shutil.copy(folder / "probe", folder / "libother.so")
    (folder / "cut-probe").write_bytes((folder / "probe").read_bytes()[:-100])
    return folder


def printed(file, *symbols: str) -> str:
    """As a probe prints return addresses inside these functions."""
    with file.with_name("probe").open("rb") as binary:
        table = ELFFile(binary).get_section_by_name(".symtab")
        starts = [table.get_symbol_by_name(each)[0]["st_value"] for each in symbols]
    return "".join(f"@@frame {file}(+{start + 2:#x})\n" for start in starts)


@pytest.mark.parametrize("absent", ["llvm-symbolizer", "addr2line"])
def test_frames_are_named_in_order_without_our_handler(workspace, binaries, absent):
    find = workspace.sandbox.find_tool
    workspace.sandbox.find_tool = lambda name: None if name == absent else find(name)
    output = printed(binaries / "probe", HANDLE, INNER, OUTER, INNER)
    inner = Frame(function="onnx::inner", file="onnx/defs/math.cc", line=2)
    outer = Frame(function="onnx::outer", file="onnx/defs/math.cc", line=3)
    assert symbolize(workspace.sandbox, output) == (inner, outer, inner)
    assert symbolize(workspace.sandbox, output, limit=1) == (inner,)


def test_a_binary_without_lines_is_named_without_starting_llvm(workspace, binaries):
    find, asked = workspace.sandbox.find_tool, []
    workspace.sandbox.find_tool = lambda name: asked.append(name) or find(name)
    frames = symbolize(workspace.sandbox, printed(binaries / "lineless-probe", INNER))
    assert frames == (Frame(function="onnx::inner"),)
    assert asked == ["addr2line"]


@pytest.mark.parametrize("name", ["stripped-probe", "cut-probe", "libother.so", "missing-probe"])
def test_no_name_is_guessed(workspace, binaries, name):
    assert symbolize(workspace.sandbox, printed(binaries / name, INNER)) == ()


@pytest.mark.parametrize(
    ("demangled", "short"),
    [
        (
            "onnx::Node::find(std::map<int, std::pair<int, int> > const&) const",
            "onnx::Node::find",
        ),
        ("void onnx::merge<onnx::TypeProto>(onnx::TypeProto&)", "onnx::merge"),
        ("onnx::(anonymous namespace)::visit(int)", "onnx::visit"),
        ("onnx::name[abi:cxx11](int) [clone .cold]", "onnx::name"),
        ("onnx::Dim::operator<(onnx::Dim const&) const", "onnx::Dim::operator"),
        (
            "onnx::GetOpSchema<onnx::Slice_Onnx_ver13>()::{lambda(int&)#1}::operator()(int&) const",
            "onnx::Slice_Onnx_ver13::{lambda}",
        ),
        (
            "onnx::GetOpSchema<onnx::Slice_Onnx_ver13>()::$_12::operator()(int&) const",
            "onnx::Slice_Onnx_ver13::{lambda}",
        ),
        ("", "??"),
    ],
)
def test_a_short_name_is_the_same_for_any_compiler_and_arguments(demangled, short):
    assert short_name(demangled) == short
