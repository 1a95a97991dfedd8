"""Verdicts, exit statuses and causes, on real repositories with the fake builder."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import MachineError
from onnx_bisect.investigate.cases.case import Case
from onnx_bisect.jobs.check.report import CheckOptions
from onnx_bisect.kinds import markdown
from tests.support.fake import INFER, RIGHT, code, plant, released


@pytest.fixture
def check(fake):
    def checked(base, at, names=("model",), workspace=None, question=None, **options):
        checked.workspace = workspace = workspace or fake()
        asked = {"action": "infer", **(question or {})}
        cases = [Case(name=n, repro=workspace.store(n, (n,)).id, **asked) for n in names]
        options = CheckOptions(base=base, at=at, cases=cases, **options)
        report = complete(workspace, "check", None, options)
        assert all(name in markdown(report) for name in names)
        return report

    return checked


@pytest.mark.parametrize(
    ("ends", "verdict", "status"),
    [
        ("PP", "same", 0),
        ("FF", "same", 0),
        ("NN", "same", 0),
        ("FP", "fixed", 0),
        ("PF", "regressed", 1),
        ("PE", "regressed", 1),
        ("PW", "regressed", 1),
        ("PH", "regressed", 1),
        ("PU", "unknown", 3),
        ("UP", "unknown", 3),
        ("UF", "unknown", 3),
        ("PT", "unknown", 3),
    ],
)
def test_the_verdict_on_two_ends(repo, check, ends, verdict, status):
    report = check(*plant(repo, ends), question={"expect": [RIGHT]})
    assert (report.results[0].verdict, report.exit_status()) == (verdict, status)


@pytest.mark.parametrize(("letter", "status"), [("P", 0), ("N", 0), ("F", 1), ("E", 1), ("U", 3)])
def test_without_a_base_every_repro_must_pass(repo, check, letter, status):
    assert check(None, *plant(repo, letter)).exit_status() == status


@pytest.mark.parametrize(
    ("ends", "verdict"), [("FE", "fixed"), ("PE", "same"), ("EF", "regressed")]
)
def test_a_clean_refusal_may_be_right(repo, check, ends, verdict):
    assert check(*plant(repo, ends), question={"may_refuse": True}).results[0].verdict == verdict


def test_no_repro_is_no_answer(repo, check):
    report = check(*plant(repo, "PP"), names=())
    assert (report.exit_status(), report.ran) == (3, 0)
    assert "No repro was run" in report.headline


def test_many_repros_share_one_build_at_each_end(repo, check):
    base = repo.commit({INFER: code("crash(Abs);")})
    at = repo.commit({INFER: code("crash(Neg);")})
    report = check(base, at, names=("Abs", "Neg", "Relu"))
    verdicts = {each.name: each.verdict for each in report.results}
    assert verdicts == {"Abs": "fixed", "Neg": "regressed", "Relu": "same"}
    assert "Ran 3 repros" in report.headline
    assert len({each.target.identity for each in check.workspace.performed}) == 2


def test_a_regression_outweighs_a_repro_that_could_not_be_read(repo, check):
    unread = [{"name": "torn", "why": "It is truncated."}]
    sound, same, worse = plant(repo, "PPF")
    assert check(sound, same, unread=unread).exit_status() == 3
    assert check(sound, worse, unread=unread).exit_status() == 1


def test_a_regression_stands_when_the_search_for_its_cause_cannot_go_on(repo, fake, check):
    commits = plant(repo, "PPPFF")
    workspace = fake()
    perform = workspace.perform

    def on_the_ends_alone(request):
        if request.target.ref in commits[1:-1]:
            raise MachineError("The disk is full.")
        return perform(request)

    workspace.perform = on_the_ends_alone
    report = check(commits[0], commits[-1], workspace=workspace)
    assert (report.exit_status(), report.results[0].cause) == (1, None)
    assert "The disk is full." in " ".join(report.notes)


@pytest.mark.parametrize("letters", ["PF", "PdPFdF", "PPPPPPPPFFFF"])
def test_the_commit_that_caused_it_is_named(repo, check, letters):
    commits = plant(repo, letters)
    cause = check(commits[0], commits[-1]).results[0].cause
    assert (cause.kind, cause.commit.id) == ("introduced", commits[letters.index("F")])


def test_no_commit_is_named_across_a_gap(repo, check):
    commits = plant(repo, "PPUFF")
    cause = check(commits[0], commits[-1]).results[0].cause
    assert (cause.commit, cause.candidates) == (None, tuple(commits[2:4]))


def test_an_older_end_lacks_the_fix_and_did_not_cause_the_failure(repo, check):
    commits = released(repo, "F|FPP|")
    cause = check("1.2.0", "1.1.0").results[0].cause
    assert (cause.kind, cause.commit.id) == ("lacks_fix", commits[2])


def test_a_pull_request_is_fetched_and_its_own_commit_named(repo, check):
    repo.branch("proposed", plant(repo, "PP")[-1])
    commits = plant(repo, "PFF", "proposed")
    repo.point("refs/pull/7/head", commits[-1])
    assert check("main", "pull/7").results[0].cause.commit.id == commits[1]


def test_within_a_merge_the_merged_commit_is_named(repo, check):
    repo.branch("proposed", plant(repo, "P")[-1])
    commits = plant(repo, "PFF", "proposed")
    repo.save()
    parents = ("-p", "main", "-p", "proposed")
    merge = repo.git("commit-tree", "proposed^{tree}", *parents, "-m", "Merge")
    repo.git("update-ref", "refs/pull/7/merge", merge)
    assert check("main", "pull/7/merge").results[0].cause.commit.id == commits[1]
