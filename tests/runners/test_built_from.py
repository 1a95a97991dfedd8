"""Nightly wheels of ONNX Runtime come from an index of their own, and name their commits."""

import platform

import pytest
from pydantic import ValidationError

from onnx_bisect.core.settings import Settings
from onnx_bisect.runners.built_from import built_from_request
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.workspace import Workspace
from tests.support.index import wheel

NAMED, UNNAMED = "1.99.0.dev20270102001", "1.99.0.dev20270103001"


def test_a_nightly_wheel_is_listed_installed_and_read(index, tmp_path, monkeypatch):
    for version, commit in ((UNNAMED, ""), (NAMED, "fab30a4"), ("1.98.0", "")):
        info = f"\0ORT Build Info: git-branch=main, git-commit-id={commit}, build type=Release"
        files = {"onnxruntime/capi/onnxruntime_pybind11_state.so": info}
        name = f"onnxruntime-{version}-cp311-cp311-linux_{platform.machine()}.whl"
        index.files[name] = wheel("onnxruntime", version, files)
    workspace = Workspace(Settings(home=tmp_path / "home", runtime_nightly_index=index.url))
    wheels = workspace.wheels
    # These wheels and their listing must not stay among the tools that other tests share.
    monkeypatch.setattr(wheels, "_root", tmp_path / "tools")
    monkeypatch.setattr(wheels._nightly_index, "_listing_path", lambda name: tmp_path / name)
    monkeypatch.setattr(wheels, "installed", lambda *_: tmp_path)

    assert wheels.nightlies() == [NAMED, UNNAMED]
    assert "1.98.0" not in wheels.releases("onnxruntime")
    requests = (built_from_request(runtime_wheel(wheels, each)) for each in wheels.nightlies())
    assert [workspace.perform(each).answer for each in requests] == [{"commit": "fab30a4"}, {}]


def test_there_are_none_without_an_index_and_it_must_be_a_url(workspace):
    assert workspace.wheels.nightlies() == []
    with pytest.raises(ValidationError, match="give an http or https URL"):
        Settings(runtime_nightly_index="nightly")
