"""The action `reference` on real wheels, and on an overlay of real sources."""

import numpy as np
import pytest

from onnx_bisect.core.observation import RunRequest
from onnx_bisect.search.outcomes import message_of, outcome_of

HEAD = '<ir_version: 8, opset_import: ["" : 17]>\n'
# Until 1.18.0 the evaluator stacked along the last axis, whatever was asked.
STACK = """g (float[3,4] a, float[3,4] b) => (float[2,3,4] pile) {
  both = SequenceConstruct(a, b)
  pile = ConcatFromSequence<axis = 0, new_axis = 1>(both)
}"""
GATHER = "g (float[2] x, int64[1] i) => (float[1] y) { y = Gather(x, i) }"


@pytest.fixture
def run(workspace, tmp_path):
    def ran(text, target, inputs=None, **options):
        (model := tmp_path / "model.onnxtxt").write_text(text)
        if inputs:
            np.savez(tmp_path / "inputs.npz", **inputs)
        repro = workspace.repros.add(model, inputs and tmp_path / "inputs.npz")
        target = workspace.targets.wheel(target) if isinstance(target, str) else target
        request = RunRequest(repro=repro.id, action="reference", target=target, options=options)
        return workspace.perform(request)

    return ran


def test_a_wrong_result_says_what_it_was_held_against(run):
    wrong, right = (run(HEAD + STACK, version, trace="1") for version in ("1.17.0", "1.18.0"))
    assert (wrong.outcome, right.outcome) == ("wrong", "ok")
    assert "differ from what the evaluator of ONNX 1." in wrong.message
    assert "its shape is [3, 4, 2], not [2, 3, 4]" in wrong.message
    assert "onnx/reference/ops/op_concat_from_sequence.py" in {f.file for f in wrong.executed}


def test_an_exception_has_onnx_s_frames_and_none_of_ours(run):
    seen = run(HEAD + GATHER, "1.17.0", {"x": np.ones(2, np.float32), "i": np.array([5])})
    assert (seen.outcome, seen.exception, seen.stage) == ("error", "IndexError", "run")
    assert "onnx/reference/ops/op_gather.py" in {frame.file for frame in seen.traceback}
    assert not any(frame.is_in_script for frame in seen.traceback)


@pytest.mark.parametrize(
    ("text", "version", "why"),
    [
        (HEAD + STACK, "1.12.0", "no reference evaluator"),
        (HEAD.replace("17", "23") + STACK, "1.17.0", "newer than this version"),
        (
            HEAD + "g (bfloat16[1] x) => (bfloat16[1] y) { y = Identity(x) }",
            "1.17.0",
            "NumPy lacks",
        ),
    ],
    ids=["no evaluator", "newer opset", "bfloat16"],
)
def test_what_a_release_cannot_do_is_no_failure(run, text, version, why):
    seen = run(text, version)
    assert outcome_of(seen) == "not_applicable"
    assert why in message_of(seen)


def test_an_overlay_runs_the_python_of_its_commit(run, workspace):
    assert run(HEAD + STACK, workspace.targets.overlay("1.17.0", "1.18.0")).outcome == "wrong"
