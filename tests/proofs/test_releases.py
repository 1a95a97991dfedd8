"""Every published release builds, and does with each real bug what its wheel does."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.settings import Settings
from onnx_bisect.jobs.run.report import RunOptions
from onnx_bisect.workspace import Workspace
from tests.support import cases

pytestmark = pytest.mark.proof


def test_every_release_builds_and_agrees_with_its_wheel(shared, warm_home):
    workspace = Workspace(Settings(home=warm_home, full_builds=True))
    loaded = {name: cases.load(shared, name) for name in cases.NAMES}
    differences = []

    def run(name: str, **options) -> tuple:
        case = loaded[name]
        asked = RunOptions(action=case["action"], expect=case["expect"], **options)
        report = complete(workspace, "run", workspace.repros.add(case["model"]), asked)
        assert report.outcome != "unbuildable", (options, report.message)
        return report.outcome, report.signal

    for release in workspace.wheels.releases("onnx"):
        for name in loaded:
            wheel = run(name, at=release)
            built = []
            for flavour in ("hardened", "plain"):
                built += (
                    [] if wheel in built else [run(name, at=release, build=True, flavour=flavour)]
                )
            if built != [wheel]:
                print(release, name, "wheel:", wheel, "hardened, plain:", built, flush=True)
            differences += [] if wheel in built else [(release, name)]
    assert differences == []
