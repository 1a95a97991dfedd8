"""Units are compiled together only where that changes nothing, with the real compiler."""

import subprocess

import pytest

from onnx_bisect.builds.batches import batches_of
from onnx_bisect.builds.compiler import compiler_for
from onnx_bisect.builds.making import Maker
from onnx_bisect.builds.recipe import OUR_FILES, Sources
from onnx_bisect.builds.record import Unbuildable

A, B, C = (f"onnx/defs/{name}.cc" for name in "abc")
CONVERTER, HEADER = "onnx/version_converter/convert.cc", "onnx/defs/shared.h"
MAIN = "int a(); int b();\nint main() { return 10 * a() + b(); }\n"


def batches(texts, alone=()):
    units = tuple(path for path in texts if path.endswith(".cc"))
    return [list(each.units) for each in batches_of(Sources(texts, units), units, set(alone))]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("int a() {}", "int b() {}", [[A, B]]),
        ("int shared(int) {}", "int b() { shared(1); }", [[A, B]]),
        ("static int own(int) {}", "static int own(long) {}", [[A], [B]]),
        ("namespace { struct Own {}; }", "int b() { Own x; }", [[A], [B]]),
        ("#define LIMIT 1\n", "int b(int LIMIT) {}", [[A], [B]]),
        ("#define LIMIT 1\n#undef LIMIT\n", "int b(int LIMIT) {}", [[A, B]]),
        ("#undef fail\n", "int b() { fail(); }", [[B, A]]),
        ("int a() {}", "template <> int shared<int>() {}", [[B, A]]),
    ],
)
def test_units_that_could_change_each_other_stay_apart(first, second, expected):
    assert batches({A: first, B: second, HEADER: "int shared(int);"}) == expected


def test_parts_and_patched_units_stay_apart():
    assert batches(dict.fromkeys([A, B, C, CONVERTER], ""), [B]) == [[B], [CONVERTER], [A, C]]


@pytest.fixture
def make(workspace, tmp_path):
    """Gives the status of the program, and the compiler's log."""

    class Plain(Maker):
        def _messages(self):
            return tmp_path / "no-messages"

    def made(texts, spare=(), patch=""):
        (tmp_path / "no-messages" / "onnx").mkdir(parents=True, exist_ok=True)
        (work := tmp_path / f"work{len(list(tmp_path.iterdir()))}").mkdir()
        files = {**OUR_FILES, "probe/stable.h": "", **texts}
        files["probe/trace.cc"] = 'extern "C" void __sanitizer_cov_trace_pc() {}'
        units = tuple(p for p in (*texts, "probe/trace.cc") if p.endswith(".cc") and p not in spare)
        compiler = compiler_for(workspace.settings, workspace.toolchain, "plain")
        place = workspace.settings, workspace.sandbox, compiler
        maker = Plain(*place, Sources(files, units, tuple(spare)), work, patch=patch)
        env = {"LD_LIBRARY_PATH": str(compiler.tools.prefix / "lib")}
        return subprocess.run([maker.make()], env=env).returncode, maker.log

    return made


def test_a_header_without_a_guard_is_read_once(make):
    texts = {name: f'#include "{HEADER}"\nint {name[-4]}() {{ return one(); }}' for name in (A, B)}
    status, log = make({**texts, C: MAIN, HEADER: "inline int one() { return 1; }"})
    assert status == 11 and "probe/core-0.cc" in log and A not in log


def test_a_clash_that_was_not_foreseen_is_no_error(make):
    texts = {
        name: f"enum {{ N = {n} }};\nint {name[-4]}() {{ return N; }}"
        for n, name in ((1, A), (2, B))
    }
    status, log = make({**texts, C: MAIN})
    assert status == 12 and B in log and "error" not in log


def test_an_error_is_that_of_the_unit_alone(make):
    with pytest.raises(Unbuildable, match=f"^{B}:2:18: error: use of undeclared") as raised:
        make({A: "int a() { return 1; }", B: "\nint b() { return gone; }", C: MAIN})
    assert "core-0.cc:" not in raised.value.log


def test_a_patched_unit_borrows_no_include(make):
    texts = {A: f'#include "{HEADER}"\nint a() {{ return 1; }}', B: "int b() { return TWO; }"}
    texts |= {C: MAIN, HEADER: "const int TWO = 2;"}
    assert make(texts)[0] == 12
    with pytest.raises(Unbuildable, match="TWO"):
        make(texts, patch=f"+++ b/{B}\n")


def test_a_spare_unit_matters_only_if_the_linker_misses_it(make):
    texts = {A: "int a() { return 1; }", B: "int b() { return gone; }", C: MAIN}
    with pytest.raises(Unbuildable, match=f"{B}:1.*gone"):
        make(texts, spare=[B])
    status, log = make({**texts, CONVERTER: "int b() { return 3; }"}, spare=[B, CONVERTER])
    assert status == 13 and "error" not in log
    status, log = make({**texts, B: "int b() { return 2; }", CONVERTER: ""}, spare=[B, CONVERTER])
    assert status == 12 and CONVERTER not in log
