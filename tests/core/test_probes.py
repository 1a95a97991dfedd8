"""A result does not outlive our own code that took part in it."""

import re
import shutil

from onnx_bisect.core import probes
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.paths import BUILD_SCRIPTS, PACKAGE

# What these answer goes into no observation.
OUTSIDE_RUNS = {"repro/forms/intake.py", "repro/sketcher.py"}


def test_a_changed_probe_changes_the_keys_of_its_runs(workspace, tmp_path, monkeypatch):
    request = RunRequest(repro="model", action="infer", target=workspace.targets.wheel("1.14.0"))
    monkeypatch.setattr(probes, "BUILD_SCRIPTS", shutil.copytree(BUILD_SCRIPTS, tmp_path / "copy"))
    keys = [request.key]
    for changed in ("runtime/wheel_probe.py", "onnx_core/wheel_probe.py"):
        (tmp_path / "copy" / changed).write_text("Another probe")
        probes.probes_for.cache_clear(), probes._contents.cache_clear()
        keys.append(request.key)
    probes.probes_for.cache_clear(), probes._contents.cache_clear()
    assert keys[0] == keys[1] != keys[2]


def test_every_sandboxed_helper_is_part_of_some_key():
    tables = (probes.ALWAYS, *probes.BY_KIND.values(), *probes.BY_ACTION.values())
    patterns = {pattern for table in tables for pattern in table}
    named = {p: [*BUILD_SCRIPTS.glob(p), *PACKAGE.glob(p)] for p in patterns}
    assert all(named.values())
    helpers = {f for f in PACKAGE.rglob("*.py") if re.search(r"^    serve\(", f.read_text(), re.M)}
    unnamed = helpers - {file for files in named.values() for file in files}
    assert {str(file.relative_to(PACKAGE)) for file in unnamed} == OUTSIDE_RUNS
