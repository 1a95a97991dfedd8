"""A wheel's run without the modules that no action enters gives what a whole import gives."""

import shutil
from dataclasses import replace

import onnx
import pytest

from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.runners.onnx import WHEEL_PROBE
from onnx_bisect.sandbox.reading import observe

HEAD = '<ir_version: 7, opset_import: ["" : 13]> g (float[2,3] x, float[4,5] w) => (float[?,?] y)'
MODELS = {"sound": HEAD + "{ y = Relu(x) }", "mismatched": HEAD + "{ y = MatMul(x, w) }"}
ACTIONS = ("check-full", "infer-data-prop", "convert:14", "convert:99", "inline")


@pytest.fixture
def probe(workspace, tmp_path):
    """Gives what was seen, the model that came back, and the modules that were imported."""

    def ran(wheel, action, model, **env):
        onnx.save(onnx.parser.parse_model(MODELS[model]), given := tmp_path / "m.onnx")
        (produced := tmp_path / "out.onnx").write_bytes(b"")
        finished = workspace.sandbox.run(
            [wheel.python, "-S", WHEEL_PROBE, action, given, produced],
            cwd=tmp_path,
            read=wheel.read,
            write=[tmp_path],
            env=wheel.env(BUILD_SCRIPTS) | {"PYTHONPROFILEIMPORTTIME": "1", **env},
        )
        seen = observe(finished, workspace.sandbox)
        imported = {row.rpartition("|")[2].strip() for row in finished.output.splitlines()}
        return (seen.outcome, seen.stage, seen.message, produced.read_bytes()), imported

    return ran


@pytest.mark.parametrize("version", ["1.10.2", "1.14.0", "1.24.0"])
def test_each_action_ends_alike_and_imports_no_numpy(workspace, probe, version):
    wheel, outcomes = workspace.wheels.get("onnx", version), set()
    for action, model in [*((action, "sound") for action in ACTIONS), ("check-full", "mismatched")]:
        whole, all_modules = probe(wheel, action, model)
        lean, modules = probe(wheel, action, model, PROBE_LEAN="1")
        assert lean == whole, action
        assert "numpy" in all_modules - modules, action
        outcomes.add(lean[0])
    assert {"ok", "error"} <= outcomes


@pytest.mark.parametrize(
    "use", ["onnx.helper.make_opsetid('', 1)", "isinstance(model, onnx.utils.Extractor)"]
)
def test_a_wrapper_that_needs_a_deferred_module_gets_it(workspace, probe, tmp_path, use):
    wheel = workspace.wheels.get("onnx", "1.14.0")
    changed = replace(wheel, folder=shutil.copytree(wheel.folder, tmp_path / "wheel"))
    with (changed.folder / "onnx" / "version_converter.py").open("a") as wrapper:
        wrapper.write(f"\ndef convert_version(model, version):\n    {use}\n    return model\n")
    seen, modules = probe(changed, "convert:14", "sound", PROBE_LEAN="1")
    assert seen[0] == "ok" and "numpy" in modules
