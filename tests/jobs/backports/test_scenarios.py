"""Every state of a branch, on real git repositories with the fake builder."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.kinds import markdown
from tests.support.fake import INFER, code
from tests.support.fake_suite import suite_file

BRANCH = "rel-1.2.0"
MISC, HELPERS = "onnx/misc.cc", "onnx/helpers.cc"
BROKEN = code("a();", "crash(model);", "b();")
MENDED = code("a();", "guard(model);", "crash(model);", "b();")


@pytest.fixture(autouse=True)
def _two_releases(repo):
    """1.1.0 is sound, and 1.2.0 crashes."""
    repo.release("1.1.0", repo.commit({INFER: code("a();", "b();"), MISC: code("x();")}))
    repo.release("1.2.0", repo.commit({INFER: BROKEN}))


@pytest.fixture
def judge(fake):
    def judged(branch="1.2", fix=None, **settings):
        workspace = fake(**settings)
        options = BackportsOptions(action="infer", branches=[branch], fix=fix)
        report = complete(workspace, "backports", workspace.store(), options)
        assert report.branches[0].label in markdown(report)
        return report.branches[0]

    return judged


def test_not_affected(repo, judge):
    repo.commit({INFER: MENDED})
    assert judge("1.1").state == "not_affected"


def test_needs_pick_and_both_ways_to_apply_it_work(repo, judge):
    fix = repo.commit({INFER: MENDED, "docs/fix.md": "Why"}, "Guard it (#7)")
    repo.git("config", "user.name", "onnx-bisect tests")
    repo.git("config", "user.email", "tests@localhost")
    branch = judge()
    assert (branch.state, branch.method) == ("needs_pick", "commit")
    assert branch.commands[1] == f"git cherry-pick -x -s {fix}"
    assert "SIGSEGV" in branch.pull_request
    assert "docs/" not in branch.runtime_patch
    repo.git("reset", "--quiet", "--hard")
    for command in branch.commands:
        repo.git(*command.split()[1:])
    picked = repo.git("log", "-1", "--format=%T %B")
    repo.git("checkout", "--quiet", BRANCH)
    repo.git("am", "-s", stdin=branch.patch)
    assert repo.git("log", "-1", "--format=%T %B") == picked


@pytest.mark.parametrize(
    ("message", "more", "how"),
    [
        ("Guard it\n\n(cherry picked from commit {fix})", {MISC: code()}, "trailer"),
        ("Guard it", {}, "patch_id"),
        ("Pick #7 and #9", {MISC: code()}, "pull_request"),
        ("Changes for the patch release", {MISC: code()}, "running"),
    ],
)
def test_already_fixed_names_the_carrier(repo, judge, message, more, how):
    fix = repo.commit({INFER: MENDED}, "Guard it (#7)")
    repo.commit({HELPERS: code("one();")}, branch=BRANCH)
    carrier = repo.commit({INFER: MENDED, **more}, message.format(fix=fix), BRANCH)
    repo.commit({HELPERS: code("two();")}, branch=BRANCH)
    branch = judge()
    assert (branch.state, branch.carrier.id, branch.recognised_by) == (
        "already_fixed",
        carrier,
        how,
    )


def test_already_fixed_by_descent(repo, judge):
    repo.release("1.3.0", fix := repo.commit({INFER: MENDED}))
    branch = judge("1.3")
    assert (branch.carrier.id, branch.recognised_by) == (fix, "ancestry")


def test_a_reverted_pick_is_needed_again(repo, judge):
    fix = repo.commit({INFER: MENDED})
    repo.commit({INFER: MENDED}, f"Guard it\n\n(cherry picked from commit {fix})", BRANCH)
    repo.commit({INFER: BROKEN}, 'Revert "Guard it"', BRANCH)
    branch = judge()
    assert branch.state == "needs_pick"
    assert "undone" in branch.reason


def test_where_the_commit_conflicts_its_minimal_patch_is_picked(repo, judge):
    repo.commit({INFER: MENDED, MISC: code("y();")})
    repo.commit({MISC: code("z();")}, branch=BRANCH)
    branch = judge()
    assert (branch.state, branch.method) == ("needs_pick", "minimal_patch")
    assert MISC not in branch.patch


def test_a_pick_that_needs_an_earlier_commit(repo, judge):
    repo.commit({MISC: code("unrelated();")})
    helper = repo.commit({HELPERS: code("define(has_type);", name="helpers")})
    repo.commit({MISC: code("unrelated_too();")})
    fix = repo.commit(
        {INFER: code("a();", "use(has_type); guard(model);", "crash(model);", "b();")}
    )
    branch = judge()
    assert (branch.state, branch.method) == ("needs_pick", "with_earlier_commits")
    assert [each.id for each in branch.picks] == [helper, fix]


def test_a_conflict_is_shown_and_not_resolved(repo, judge):
    repo.commit({INFER: MENDED})
    repo.commit({INFER: code("ours();", "crash(model); ours();", "b();")}, branch=BRANCH)
    branch = judge()
    assert (branch.state, branch.patch) == ("conflict", None)
    (conflict,) = branch.conflicts
    assert conflict.path == INFER
    assert "ours();" in conflict.hunks[0] and "guard(model);" in conflict.hunks[0]


def test_the_pick_does_not_fix(repo, judge):
    repo.commit({INFER: code("a();", "b();")})
    repo.commit({HELPERS: code("crash(model);", name="helpers")}, branch=BRANCH)
    assert judge().state == "pick_does_not_fix"


def test_a_pick_that_breaks_another_stored_repro_is_not_offered(repo, fake, judge):
    repo.commit({HELPERS: code("crash(bystander);", name="helpers"), INFER: MENDED})
    workspace = fake()
    complete(workspace, "find", workspace.store("bystander"), FindOptions(action="infer"))
    branch = judge()
    assert (branch.state, branch.breaks) == ("pick_does_not_fix", ("bystander.onnx",))


def test_the_other_repros_are_run_in_one_batch(repo, fake):
    names = ("one", "two", "three")
    repo.commit({HELPERS: code(*(f"crash({each});" for each in names)), INFER: MENDED})
    workspace, steps = fake(), []
    for name in names:
        asked = FindOptions(action="infer", bad="main", patch=False)
        complete(workspace, "find", workspace.store(name), asked)
    options = BackportsOptions(action="infer", branches=["1.2"], fix="main")
    report = complete(workspace, "backports", workspace.store(), options, steps.append)
    assert len(report.branches[0].breaks) == 3
    assert sum("other repros" in each.step for each in steps) == 1


@pytest.mark.parametrize("salt", range(3))
def test_a_pick_that_breaks_another_repro_only_at_times_is_not_offered(repo, fake, judge, salt):
    flaky = code("flaky(bystander);", f"step({salt});", name="helpers")
    asked = FindOptions(action="infer", bad=repo.commit({HELPERS: flaky, INFER: MENDED}))
    workspace = fake()
    assert complete(workspace, "find", workspace.store("bystander"), asked).repeats > 1
    assert judge().breaks == ("bystander.onnx",)


def test_unbuildable(repo, judge):
    repo.commit({INFER: MENDED})
    repo.commit({MISC: "#error\n"}, branch=BRANCH)
    branch = judge()
    assert branch.state == "unbuildable"
    assert "error: planted" in branch.reason


def test_a_fix_can_be_named_and_a_wrong_one_is_found_out(repo, judge):
    unrelated = repo.commit({MISC: code("y();")})
    fix = repo.commit({INFER: MENDED})
    assert [judge(fix=each).state for each in (fix, unrelated)] == [
        "needs_pick",
        "pick_does_not_fix",
    ]


def test_the_newest_lines_are_the_default(repo, fake):
    repo.release("1.3.0", repo.commit({INFER: MENDED}))
    workspace = fake(maintained_lines=2)
    report = complete(workspace, "backports", workspace.store(), BackportsOptions(action="infer"))
    states = {each.branch: each.state for each in report.branches}
    assert states == {"1.3": "already_fixed", "1.2": "needs_pick"}


def test_an_unknown_branch_is_refused(judge):
    with pytest.raises(BadInput, match=r"'9\.9'"):
        judge("9.9")


@pytest.mark.parametrize(
    ("side_effect", "state", "broken"),
    [("", "needs_pick", 0), ("wrong(sound);", "pick_does_not_fix", 1)],
)
def test_the_branchs_own_tests_run_with_the_pick(repo, judge, side_effect, state, broken):
    tests = suite_file("sound") | suite_file("other") | suite_file("stale", "needs(gone)")
    repo.commit(tests, branch=BRANCH)
    branch = judge(fix=repo.commit({INFER: MENDED, MISC: code("x();", side_effect)}))
    assert (branch.state, branch.suite.failed_before) == (state, 1)
    assert branch.suite.broken == ("onnx/test/sound_test.py::test_sound",) * broken
    assert ("test_sound" if broken else "own Python tests pass: 2") in branch.reason
