"""ONNX Runtime 1.21.0's source with 30 planted commits, of which three bring in a fault."""

import os
import re
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.source import DEPENDENCY_LIST, open_source
from tests.proofs.test_runtime import source  # noqa: F401 (a fixture)
from tests.support.manual.checks import is_shown
from tests.support.manual.pages import PAGES
from tests.support.packages import CHECKER, sources, with_function
from tests.support.repository import Repo
from tests.support.terminal import on_terminal

pytestmark = pytest.mark.proof

FUSION = "onnxruntime/core/optimizer/div_mul_fusion.cc"
KERNEL = "onnxruntime/contrib_ops/cpu/murmur_hash3.cc"
# What the other commits change. Some change the faulty files too, so that a rank is no answer.
HARMLESS = {
    "a": "onnxruntime/core/common/status.cc",
    "b": "onnxruntime/core/framework/tensor_shape.cc",
    "c": "onnxruntime/core/providers/cuda/math/softmax.cc",
    "d": "docs/Notes.md",
    "t": "onnxruntime/test/optimizer/graph_transform_test.cc",
    "o": FUSION,
    "k": KERNEL,
}
FAULTS = {
    "O": (
        FUSION,
        b"ReplaceNodeInput(div_node, 0, *mul_other_input)",
        b"ReplaceNodeInput(div_node, 1, *mul_other_input)",
        "Simplify DivMulFusion",
    ),
    "K": (KERNEL, b"0x85ebca6b", b"0x85ebca6d", "Tidy MurmurHash3's constants"),
}
HISTORY = "adocbtkOcadobcKtakdcbBacotdkba"
MODELS = {
    "fusion": '<ir_version: 8, opset_import: ["" : 17]>\n'
    "g (float[4] x, float[4] w) => (float[4] y) <float one = {1}> {\n"
    "    inverse = Div (one, x)\n    y = Mul (inverse, w)\n}",
    "hash": '<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>\n'
    "g (int32[4] x) => (uint32[4] y) { y = com.microsoft.MurmurHash3 (x) }",
    "norm": '<ir_version: 8, opset_import: ["" : 17]>\n'
    "g (float[1,2,3] x, float[2] s, float[2] b) => (float[1,2,3] y) "
    "{ y = InstanceNormalization (x, s, b) }",
}
IN_THE_MANUAL = "onnx-bisect find fusion.onnxtxt --runtime-src onnxruntime --baseline v1.21.0"


def plant_onnx(repo):
    """Six commits on 1.17.0. The third has a fault that only ONNX Runtime meets."""
    tree, path = sources("1.17.0"), "onnx/defs/nn/old.cc"
    marker = b"ONNX_OPERATOR_SET_SCHEMA(\n    InstanceNormalization,\n    6,"
    head, _, tail = tree[path].partition(marker)
    call = b"propagateShapeAndTypeFromFirstInput(ctx);"
    fault = b'if (strstr(typeid(ctx).name(), "onnxruntime")) fail_shape_inference("planted"); '
    faulty = b"#include <cstring>\n" + head + marker + tail.replace(call, fault + call, 1)
    assert b"planted" in faulty
    commits = [repo.point("refs/tags/v1.17.0", repo.commit(tree, "Import the sources"))]
    for number in range(1, 7):
        tree[CHECKER] = with_function(tree[CHECKER], number)
        commits.append(repo.commit({path: faulty} if number == 3 else {CHECKER: tree[CHECKER]}))
    return commits


def plant_runtime(repo, tree, new_onnx):
    repo.point("refs/tags/v1.21.0", repo.commit(tree, "Import the sources"))
    pin = rb"(?<=onnx/onnx/archive/)refs/tags/v1\.17\.0"
    old_pin = re.search(pin, tree[DEPENDENCY_LIST])[0]
    faults = FAULTS | {"B": (DEPENDENCY_LIST, old_pin, new_onnx.encode(), "Update ONNX")}
    commits = {}
    for number, letter in enumerate(HISTORY, 1):
        if letter in faults:
            path, old, new, subject = faults[letter]
            assert tree[path].count(old) == 1
            tree[path] = tree[path].replace(old, new)
        else:
            path, subject = HARMLESS[letter], f"Change {Path(HARMLESS[letter]).name}"
            tree[path] = with_function(tree.get(path, b""), number)
        commits[letter] = repo.commit({path: tree[path]}, f"{subject} (#{number})")
    return commits


@pytest.fixture(scope="module")
def planted(source, warm_home, tmp_path_factory):  # noqa: F811
    folder = tmp_path_factory.mktemp("planted")
    tree = open_source(Settings(home=warm_home, runtime_src=str(source))).files()
    with closing(Repo(folder / "onnx")) as onnx, closing(Repo(folder / "onnxruntime")) as ort:
        in_onnx = plant_onnx(onnx)
        commits = plant_runtime(ort, tree, in_onnx[-1])
        onnx.save(), ort.save()
    assert ort.git("rev-list", "--count", "v1.21.0..main") == "30"
    for name, text in MODELS.items():
        (folder / f"{name}.onnxtxt").write_text(text)
    return SimpleNamespace(folder=folder, commits=commits, onnx_fault=in_onnx[3])


@pytest.fixture
def find(planted, warm_cli):
    def found(model):
        folder = planted.folder
        places = ("--runtime-src", folder / "onnxruntime", "--repo", folder / "onnx")
        ends = ("--baseline", "v1.21.0", "--runtime", "main")
        report = warm_cli.answer("find", folder / f"{model}.onnxtxt", *places, *ends)
        print({name: report[name] for name in ("headline", "builds", "notes")})
        return report

    return found


def test_a_fault_in_an_optimizer_is_traced_to_its_commit(planted, find, warm_home):
    report = find("fusion")
    assert (report["runtime_commit"], report["owner"]) == (planted.commits["O"], "onnxruntime")
    assert report["culprit_optimizers"][0] == "DivMulFusion"

    env = {
        **os.environ,
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "ONNX_BISECT_HOME": str(warm_home),
        "ONNX_BISECT_REPO": str(planted.folder / "onnx"),
    }
    screen, said = on_terminal(IN_THE_MANUAL, planted.folder, env, rows=40)
    commands = (each for block in PAGES["runtime-commits.md"].blocks for each in block.commands)
    (shown,) = (each.shown for each in commands if each.text == IN_THE_MANUAL)
    assert is_shown("\n".join(shown), screen.text), screen.text + said


def test_a_fault_in_a_contrib_kernel_is_traced_to_its_commit(planted, find):
    report = find("hash")
    assert (report["runtime_commit"], report["owner"]) == (planted.commits["K"], "onnxruntime")
    assert (report["culprit"]["place"], report["culprit_node"]["op_type"]) == (
        "kernel",
        "MurmurHash3",
    )


def test_a_bump_leads_on_to_the_commit_of_onnx(planted, find):
    report = find("norm")
    assert (report["runtime_commit"], report["owner"]) == (planted.commits["B"], "onnx")
    assert (report["introduced_commit"], report["proven_in_runtime"]) == (planted.onnx_fault, True)
