"""Ways in which a search could be misled, with the fake builder. Letters: support/fake.py."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BisectError
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.triage.result import TriageOptions
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.jobs.run.report import RunOptions
from onnx_bisect.jobs.warm.plan import WarmOptions
from onnx_bisect.journal import Journal
from tests.support.fake import INFER, OPERATORS, STALL, code, plant, released


def find(workspace, model="model", watch=lambda _: None, **options):
    asked = FindOptions(**{"action": "infer", **options})
    return complete(workspace, "find", workspace.store(model), asked, watch)


def run(workspace, at):
    return complete(workspace, "run", workspace.store(), RunOptions(action="infer", at=at))


def retract(workspace, key):
    journal = Journal(workspace.settings.home)
    journal.record(key, journal.lookup([key])[key].model_copy(update={"retracted": True}))


def test_a_known_fix_does_not_hide_that_main_fails_again(repo, fake):
    repo.release("1.1.0", repo.commit({INFER: code("crash(a);", "crash(b);")}))
    fix = repo.commit({INFER: code()})
    assert find(fake(), "b").fix_commit == fix
    repo.commit({INFER: code("crash(b);")})
    assert find(fake(), "a").fix_commit == fix
    assert find(fake(), "b").status == "still_failing"


def test_an_earlier_search_of_main_is_only_a_hint(repo, fake):
    commits = released(repo, "P|PF")
    assert find(fake()).status == "still_failing"
    plant(repo, "P")
    report = find(fake())
    assert report.status == "not_reproduced"
    assert f"fail at {commits[2]}" in report.notes[-1]


@pytest.mark.parametrize("names_the_fix", [False, True])
def test_a_flaky_crash_is_seen_on_every_branch(repo, fake, names_the_fix):
    for minor in range(1, 7):
        repo.release(
            f"1.{minor}.0",
            repo.commit({INFER: code("flaky(all);")}),
            {f"onnx/{minor}.cc": code(f"v({minor});")},
        )
    repo.release("1.7.0", fix := repo.commit({INFER: code()}))
    options = BackportsOptions(
        action="infer",
        branches=[f"1.{minor}" for minor in range(1, 7)],
        **({"fix": fix} if names_the_fix else {"bad": "1.6.0"}),
    )
    workspace = fake()
    report = complete(workspace, "backports", workspace.store(), options)
    assert {each.state for each in report.branches} == {"needs_pick"}


def test_a_finding_keeps_how_flaky_it_is(repo, fake):
    released(repo, "f|fP|")
    assert find(fake(), bad="1.1.0").finding().repeats > 10


def test_one_stall_of_the_newest_wheel_hides_no_crash(repo, fake):
    commits = released(repo, "F|FP|P|")
    workspace = fake()
    real = workspace.run

    def stalling(request):
        return STALL if request.target.ref == "1.3.0" and not request.rerun else real(request)

    workspace.run = stalling
    assert find(workspace).fix_commit == commits[2]


@pytest.mark.parametrize(
    ("statement", "outcome", "raised"),
    [
        ("slow(all);", "timeout", {"run_seconds": 200}),
        ("hungry(all);", "error", {"run_memory": "32GiB"}),
    ],
)
def test_raising_a_limit_runs_again_what_hit_it(repo, fake, statement, outcome, raised):
    repo.release("1.1.0", repo.commit({INFER: code(statement)}))
    assert run(fake(), "1.1.0").outcome == outcome
    assert run(fake(**raised), "1.1.0").outcome == "ok"


def test_a_wider_build_is_a_run_of_its_own(repo, fake):
    commit = repo.commit({INFER: code("unsliceable();"), f"{OPERATORS}Conv.cc": code()})
    report = run(workspace := fake(), commit)
    slim, wider = workspace.performed
    assert (report.outcome, report.run) == ("ok", wider.key)
    assert Journal(workspace.settings.home).lookup([slim.key])[slim.key].outcome == "tool_error"


def test_a_warm_build_answers_under_its_own_key(repo, fake):
    commit = repo.commit({INFER: code("crash(all);"), f"{OPERATORS}Conv.cc": code()})
    workspace = fake()
    workspace.repros.add = lambda _: workspace.store()
    complete(workspace, "warm", None, WarmOptions(start=commit, end=commit))
    report = run(workspace := fake(), commit)
    (request,) = workspace.performed
    assert (report.outcome, report.run, request.target.scope) == ("crash", request.key, None)


def test_a_release_that_is_left_out_widens_the_answer(repo, fake):
    released(repo, "F|P|P|")
    for _ in range(2):
        report = find(workspace := fake(), releases_only=True)
        assert report.first_fixed_release == "1.2.0"
        retract(workspace, report.releases[1].run)
    report = find(fake(), releases_only=True)
    assert (report.first_fixed_release, report.first_fixed_runtime) == (None, None)
    assert report.first_fixed_release_among == ("1.2.0", "1.3.0")
    assert "fixed in ONNX 1.2.0 or 1.3.0" in report.headline
    assert "Nothing is known of 1.2.0 (left out" in " ".join(report.notes)


def test_a_run_that_is_left_out_decides_no_job(repo, fake):
    released(repo, "F|P|")
    workspace = fake()

    def triage():
        return complete(workspace, "triage", workspace.store(), TriageOptions(at="1.1.0"))

    for _ in range(2):
        report = run(workspace, "1.1.0")
        assert report.outcome == "crash"
        assert triage().owner == "onnx"
        crashes = [each.run for each in triage().layers if each.outcome == "crash"]
        for key in (report.run, *crashes):
            retract(workspace, key)
    assert [each.exit_status() for each in (run(workspace, "1.1.0"), triage())] == [3, 3]
    assert triage().owner is None
    with pytest.raises(BisectError, match="marked as wrong"):
        find(workspace, bad="1.1.0")


def test_it_says_when_our_build_crashes_otherwise_than_the_wheel(repo, fake):
    repo.release("1.1.0", repo.commit({INFER: code("when_built(all);", "crash(all);")}))
    repo.release("1.2.0", fix := repo.commit({INFER: code()}))
    report = find(fake())
    assert report.fix_commit == fix
    assert "SIGSEGV in elsewhere, not SIGSEGV in infer" in " ".join(report.notes)


def test_each_answer_is_told_before_the_next_step(repo, fake):
    commits = released(repo, "F|FP|")
    seen = []
    find(fake(), watch=seen.append)
    triage, releases, commit = next(p for p in seen if p.step.startswith("Shrinking")).answers
    assert triage.startswith("Every layer accepts the model.")
    assert releases.endswith("in ONNX 1.1.0; fixed in ONNX 1.2.0.")
    assert commit.startswith(f"The fix is {commits[2][:9]}")
