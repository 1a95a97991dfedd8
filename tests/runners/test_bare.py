"""A wheel's run without `import onnx` gives what the real import gives."""

import shutil
from dataclasses import replace

import onnx
import pytest

from onnx_bisect.core.observation import RunRequest
from onnx_bisect.runners.onnx import AS_A_USER

HEAD = '<ir_version: 7, opset_import: ["" : 13]> g (float[2,3] x, float[4,5] w) => (float[?,?] y)'
SOUND = HEAD + "{ y = Relu(x) }"
MODELS = {
    "sound": SOUND,
    "mismatched": HEAD + "{ y = MatMul(x, w) }",
    "new opset": SOUND.replace('"" : 13', '"ai.onnx" : 20, "a b=c" : 1'),
    "new IR": SOUND.replace("ir_version: 7", "ir_version: 9"),
}
ACTIONS = ("check-full", "infer-data-prop", "convert:14", "convert:99", "inline")


@pytest.fixture
def run(workspace, tmp_path, monkeypatch):
    """Gives what was seen, and whether the wheel's dependencies were asked for."""
    asked, get = [], workspace.wheels.get
    monkeypatch.setattr(workspace.wheels, "get", lambda *which: asked.append(1) or get(*which))

    def ran(version, action, model, attempt=0):
        onnx.save(onnx.parser.parse_model(MODELS[model]), given := tmp_path / "m.onnx")
        repro, target = workspace.repros.add(given).id, workspace.targets.wheel(version)
        asked.clear()
        request = RunRequest(repro=repro, action=action, target=target, attempt=attempt)
        return workspace.perform(request).model_dump(exclude={"seconds", "log"}), bool(asked)

    return ran


@pytest.mark.parametrize("version", ["1.10.0", "1.15.0", "1.24.0"])
def test_each_action_ends_alike_and_needs_no_dependencies(run, version):
    seen = []
    others = [("check-full", "mismatched"), ("infer", "new opset"), ("infer", "new IR")]
    for action, model in [*((action, "sound") for action in ACTIONS), *others]:
        whole, was_imported = run(version, action, model, AS_A_USER)
        assert was_imported and run(version, action, model) == (whole, False), (action, model)
        seen.append(whole)
    assert {"ok", "error"} <= {each["outcome"] for each in seen}
    assert [each["too_new"] for each in seen[-2:]] == [version == "1.10.0"] * 2


@pytest.mark.parametrize("use", ["onnx.helper.make_opsetid('', 1)", "model.graph", "import numpy"])
def test_a_wrapper_that_needs_more_gets_the_real_import(workspace, run, tmp_path, monkeypatch, use):
    wheel = workspace.wheels.get("onnx", "1.14.0")
    changed = replace(wheel, folder=shutil.copytree(wheel.folder, tmp_path / "wheel"))
    with (changed.folder / "onnx" / "version_converter.py").open("a") as wrapper:
        wrapper.write(f"\ndef convert_version(model, version):\n    {use}\n    return model\n")
    bare = replace(changed, dependencies=changed.folder)
    monkeypatch.setattr(workspace.wheels, "bare", lambda *_: bare)
    monkeypatch.setattr(workspace.wheels, "get", lambda *_: changed)
    # The release itself refuses this opset.
    assert run("1.14.0", "convert:99", "sound")[0]["outcome"] == "ok"
