"""A helper of ours that is killed or runs out of time leaves no fact about the model."""

from dataclasses import replace

import numpy as np
import onnx
import pytest

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.repro.reduce.task import Task
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runners.reducer import reduce_request
from onnx_bisect.runners.rewriter import rewrite_request
from onnx_bisect.runtime import data
from onnx_bisect.runtime.data import data_of
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.sandbox.sandbox import Finished
from onnx_bisect.search.reruns import hit_a_limit

HEAD = '<ir_version: 8, opset_import: ["" : 13]>\n'
RELU = "g (float[2] x) => (float[2] y) { y = Relu (x) }"
BAD_RESHAPE = "g (float[3] x, int64[2] s) => (float[A,B] y) { y = Reshape (x, s) }"
ENDED = Finished(status=1, signal=None, timed_out=False, flooded=False, output="", seconds=1)
HELPERS = ("feeds", "comparison", "examine", "rewriting", "reducer")


@pytest.fixture
def ask(workspace, tmp_path):
    """The request that needs this helper."""

    def request(helper):
        (file := tmp_path / "m.onnxtxt").write_text(
            HEAD + (BAD_RESHAPE if helper == "reducer" else RELU)
        )
        repro, wheel = workspace.repros.add(file), runtime_wheel(workspace.wheels)
        if helper == "comparison":
            (data := tmp_path / "with-outputs" / "test_data_set_0").mkdir(parents=True)
            file.rename(data.parent / file.name)
            for name in ("input_0.pb", "output_0.pb"):
                onnx.save_tensor(onnx.numpy_helper.from_array(np.ones(2, np.float32)), data / name)
            repro = workspace.repros.add(data.parent)
        if helper == "examine":
            # Otherwise it shares the start of the helper that makes the inputs.
            data_of(workspace.sandbox, workspace.settings.home, repro)
        return {
            "examine": examine_request(repro),
            "rewriting": rewrite_request(repro),
            "reducer": reduce_request(repro, Task(action="ort-run", witnesses=(wheel,))),
        }.get(helper, RunRequest(repro=repro.id, action="ort-run", target=wheel))

    return request


def end(patch, sandbox, helper, how):
    real = sandbox.run_module
    patch.setattr(
        sandbox,
        "run_module",
        lambda module, **options: how if module.endswith(helper) else real(module, **options),
    )


@pytest.mark.parametrize("helper", HELPERS)
def test_a_kill_is_no_observation_and_a_stall_is_run_again(workspace, ask, monkeypatch, helper):
    request = ask(helper)
    end(monkeypatch, workspace.sandbox, helper, replace(ENDED, signal="SIGKILL"))
    with pytest.raises(MachineError):
        workspace.perform(request)
    end(monkeypatch, workspace.sandbox, helper, replace(ENDED, timed_out=True))
    seen = workspace.perform(request)
    assert seen.outcome == "tool_error" and hit_a_limit(seen)


def test_nothing_is_kept_of_a_stall(workspace, ask, monkeypatch):
    request = ask("feeds")
    with monkeypatch.context() as patch:
        end(patch, workspace.sandbox, "feeds", replace(ENDED, timed_out=True))
        workspace.perform(request)
    assert workspace.perform(request).outcome == "ok"


def test_inputs_are_made_again_when_our_code_has_changed(workspace, ask, monkeypatch):
    arguments = workspace.sandbox, workspace.settings.home, workspace.repros.get(ask("feeds").repro)
    before = data.data_of(*arguments).folder
    assert data.data_of(*arguments).folder == before
    monkeypatch.setattr(data, "probes_for", lambda *_: "other-code")
    assert data.data_of(*arguments).folder != before
