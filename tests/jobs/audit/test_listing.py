"""What an audit lists, on real git repositories with the fake builder."""

import pytest

from onnx_bisect.core.errors import BadInput
from tests.support.fake_suite import commit_feature, commit_fix, library_file, suite_file

BRANCH = "rel-1.1.0"


def listed(report):
    return [(each.commit, each.kind, each.tests, each.state) for each in report.missing]


def test_commits_are_sorted_by_how_their_tests_end(released, audit):
    lax, errs, dies = (commit_fix(released, name) for name in ("lax", "errs", "dies"))
    feature = commit_feature(released, "shiny")
    released.commit({"docs/notes.md": "More"})
    report = audit(list_only=True)
    assert listed(report) == [
        (dies, "crash", ("test_dies",), None),
        (errs, "wrong_result", ("test_errs",), None),
        (lax, "missing_check", ("test_lax",), None),
        (feature, "feature", ("test_shiny",), None),
    ]
    assert "1.1 lacks 3 fixes" in report.headline
    assert (report.steps, report.unproven, report.files()) == (5, (), {})
    assert not any(each.target.patch for each in audit.workspace.performed)


def test_a_change_without_a_telling_test_is_unproven(released, audit):
    silent = released.commit(library_file("a", "x();"))
    passing = released.commit(library_file("b", "x();") | suite_file("sound"))
    failing = released.commit(library_file("c", "x();") | suite_file("errs"))
    broken = released.commit(library_file("d", "#error") | suite_file("dies"))
    released.commit({"onnx/d.cc": None})
    report = audit(until="main~1")
    assert report.missing == ()
    reasons = {each.commit: each.reason for each in report.unproven}
    assert list(reasons) == [silent, passing, failing, broken]
    assert "no test" in reasons[silent]
    assert "pass on the branch" in reasons[passing]
    assert "on main too" in reasons[failing]
    assert "error: planted" in reasons[broken]
    assert "Whether it needs 4 commits is unproven" in report.headline


def test_since_and_until_bound_the_audit(released, audit):
    first, second, _ = (commit_fix(released, name) for name in ("lax", "errs", "dies"))
    report = audit(since=first, until=second, list_only=True)
    assert [each.commit for each in report.missing] == [second]
    assert (report.since.id, report.until.id, report.steps) == (first, second, 1)
    assert "nothing to audit" in audit(since="main").headline


def test_a_fix_that_the_branch_took_is_missing_again_once_reverted(released, audit):
    fix = commit_fix(released, "dies")
    guard = library_file("dies_guard", "guard(dies);")
    pick = released.commit(guard, f"Pick\n\n(cherry picked from commit {fix})", BRANCH)
    report = audit()
    assert (report.missing, report.unproven) == ((), ())
    assert [each.commit for each in report.already_picked] == [fix]
    released.commit(dict.fromkeys(guard), f"Revert it\n\nThis reverts commit {pick}.", BRANCH)
    assert [each.commit for each in audit(list_only=True).missing] == [fix]


def test_a_fix_that_main_has_undone_is_not_offered(released, audit):
    fix = commit_fix(released, "errs")
    released.commit(dict.fromkeys(library_file("errs_guard") | suite_file("errs")))
    report = audit()
    assert report.missing == ()
    assert (report.unproven[0].commit, report.unproven[0].reason[:18]) == (
        fix,
        "Main has undone it",
    )


def test_a_commit_that_only_touches_the_test_of_a_fix_is_not_that_fix(released, audit):
    fix = commit_fix(released, "errs")
    tidy = released.commit(library_file("a", "x();") | suite_file("errs", "assert True"))
    report = audit(list_only=True)
    assert [each.commit for each in report.missing] == [fix]
    assert [each.commit for each in report.unproven] == [tidy]


def test_a_branch_that_does_not_build_gives_no_answer(released, audit):
    commit_fix(released, "dies")
    released.commit(library_file("half", "#error"), branch=BRANCH)
    report = audit()
    assert (report.exit_status(), report.missing) == (3, ())
    assert "nothing is known" in report.headline


@pytest.mark.parametrize("option", ["since", "until"])
def test_an_unknown_ref_is_refused(audit, option):
    with pytest.raises(BadInput, match="no release, tag, branch or commit 'nope'"):
        audit(**{option: "nope"})


def test_tests_do_not_run_without_the_sandbox(audit):
    with pytest.raises(BadInput, match="only in the sandbox"):
        audit({"sandbox": "off"})
