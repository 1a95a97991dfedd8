import inspect

import pytest

from onnx_bisect.runners.table import BY_ACTION, runner_for


@pytest.mark.parametrize("action", BY_ACTION)
def test_each_named_runner_exists_and_takes_a_request(action):
    assert list(inspect.signature(runner_for(action, "helper")).parameters) == ["bench", "request"]
