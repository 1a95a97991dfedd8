"""Searches that build packages, with the fake builder: which commit, and what had to compile."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.backports.report import BackportsOptions
from tests.support.cases import changed_files, changed_lines
from tests.support.fake import INFER, code

EVALUATOR = "onnx/reference/evaluator.py"


def python(*statements: str) -> str:
    return "def run():\n" + "".join(f"    {each}\n" for each in ("begin()", *statements, "end()"))


def busy(repo, count: int = 8) -> None:
    """Commits that change the C++ and the Python in turn, to no effect."""
    for _ in range(count):
        number = len(repo._marks)
        repo.commit({"onnx/misc.cc": code(f"step({number});")})
        repo.commit({"onnx/misc.py": python(f"step({number})")})


def history(repo, broken: dict, fixed: dict) -> str:
    repo.release("1.1.0", repo.commit({INFER: code(), EVALUATOR: python()} | broken))
    busy(repo)
    fix = repo.commit(fixed)
    busy(repo)
    repo.release("1.2.0", repo.tips["main"])
    return fix


def find(workspace, **options):
    asked = FindOptions(**{"action": "reference", "bad": "1.1.0", **options})
    return complete(workspace, "find", workspace.store(), asked)


def compiled(workspace) -> int:
    targets = [each.target for each in workspace.performed if each.target.kind == "package"]
    return len({workspace.packages.native_part(each).identity for each in targets})


def test_a_fix_in_python_compiles_one_native_part(repo, fake):
    fix = history(repo, {EVALUATOR: python("crash(all)")}, {EVALUATOR: python()})
    report = find(workspace := fake())
    assert (report.fix_commit, report.confirmed, compiled(workspace)) == (fix, True, 1)
    assert (changed_files(report.patch), changed_lines(report.patch)) == ({EVALUATOR}, 1)
    assert (len(report.searched), report.builds) == (34, 1)


@pytest.mark.parametrize(
    "broken",
    [{INFER}, {INFER, EVALUATOR}, {EVALUATOR}],
    ids=["C++", "both", "Python"],
)
def test_of_a_commit_in_both_languages_the_patch_keeps_what_is_needed(repo, fake, broken):
    crashing = {INFER: code("crash(all);"), EVALUATOR: python("crash(all)")}
    fixed = {INFER: code("tidy();"), EVALUATOR: python("neat()")}
    fix = history(repo, {path: crashing[path] for path in broken}, fixed)
    report = find(fake())
    assert (report.fix_commit, changed_files(report.patch)) == (fix, broken)


def test_an_overlay_that_misleads_is_not_believed(repo, fake):
    """On the good wheel the Python half looks like the whole fix."""
    repo.release(
        "1.1.0", repo.commit({INFER: code("crash(all);"), EVALUATOR: python("crash(all)")})
    )
    busy(repo, 3)
    repo.commit({EVALUATOR: python()})
    busy(repo, 3)
    fix = repo.commit({INFER: code()})
    repo.release("1.2.0", repo.tips["main"])
    assert find(fake()).fix_commit == fix


def test_the_commit_that_broke_the_python_is_named(repo, fake):
    repo.release("1.0.0", repo.commit({INFER: code(), EVALUATOR: python()}))
    busy(repo)
    broke = repo.commit({EVALUATOR: python("crash(all)")})
    busy(repo)
    repo.release("1.1.0", repo.tips["main"])
    report = find(workspace := fake(), introduced=True)
    assert (report.status, report.introduced_commit) == ("still_failing", broke)
    # That of the newest commits, which have the failure, and that of the pair.
    assert compiled(workspace) == 2


def test_a_fix_in_python_is_picked_onto_a_branch(repo, fake):
    history(repo, {EVALUATOR: python("crash(all)")}, {EVALUATOR: python()})
    workspace = fake()
    asked = BackportsOptions(action="reference", bad="1.1.0", branches=("1.1", "1.2"))
    report = complete(workspace, "backports", workspace.store(), asked)
    states = {each.branch: each.state for each in report.branches}
    assert states == {"1.1": "needs_pick", "1.2": "already_fixed"}


def test_no_runtime_is_said_to_carry_a_fix_of_the_evaluator():
    assert Answer("range", "infer").reaches_runtime
    assert not Answer("range", "reference").reaches_runtime
