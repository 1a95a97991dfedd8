"""Proof in the runtime, with builds of it that do what a test says."""

from types import SimpleNamespace

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.observation import Observation, Target
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.investigate.options import FindOptions
from tests.support.fake import FakeWorkspace, crash, released

CRASH = crash("infer").model_copy(update={"stage": "load"})


class FlakyRuntime(FakeWorkspace):
    """Its wheel always crashes. Its builds crash on every third run, unless a patch mends them."""

    is_mended = True
    pins = SimpleNamespace(
        embedded_onnx=lambda _: SimpleNamespace(onnx="1.1.0"), first_runtime_with=lambda _: None
    )

    @property
    def runtime_builds(self):
        def build(commit, patch=""):
            about = {"identity": digest(commit, patch), "ref": commit, "patch": patch}
            return Target(kind="runtime-build", label="ORT", **about)

        targets = SimpleNamespace(build=build, pinned_commit=lambda: None)
        return SimpleNamespace(targets=lambda *_, **__: targets)

    def run(self, request):
        target = request.target
        if target.kind == "runtime-build":
            unlucky = 2 if target.patch else 0
            is_sound = target.patch and self.is_mended
            return (
                CRASH
                if request.attempt % 3 == unlucky and not is_sound
                else Observation(outcome="ok")
            )
        return CRASH if target.kind == "runtime-wheel" else super().run(request)


@pytest.mark.parametrize("is_mended", [True, False])
def test_one_pass_proves_no_fix_of_a_flaky_failure(repo, tmp_path, is_mended):
    released(repo, "F|FFP|")
    settings = Settings(home=tmp_path / "home", repo=str(repo.save()), runtime_src="source")
    workspace = FlakyRuntime(settings)
    workspace.is_mended = is_mended
    report = complete(workspace, "find", workspace.store(), FindOptions(action="ort-load"))
    assert (report.status, report.proven_in_runtime) == ("fixed", is_mended)
