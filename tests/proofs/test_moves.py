"""Real fixes that move code: their patches keep what the release got right. Real builds."""

import pytest

from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.patch.warning import PATCH_WARNING
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.workspace import Workspace
from tests.support import cases

pytestmark = pytest.mark.proof

SQUEEZE = "squeeze11-dynamic-no-axes"
SHAPE_OF_A_MATRIX = """<ir_version: 8, opset_import: ["" : 15]>
g (float[2,3] x) => (int64[?] out) {
  shape = Shape(x)
  out = Identity(shape)
}
"""


@pytest.fixture
def inferred(warm_home):
    """The types that inference gives a model on our build of a release, with a patch."""
    workspace = Workspace(Settings(home=warm_home))

    def types(model, release, patch):
        repro = workspace.repros.add(model)
        scope = scope_for(workspace.settings, "infer", repro)
        target = workspace.targets.build(release, scope, patch)
        seen = workspace.perform(RunRequest(repro=repro.id, action="infer", target=target))
        assert seen.outcome == "ok", seen.message
        return seen.produced.types

    return types


def test_the_backport_of_a_moved_line_keeps_a_scalar_a_scalar(warm_cli, shared, inferred):
    case = cases.load(shared, SQUEEZE)
    must_keep = case["model"].with_name("must-keep.txt")
    (branch,) = warm_cli.answer("backports", *case["arguments"], "--branch", "1.17")["branches"]
    assert all(PATCH_WARNING in branch[key] for key in ("reason", "patch", "pull_request"))
    assert inferred(case["model"], "1.17.0", branch["patch"])["lean"] == "float[]"
    assert inferred(must_keep, "1.17.0", branch["patch"])["scalar"] == "float"

    deletion_alone = branch["runtime_patch"].rpartition("@@ -")[0]
    assert inferred(must_keep, "1.17.0", deletion_alone)["scalar"] == "float[]"


def test_the_patch_that_unwraps_a_block_keeps_its_statements(warm_cli, shared, inferred, tmp_path):
    case = cases.load(shared, "shape15-in-loop")
    report = warm_cli.answer("find", *case["arguments"], "--bad", case["bad"])
    (model := tmp_path / "shape.txt").write_text(SHAPE_OF_A_MATRIX)
    assert inferred(model, report["patch_base"], report["patch"])["shape"] == "int64[2]"
