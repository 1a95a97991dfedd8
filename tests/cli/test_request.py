"""A command's arguments reach its request by their names."""

import inspect
from pathlib import Path

import pytest

from onnx_bisect.cli.jobs import COMMANDS
from onnx_bisect.cli.request import Request

MODEL = Path("model.onnx")


@pytest.mark.parametrize("kind", ["find", "triage", "run", "reduce", "backports"])
def test_no_argument_is_dropped_for_its_name(kind):
    names = inspect.signature(COMMANDS[kind]).parameters
    paths = {
        name: Path(name) for name in ("output", "repo", "home", "runtime_src") if name in names
    }
    request = COMMANDS[kind](MODEL, **paths)
    taken = {*type(request.options).model_fields, *request.settings, *vars(request), "fail_on"}
    assert set(names) <= taken


def test_each_argument_goes_to_its_place():
    request = COMMANDS["backports"](MODEL, branches=["1.17"], repo="published", as_json=True)
    options = type(request.options)(branches=("1.17",))
    settings = {"repo": "published"}
    assert request == Request("backports", options, MODEL, settings=settings, as_json=True)
