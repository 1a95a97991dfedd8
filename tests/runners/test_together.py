"""Runs that share a start give what runs by themselves give."""

import shutil
from dataclasses import replace

import onnx
import pytest

from examples import EXAMPLES
from onnx_bisect.api import complete
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.runners import together
from onnx_bisect.runners.onnx import AS_A_USER
from tests.runners.test_bare import MODELS

ACTIONS = ("infer", "check-full", "convert:99", "inline")


def asked(workspace, repro, versions, actions=("infer",), **more):
    targets = map(workspace.targets.wheel, versions)
    return [RunRequest(repro=repro, action=a, target=t, **more) for t in targets for a in actions]


def facts(seen):
    return seen.model_dump(exclude={"seconds", "log"})


@pytest.fixture
def sound(workspace, tmp_path):
    onnx.save(onnx.parser.parse_model(MODELS["sound"]), tmp_path / "m.onnx")
    return workspace.repros.add(tmp_path / "m.onnx").id


@pytest.mark.parametrize("attempt", [0, AS_A_USER])
def test_each_run_ends_as_it_does_alone_also_after_a_crash(workspace, attempt):
    repro = workspace.repros.add(EXAMPLES[0].path).id
    requests = asked(workspace, repro, ["1.11.0", "1.14.0", "1.24.0"], ACTIONS, attempt=attempt)
    made = workspace.perform_together(requests)
    assert {"ok", "error", "crash", "not_applicable"} == {each.outcome for each in made.values()}
    for request in requests:
        assert facts(made[request.key]) == facts(workspace.perform(request)), request


@pytest.mark.parametrize(
    ("code", "kept"),
    [
        ("import numpy", ["1.13.1", "1.15.0"]),
        ("print('x' * 200_000, flush=True)", ["1.13.1", "1.15.0"]),
        ("import os; os._exit(0)", ["1.13.1", "1.15.0"]),
        ("import os; os.kill(os.getpid(), 9)", ["1.13.1", "1.15.0"]),
        ("import time; time.sleep(600)", ["1.13.1"]),
    ],
)
def test_an_odd_end_is_left_for_a_run_alone(workspace, sound, tmp_path, monkeypatch, code, kept):
    bare = workspace.wheels.bare
    odd = bare("onnx", "1.14.0")
    odd = replace(odd, folder=shutil.copytree(odd.folder, tmp_path / "wheel"))
    with (odd.folder / "onnx" / "shape_inference.py").open("a") as wrapper:
        wrapper.write(f"\n{code}\n")
    monkeypatch.setattr(workspace.wheels, "bare", lambda p, v: odd if v == "1.14.0" else bare(p, v))
    monkeypatch.setattr(together, "SECONDS_EACH", 3)
    requests = asked(workspace, sound, ["1.13.1", "1.14.0", "1.15.0"])
    made = workspace.perform_together(requests)
    assert [each.target.ref for each in requests if each.key in made] == kept


def test_an_edge_that_fails_only_after_the_real_import_is_not_called_fixed(
    workspace, tmp_path, monkeypatch
):
    get = workspace.wheels.get
    odd = get("onnx", "1.14.1")
    odd = replace(odd, folder=shutil.copytree(odd.folder, tmp_path / "wheel"))
    with (odd.folder / "onnx" / "__init__.py").open("a") as start:
        start.write("\nshape_inference.infer_shapes = lambda *_: __import__('os').abort()\n")
    monkeypatch.setattr(workspace.wheels, "get", lambda p, v: odd if v == "1.14.1" else get(p, v))
    listed = workspace.wheels.releases
    few = ["1.13.1", "1.14.0", "1.14.1", "1.15.0"]
    monkeypatch.setattr(workspace.wheels, "releases", lambda p: few if p == "onnx" else listed(p))
    repro = workspace.repros.add(EXAMPLES[0].path)
    report = complete(workspace, "find", repro, FindOptions(bad="1.14.0", releases_only=True))
    assert report.first_fixed_release == "1.15.0"
    assert "1.14.1 failed in a second run, after a full `import onnx`" in " ".join(report.notes)


def test_what_is_left_is_run_alone(workspace, monkeypatch):
    monkeypatch.setattr(together, "MAX_MODEL_BYTES", 1)
    repro = workspace.repros.add(EXAMPLES[0].path)
    assert workspace.perform_together(asked(workspace, repro.id, ["1.14.0", "1.14.1"])) == {}
    report = complete(workspace, "find", repro, FindOptions(bad="1.14.0", releases_only=True))
    assert report.first_fixed_release == "1.14.1"


def test_repeats_and_other_kinds_of_run_stay_alone(workspace):
    first = asked(workspace, "model", ["1.13.1", "1.14.0", "1.15.0", "1.16.0"], ["infer", "check"])
    alone = [
        *asked(workspace, "model", ["1.14.0"], attempt=AS_A_USER),
        *asked(workspace, "model", ["1.14.0", "1.15.0"], attempt=2),
        *asked(workspace, "model", ["1.14.0"], limits=workspace.limits),
        *asked(workspace, "model", ["1.14.0"], ["reference", "script", "ort-run"]),
        *asked(workspace, "other", ["1.14.0"]),
    ]
    groups = together.groups([*alone, *first], 2)
    assert groups[2:4] == [first[:6], first[6:]]
    assert sorted(map(len, groups)) == [1] * len(alone) + [2, 6]
