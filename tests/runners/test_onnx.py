"""Runs on real wheels of ONNX: models with external data, and helpers that fail."""

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.observation import Observation, Produced, RunRequest
from onnx_bisect.repro.forms import external
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Limits
from onnx_bisect.search.outcomes import message_of, outcome_of

PARTS = 200
# Inference reads `sizes`, which is too large for onnx.save to keep inside.
SPLIT = f"""<ir_version: 7, opset_import: ["" : 13]>
g (float[{PARTS}] x) => (float[1] y0) {{
  {", ".join(f"y{n}" for n in range(PARTS))} = Split(x, sizes)
}}"""


@pytest.fixture
def run(workspace, tmp_path):
    model = onnx.parser.parse_model(SPLIT)
    model.graph.initializer.append(numpy_helper.from_array(np.ones(PARTS, np.int64), "sizes"))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, location="m.data")
    assert (tmp_path / "m.data").stat().st_size > external.SMALL_BYTES
    repro = workspace.repros.add(tmp_path / "m.onnx")

    def ran(action, version):
        target = workspace.targets.wheel(version)
        return workspace.perform(RunRequest(repro=repro.id, action=action, target=target))

    return ran


def test_a_valid_model_with_external_data_passes_every_action(run):
    asked = [("check-full", version) for version in ("1.10.2", "1.13.1", "1.24.0")]
    asked += [(action, "1.24.0") for action in ("check", "infer-data-prop", "inline")]
    for action, version in [*asked, ("infer-strict", "1.14.1"), ("convert:14", "1.14.1")]:
        seen = run(action, version)
        assert outcome_of(seen, ["valid"]) == "ok", (action, version, message_of(seen, ["valid"]))


@pytest.mark.parametrize(
    ("node", "outcome"), [("y = Add(x, w)", "ok"), ("y = Tile(x, w)", "tool_error")]
)
def test_a_result_whose_tensors_stay_outside_is_not_called_invalid(
    workspace, tmp_path, node, outcome
):
    model = onnx.parser.parse_model(
        f'<ir_version: 7, opset_import: ["" : 13]> g (int64[1] x) => (int64[1] y) {{ {node} }}'
    )
    model.graph.initializer.append(numpy_helper.from_array(np.ones(1, np.int64), "w"))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0)
    (tmp_path / "alone").mkdir()
    result = (tmp_path / "m.onnx").rename(tmp_path / "alone" / "m.onnx")
    answer = call(
        workspace.sandbox, "onnx_bisect.repro.summary", {"models": [result]}, result.parent
    )
    seen = Observation(outcome="ok", produced=Produced.model_validate(answer["summaries"][0]))
    assert outcome_of(seen, ["valid"]) == outcome


def test_a_helper_that_fails_says_nothing_of_the_result(run, workspace, monkeypatch):
    def helper(script):
        def run_module(module, cwd, **_):
            command = ["/bin/sh", "-c", script]
            return workspace.sandbox.run(command, cwd=cwd, write=[cwd], limits=Limits(0.5, None))

        monkeypatch.setattr(workspace.sandbox, "run_module", run_module)

    helper("kill -KILL $$")
    with pytest.raises(MachineError, match="killed"):
        run("infer", "1.24.0")
    helper("sleep 60")
    stalled = run("infer", "1.24.0")
    assert (outcome_of(stalled, ["valid"]), stalled.limits) == ("tool_error", workspace.limits)
    monkeypatch.undo()
    assert outcome_of(run("infer", "1.24.0"), ["valid"]) == "ok"
