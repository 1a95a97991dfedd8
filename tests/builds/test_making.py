"""Which failed build steps are the fault of the sources, and which of the machine."""

from pathlib import Path

import pytest

from onnx_bisect.builds.compiler import compiler_for
from onnx_bisect.builds.making import Maker
from onnx_bisect.builds.recipe import Sources
from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.core.errors import MachineError


@pytest.fixture
def step(workspace, tmp_path):
    """Runs a shell script as a step of a build. $CXX is the real compiler."""
    settings = workspace.settings
    compiler = compiler_for(settings, workspace.toolchain, "plain")
    (work := tmp_path / "work").mkdir()
    maker = Maker(settings, workspace.sandbox, compiler, Sources({}, ()), work)

    def run(script, source=""):
        (work / "a.cc").write_text(source)
        maker._step([Path("/bin/sh"), "-c", script.replace("$CXX", " ".join(compiler.link))])

    return run


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("int main() { return missing; }", r"a\.cc:1:21: error: use of undeclared identifier"),
        ('#include "gone.h"', r"a\.cc:1:10: fatal error: 'gone.h' file not found"),
        ("int f(); int main() { return f(); }", r"undefined symbol: f\(\)"),
        ('int f() asm("main"); int f() {} int main() {}', "error: definition with same mangled"),
        ('int main() { return no("Killed: out of memory"); }', "undeclared identifier 'no'"),
    ],
)
def test_a_fault_in_the_sources_is_unbuildable(step, source, error):
    with pytest.raises(Unbuildable, match=error):
        step("$CXX a.cc -o a", source)


@pytest.mark.parametrize(
    "script",
    [
        "$CXX -E a.cc -o /dev/full",
        "kill -KILL $$",
        "kill -SEGV $$",
        "echo '#pragma clang __debug crash' > b.cc; $CXX -c b.cc",
        "echo 'ninja: fatal: posix_spawn: No such file or directory'; exit 1",
        "echo 'a.cc:1:10: fatal error: error opening file: Input/output error'; exit 1",
        "$CXX -c a.cc -o /no/such/folder/a.o",
        "./no-such-compiler",
        "exit 1",
        "echo 'LLVM ERROR: out of memory'; exit 1",
        "echo 'FAILED: [code=137] onnx/defs/schema.cc.o'; exit 1",
        "echo 'ccache: error: Failed to create directory'; exit 1",
    ],
)
def test_a_fault_of_the_machine_is_no_result(step, script):
    with pytest.raises(MachineError):
        step(script, "int main() {}")
