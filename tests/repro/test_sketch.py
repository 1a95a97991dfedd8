"""Which node a failure points at."""

import pytest

from onnx_bisect.core.observation import Observation
from onnx_bisect.repro.sketch import sketch_of
from tests.support.site import model_of


@pytest.mark.parametrize(
    ("message", "failing"),
    [
        ("No Adapter From Version $13 for Neg", ["v2"]),
        ("The output 'y' differs in 1 of 2 values.", ["y"]),
        ("Something else went wrong.", []),
    ],
)
def test_a_message_in_any_form_marks_the_node_that_it_names(workspace, tmp_path, message, failing):
    (file := tmp_path / "m.onnxtxt").write_bytes(model_of("Relu", "Neg", "Relu"))
    seen = Observation(outcome="error", message=message)
    sketch = sketch_of(workspace.sandbox, tmp_path, workspace.repros.add(file), seen, ())
    assert [box.detail for box in sketch.boxes.values() if box.kind == "failing"] == failing
