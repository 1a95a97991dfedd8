"""Whole searches on real git repositories, with the fake builder. Letters: support/fake.py."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.investigate.options import FindOptions
from tests.support.cases import changed_lines
from tests.support.fake import INFER, OPERATORS, RIGHT, FakeWorkspace, code, plant, released
from tests.support.repository import Repo


def find(workspace, model="model", **options):
    asked = FindOptions(**{"action": "infer", **options})
    return complete(workspace, "find", workspace.store(model), asked)


@pytest.mark.parametrize(
    ("letters", "fix"),
    [
        pytest.param("F|FFFFPPPPP|", 5, id="plain"),
        pytest.param("F|PPPP|", 1, id="first commit"),
        pytest.param("F|FFFP|", 4, id="last commit"),
        pytest.param("F|dFddPddPd|", 5, id="docs around the fix"),
        pytest.param("F|FUUUFPUUP|", 6, id="unbuildable elsewhere"),
        pytest.param("F|FOOOFFPP|", 7, id="another crash for a while"),
        pytest.param("F|FTTFNNFPP|", 8, id="probe errors and inapplicable commits"),
        pytest.param("F|FFF|FFPP", 6, id="fixed but not released"),
        pytest.param("F|FP|PF|FFPP|", 7, id="the newest of two windows"),
    ],
)
def test_it_names_the_fix(repo, fake, letters, fix):
    commits = released(repo, letters)
    report = find(fake())
    assert (report.status, report.fix_commit, report.confirmed) == ("fixed", commits[fix], True)
    assert report.patch_base == commits[fix - 1]
    assert changed_lines(report.patch) == 1


@pytest.mark.parametrize(
    ("letters", "suspects", "reason"),
    [
        ("F|FFUUPP|", [3, 4, 5], "2 do not build"),
        ("F|FFOOPP|", [3, 4, 5], "2 fail in another way"),
        ("F|FFNPP|", [3, 4], "1 cannot take"),
        ("F|FFTPP|", [3, 4], "1 break our probe"),
        ("F|FdUdPd|", [3, 5], "do not build"),
    ],
)
def test_across_a_gap_it_gives_the_range_and_the_reason(repo, fake, letters, suspects, reason):
    commits = released(repo, letters)
    report = find(fake())
    assert (report.status, report.fix_commit, report.patch) == ("range", None, None)
    assert report.candidates == tuple(commits[i] for i in suspects)
    assert reason in " ".join(report.notes)


def test_a_crash_that_became_a_clean_error_is_fixed(repo, fake):
    commits = released(repo, "F|FFEEE|")
    report = find(fake())
    assert (report.fix_commit, report.fixed_behaviour) == (commits[3], "Input 0 has no type.")
    assert "clean error" in report.headline


def test_the_crash_can_end_before_the_result_is_right(repo, fake):
    commits = released(repo, "F|FFWWWPP|")
    report = find(fake(), expect=[RIGHT])
    assert (report.stops_failing_commit, report.fix_commit) == (commits[3], commits[6])
    assert find(fake()).fix_commit == commits[3]


def test_every_window_is_shown_and_bad_chooses_one(repo, fake):
    commits = released(repo, "F|FP|PF|FFPP|")
    report = find(fake(), bad="1.1.0")
    assert [window.releases for window in report.windows] == [("1.1.0",), ("1.3.0",)]
    assert (report.first_fixed_release, report.fix_commit) == ("1.2.0", commits[2])


def test_what_still_fails_gets_the_commit_that_brought_it(repo, fake):
    commits = released(repo, "P|PPdFF|FF")
    report = find(fake())
    assert (report.status, report.introduced_commit) == ("still_failing", commits[4])


def test_a_failure_on_main_alone(repo, fake):
    commits = released(repo, "P|PP|PPFF")
    report = find(fake())
    assert (report.affected_releases, report.introduced_commit) == ((), commits[5])


def test_not_yet_introduced_is_not_taken_for_fixed(repo, fake):
    commits = released(repo, "P|PPPFF|FFFFPP|")
    report = find(fake(), introduced=True)
    assert (report.introduced_commit, report.fix_commit) == (commits[4], commits[10])


def test_nothing_fails(repo, fake):
    released(repo, "P|PP|P")
    assert find(fake()).status == "not_reproduced"


def test_a_patch_release_leads_to_the_fix_on_main_not_to_its_pick(repo, fake):
    commits = released(repo, "F|FFPP")
    repo.release("1.1.1", repo.tips["rel-1.1.0"], {INFER: code()})
    report = find(fake())
    assert (report.first_fixed_release, report.fix_commit) == ("1.1.1", commits[3])


def test_a_fix_that_is_only_on_the_release_branch(repo, fake):
    released(repo, "F|FFFF")
    fix = repo.release("1.1.1", repo.tips["rel-1.1.0"], {INFER: code()})
    report = find(fake())
    assert report.fix_commit == fix
    assert "release branch" in " ".join(report.notes)
    assert "has the failure still" in " ".join(report.notes)


def test_a_failure_that_only_the_release_branch_had(repo, fake):
    (start,) = plant(repo, "P")
    bad = repo.release("1.1.0", start, {INFER: code("crash(all);")})
    fix = repo.release("1.1.1", bad, {INFER: code()})
    plant(repo, "PPP")
    report = find(fake(), introduced=True)
    assert (report.introduced_commit, report.fix_commit) == (bad, fix)


def test_a_flaky_failure_is_measured_and_run_to_suit(repo, fake):
    commits = released(repo, "f|fffffffPPPPP|")
    report = find(fake(), bad="1.1.0")
    assert report.fix_commit == commits[8]
    assert "flaky" in " ".join(report.notes)


def test_a_commit_that_was_overruled_is_no_side(repo, fake):
    commits = released(repo, "F|FFPPP|")
    report = find(fake(), skip=[commits[3]])
    assert (report.fix_commit, report.candidates) == (None, (commits[3], commits[4]))


def test_good_must_be_good(repo, fake):
    commits = released(repo, "F|FFPPP|")
    with pytest.raises(BadInput, match="has the failure too"):
        find(fake(), good=commits[2])


def test_commits_that_change_no_input_cost_no_build(repo, fake):
    released(repo, "F|" + "d" * 20 + "P" + "d" * 20 + "|")
    assert find(fake(), patch=False).builds == 2


def test_an_interrupted_search_goes_on_where_it_stopped(repo, fake):
    commits = released(repo, "F|" + "F" * 20 + "P" * 9 + "|")
    first, second = fake(jobs=1), fake(jobs=1)
    perform = first.perform

    def until_the_disk_fills(request):
        if len({each.target.identity for each in first.performed if each.target.scope}) == 3:
            raise MachineError("No space left on device")
        return perform(request)

    first.perform = until_the_disk_fills
    with pytest.raises(MachineError):
        find(first)
    assert find(second).fix_commit == commits[21]
    assert not {each.key for each in first.performed} & {each.key for each in second.performed}


def test_the_patch_leaves_out_what_the_model_does_not_need(repo, fake):
    helpers = "onnx/helpers.cc"
    start = repo.commit({INFER: code("a();", "crash(all);", "b();", "c();"), helpers: code("x();")})
    repo.release("1.1.0", start)
    mended = code("a2();", "crash(all);", "b();", "guard(all);", "c();", "d();")
    repo.release("1.2.0", repo.commit({INFER: mended, helpers: code("y();")}))
    report = find(fake())
    changed = [row for row in report.patch.splitlines() if row[:2] in ("+ ", "- ")]
    assert (changed, report.patch_is_minimal) == (["+  guard(all);"], True)
    assert "y();" in report.fix_diff
    repo.git("checkout", "--quiet", "--force", start)
    repo.git("apply", stdin=report.patch)
    assert "guard" in (repo.path / INFER).read_text()


def test_shrinking_says_when_its_budget_is_spent(repo, fake):
    names = [f"onnx/part{n}.cc" for n in range(6)]
    start = repo.commit({INFER: code("crash(all);"), **dict.fromkeys(names, code("a();"))})
    repo.release("1.1.0", start)
    fix = {**dict.fromkeys(names, code("b();")), names[-1]: code("guard(all);")}
    repo.release("1.2.0", repo.commit(fix))
    report = find(fake(patch_budget=2))
    assert not report.patch_is_minimal
    assert "of 2 builds" in " ".join(report.notes)


def test_a_duplicate_is_answered_from_the_known_fix_with_no_new_build(repo, fake):
    commits = released(repo, "F|" + "F" * 9 + "P" * 9 + "|")
    first = find(workspace := fake())
    built = set((workspace.settings.home / "builds").iterdir())
    second = find(fake(), "renamed")
    assert (second.duplicate_of, second.fix_commit) == (first.repro, commits[10])
    assert set((workspace.settings.home / "builds").iterdir()) == built


def test_the_same_signature_with_another_fix_is_no_duplicate(repo, fake):
    repo.release("1.1.0", repo.commit({INFER: code("crash(one);", "crash(two);")}))
    fixes = [repo.commit({INFER: code("crash(two);")}), repo.commit({INFER: code()})]
    repo.release("1.2.0", fixes[1])
    reports = [find(fake(), name) for name in ("one", "two")]
    assert [(each.fix_commit, each.duplicate_of) for each in reports] == [(f, None) for f in fixes]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.text("FFFdUONT", max_size=9), st.text("PPPdUONT", max_size=9), st.booleans())
def test_any_history_gets_the_answer_of_a_scan(tmp_path_factory, before, after, is_flaky):
    folder, letters = tmp_path_factory.mktemp("scan"), f"F{before}{after}P"
    repo = Repo(folder / "onnx")
    commits = released(repo, f"F|{letters[1:]}|".replace("F", "f" if is_flaky else "F"))
    repo.close()
    workspace = FakeWorkspace(Settings(home=folder / "home", repo=str(repo.path)))
    report = find(workspace, bad="1.1.0", patch=False)
    span = range(letters.rindex("F") + 1, letters.index("P") + 1)
    suspects = [commits[i] for i in span if letters[i] != "d"]
    if len(suspects) == 1:
        assert (report.fix_commit, report.candidates) == (suspects[0], ())
    else:
        assert (report.fix_commit, report.candidates) == (None, tuple(suspects))


def test_a_hang_is_chased_like_a_crash(repo, fake):
    commits = released(repo, "H|HHPP|")
    report = find(fake())
    assert (report.fix_commit, report.signature) == (commits[3], "timeout in infer")


def test_commits_to_other_operators_cost_no_build(repo, fake):
    repo.release("1.1.0", repo.commit({f"{OPERATORS}Relu.cc": code("crash(all);")}))
    for number in range(20):
        repo.commit({f"{OPERATORS}Conv.cc": code(f"step({number});")})
    repo.release("1.2.0", fix := repo.commit({f"{OPERATORS}Relu.cc": code()}))
    report = find(fake(), patch=False)
    assert (report.fix_commit, report.builds) == (fix, 2)


def test_a_fix_that_slim_builds_leave_out_is_found_on_whole_ones(repo, fake):
    released(repo, "F|FF")
    fix = repo.commit({f"{OPERATORS}Conv.cc": code("guard(all);")})
    repo.release("1.2.0", plant(repo, "FF")[-1])
    assert find(fake(), bad="1.1.0", patch=False).fix_commit == fix


@pytest.mark.parametrize(
    ("letters", "good", "affected", "is_run"),
    [
        ("FPP", None, ["1.1.0"], False),
        ("PFP", None, ["1.2.0rc1"], True),
        ("FPP", "1.2.0rc1", ["1.1.0"], True),
    ],
)
def test_with_a_named_bad_end_candidates_run_only_where_they_count(
    repo, fake, letters, good, affected, is_run
):
    commits = plant(repo, letters)
    for version, commit in zip(("1.1.0", "1.2.0rc1", "1.2.0"), commits, strict=True):
        repo.release(version, commit)
    bad = commits[letters.index("F")]
    report = find(workspace := fake(), bad=bad, good=good, patch=False)
    assert list(report.affected_releases) == affected
    ran = {each.target.ref for each in workspace.performed if each.target.kind == "wheel"}
    assert ("1.2.0rc1" in ran) == is_run


def test_a_model_that_runs_is_not_also_loaded(repo, fake):
    released(repo, "F|P|")
    report = find(workspace := fake(), releases_only=True)
    layers = {row.name: row for row in report.triage.layers}
    assert "ort-load" not in {each.action for each in workspace.performed}
    assert (layers["ort-load"].outcome, layers["ort-load"].run) == ("ok", layers["ort-run"].run)
