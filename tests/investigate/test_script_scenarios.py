"""Searches for a script, with the fake builder: its model, and which of two projects matters."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.core.settings import Settings
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.repro.repro import Script
from tests.support.cases import changed_files
from tests.support.fake import INFER, FakeWorkspace, TaggedWheels, code, released

SCRIPT = Script(entry="repro.py", program="repro.py")
LINE = Frame(function="<module>", file="repro.py", line=3)
IN_CALL = (Frame(function="onnx_cpp2py_export.shape_inference.infer_shapes"), LINE)
HELPER = "onnx/helper.py"
RUNTIMES = ["1.16.0", "1.20.1", "1.21.0"]


class Catching(FakeWorkspace):
    """Its scripts fail inside a native call on the model `inner`."""

    def run(self, request):
        seen = super().run(request)
        if request.action != "script" or seen.outcome != "crash":
            return seen
        is_asked = "catch" in request.options
        answer = {"repro": self.store("inner").id, "actions": ["infer"]} if is_asked else {}
        return seen.model_copy(update={"traceback": IN_CALL, "answer": answer})


def opened(kind, repo, tmp_path):
    return kind(Settings(home=tmp_path / "home", repo=str(repo.save())))


def test_the_caught_model_finds_the_commit_and_the_script_confirms_it(repo, tmp_path):
    fix = released(repo, "F|FFFFFPPPP|")[6]
    workspace = opened(Catching, repo, tmp_path)
    report = complete(workspace, "find", workspace.store("repro", script=SCRIPT), FindOptions())
    assert (report.fix_commit, report.action, report.caught.action) == (fix, "script", "infer")
    packages = {each.target.ref for each in workspace.performed if each.target.kind == "package"}
    assert packages == {report.before_fix, fix, repo.tips["main"]}
    assert report.scope.family != "infer" and report.failure.traceback == IN_CALL


def test_a_fix_that_mends_only_the_caught_model_is_not_believed(repo, tmp_path):
    broken = {INFER: code("crash(inner);"), HELPER: "def make():\n    crash(all)\n"}
    repo.release("1.1.0", repo.commit(broken))
    repo.commit({INFER: code()})
    repo.commit({"onnx/misc.cc": code("step(1);")})
    repo.release("1.2.0", fix := repo.commit({HELPER: "def make():\n    pass\n"}))
    workspace = opened(Catching, repo, tmp_path)
    script = workspace.store("repro", script=SCRIPT)
    report = complete(workspace, "find", script, FindOptions())
    assert report.caught and report.fix_commit == fix
    assert changed_files(report.patch) == {HELPER}
    assert not any("searched with that model" in note for note in report.notes)
    (branch,) = complete(
        workspace, "backports", script, BackportsOptions(branches=("1.1",))
    ).branches
    assert (branch.state, branch.reason[:17]) == ("needs_pick", "The script fails.")


class WithRuntimes(TaggedWheels):
    def releases(self, package):
        return super().releases(package) if package == "onnx" else RUNTIMES


class Grid(FakeWorkspace):
    wheels_class = WithRuntimes

    def run(self, request):
        row = self.rows[["1.14.0", "1.17.0"].index(request.target.ref)]
        letter = row[RUNTIMES.index(request.options["runtime"])]
        if letter == "P":
            return Observation(outcome="ok")
        if letter == "U":
            return Observation(outcome="not_applicable", stage="import", message="Needs numpy 2.")
        said = {"exception": "AssertionError", "message": "AssertionError: no"}
        return Observation(outcome="error", traceback=(LINE,), too_new=letter == "N", **said)


@pytest.mark.parametrize(
    ("rows", "owner", "depends_on", "releases", "runtimes"),
    [
        # A row for ONNX 1.14.0 and one for 1.17.0; a letter for each runtime.
        # N is a model too new for that runtime, and U an ONNX that cannot be imported beside it.
        (("FFF", "PPP"), "onnx", ("onnx",), ("1.14.0",), ()),
        (("PFF", "UNF"), "onnxruntime", ("onnxruntime",), (), ("1.20.1", "1.21.0")),
        (("FPP", "NNP"), "onnxruntime", ("onnxruntime",), (), ("1.16.0",)),
        (("PPP", "PPF"), None, ("onnx", "onnxruntime"), ("1.17.0",), ("1.21.0",)),
        (("FFF", "FFF"), None, (), ("1.14.0", "1.17.0"), ()),
        (("PPP", "NNP"), None, (), (), ()),
    ],
)
def test_which_project_matters(repo, tmp_path, rows, owner, depends_on, releases, runtimes):
    for version in ("1.14.0", "1.17.0"):
        repo.release(version, repo.commit({INFER: version}))
    workspace = opened(Grid, repo, tmp_path)
    workspace.rows = rows
    script = workspace.store("repro", script=SCRIPT.model_copy(update={"uses_runtime": True}))
    report = complete(workspace, "find", script, FindOptions(releases_only=True))
    assert (report.owner, report.depends_on) == (owner, depends_on)
    assert (report.affected_releases, report.affected_runtimes) == (releases, runtimes)
    assert [each.label for each in report.runtimes] == RUNTIMES
    assert "same failure shows" not in report.headline
