"""The state of each pick, and the files for those that are proven."""

import subprocess

import pytest

from tests.support.fake_suite import commit_feature, commit_fix, library_file, suite_file

BRANCH = "rel-1.1.0"
BUGS = ("crash(dies);", "wrong(errs);", "accept(lax);")


def fix_with(repo, name, *statements, **more):
    changes = library_file(f"{name}_guard", f"guard({name});", *statements) | suite_file(name)
    return repo.commit(changes | more, f"Mend {name}")


def states(report):
    return {each.commit: each.state for each in report.missing}


def picked(report):
    return [each.id for each in report.picks.commits]


@pytest.fixture
def clone(released, tmp_path):
    def cloned(name):
        released.git("clone", "--quiet", released.path, folder := tmp_path / name)
        released.git("-C", folder, "config", "user.name", "Release Manager")
        released.git("-C", folder, "config", "user.email", "manager@localhost")
        return folder

    return cloned


def test_the_script_and_the_series_give_the_tree_that_was_tested(released, audit, clone, tmp_path):
    helper = released.commit(library_file("helper", "define(check);"), "Add a helper")
    released.commit(library_file("unrelated", "x();") | {"docs/new $(x).md": "a\n"})
    feature = commit_feature(released, "shiny")
    errs = commit_fix(released, "errs", "Mend `errs`; $(touch owned) @all (#12)")
    docs = {"docs/notes.md": "Main's\n", "docs/new $(x).md": "b\n"}
    dies = fix_with(released, "dies", "use(check);", **docs)
    released.commit({"docs/notes.md": "The branch's\n"}, branch=BRANCH)
    report = audit()
    assert states(report) == {dies: "needs_pick", errs: "needs_pick", feature: None}
    assert picked(report) == [helper, errs, dies]
    assert [each.id for each in report.missing[0].needs] == [helper]
    assert set(report.missing[0].left_out) == set(docs)
    assert (report.picks.suite.passed, report.picks.suite.not_run) == (3, None)

    for name, text in report.files().items():
        (tmp_path / name).write_text(text)
    by_script, by_mail = clone("script"), clone("mail")
    subprocess.run(["sh", tmp_path / "pick.sh"], cwd=by_script, check=True)
    log = released.git("-C", by_script, "log", "--format=%B", f"{report.commit}..")
    assert log.count("Signed-off-by: Release Manager") == log.count("(cherry picked from") == 3
    assert not released.git("-C", by_script, "status", "--porcelain")
    released.git("-C", by_mail, "switch", "--quiet", "--detach", report.commit)
    released.git("-C", by_mail, "am", "-s", tmp_path / "picks.patch")
    trees = {released.git("-C", each, "rev-parse", "HEAD^{tree}") for each in (by_script, by_mail)}
    assert len(trees) == 1

    assert f"needed by `{dies[:9]}`" in report.picks.pull_request
    assert "\\@all (#12)" in report.picks.release_notes
    assert "helper" not in report.picks.release_notes


def test_among_many_commits_to_a_file_the_one_that_wrote_the_lines_is_found(released, audit):
    def lines(first, last):
        return library_file("bugs", first, *BUGS, *["x();"] * 5, last)

    released.release("1.1.1", released.commit(lines("a();", "z();")))
    needed = released.commit(lines("b();", "z();"))
    for number in range(13):
        released.commit(lines("b();", f"z({number});"))
    released.commit(lines("guard(dies);", "z(12);") | suite_file("dies"))
    (entry,) = audit().missing
    assert (entry.state, [each.id for each in entry.needs]) == ("needs_pick", [needed])


def test_a_conflict_is_shown_and_the_other_picks_go_on(released, audit):
    dies = released.commit(library_file("bugs", *BUGS[1:]) | suite_file("dies"))
    errs = commit_fix(released, "errs")
    released.commit(library_file("bugs", "crash(dies); // ours", *BUGS[1:]), branch=BRANCH)
    report = audit()
    assert states(report) == {dies: "conflict", errs: "needs_pick"}
    assert "// ours" in report.missing[0].conflicts[0].hunks[0]
    assert picked(report) == [errs]


def test_a_pick_that_breaks_a_test_is_refused_and_old_failures_are_not_held(released, audit):
    released.commit(suite_file("lax"), branch=BRANCH)
    dies, errs = fix_with(released, "dies", "wrong(old);"), commit_fix(released, "errs")
    report = audit()
    assert states(report) == {dies: "pick_does_not_fix", errs: "needs_pick"}
    assert report.missing[0].breaks == ("onnx/test/old_test.py::test_old",)
    assert (picked(report), report.picks.suite.failed_before) == ([errs], 1)


def test_of_two_picks_that_break_a_test_only_together_the_later_is_refused(released, audit):
    dies, errs = (fix_with(released, name, "half(old);") for name in ("dies", "errs"))
    lax = commit_fix(released, "lax")
    report = audit()
    assert states(report) == {dies: "needs_pick", errs: "pick_does_not_fix", lax: "needs_pick"}
    assert "together with the picks before it" in report.missing[1].reason


def test_a_pick_that_undoes_an_earlier_one_is_refused(released, audit):
    dies = released.commit(library_file("bugs", *BUGS[1:]) | suite_file("dies"))
    errs = fix_with(released, "errs", "crash(dies);")
    report = audit()
    assert states(report) == {dies: "needs_pick", errs: "pick_does_not_fix"}
    assert "test_dies does not pass: SIGSEGV" in report.missing[1].reason


def test_no_feature_comes_along_with_a_pick(released, audit):
    feature = commit_feature(released, "shiny")
    released.commit(library_file("untested", "define(bits);", "new_type(INT3);"))
    dies, lax = fix_with(released, "dies", "use(shiny);"), fix_with(released, "lax", "use(bits);")
    errs = fix_with(released, "errs", "new_type(INT5);")
    report = audit()
    assert states(report) == {dies: "unbuildable", lax: "unbuildable", errs: None, feature: None}
    assert [each.commit for each in report.fixes] == [dies, lax]
    assert (report.picks, report.files()) == (None, {})


def test_a_pick_may_need_a_commit_from_before_since(released, audit):
    helper = released.commit(library_file("helper", "define(check);"))
    dies = fix_with(released, "dies", "use(check);")
    assert picked(audit(since=helper)) == [helper, dies]


def test_the_service_takes_an_audit_and_hands_out_its_files(released, serve):
    dies = commit_fix(released, "dies")
    api = serve()
    job = api.act("/jobs", kind="audit", options={"branch": "1.1"})["id"]
    (entry,) = api.report(job)["missing"]
    assert (entry["commit"], entry["kind"], entry["state"]) == (dies, "crash", "needs_pick")
    assert f"git cherry-pick -x -s {dies}\n" in api.get(f"/jobs/{job}/files/pick.sh").text
    assert api.post("/jobs", json={"kind": "audit", "options": {"branch": "-x"}}).is_client_error


def test_a_test_that_came_after_its_fix_brings_that_fix(released, audit):
    released.commit(library_file("before", "x();"))
    helper = released.commit(library_file("helper", "define(check);"))
    mender = released.commit(library_file("quiet", "use(check);", "guard(dies);"))
    released.commit(library_file("after", "x();"))
    test = released.commit(suite_file("dies"))
    assert "in an earlier commit" in audit(list_only=True).missing[0].reason
    assert picked(audit()) == [helper, mender, test]
