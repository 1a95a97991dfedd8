"""The ONNX commit behind a regression, on real repositories with the fake builder."""

import itertools

import pytest

from onnx_bisect.core.settings import Settings
from onnx_bisect.jobs.bump.markdown import render
from onnx_bisect.jobs.bump.origins import search
from tests.support.fake import INFER, code
from tests.support.fake_bump import BumpWorkspace, ending


@pytest.fixture
def bump(repo, tmp_path):
    """Bumps over these commits. The first is released as 1.1.0, and the last as 1.2.0."""

    def run(*changes, source=None, **options):
        commits = [repo.commit(each, f"Change {n} (#{n})") for n, each in enumerate(changes)]
        repo.release("1.1.0", commits[0])
        repo.release("1.2.0", commits[-1])
        settings = Settings(home=tmp_path / "home", repo=str(repo.save()), runtime_src=source)
        run.workspace = BumpWorkspace(settings)
        return run.workspace.bump(**options), commits

    return run


def docs(number):
    return {"docs/notes.md": str(number)}


def test_each_regression_names_its_own_commit(bump):
    report, commits = bump(
        ending(test_a="pass", test_b="pass", test_c="pass"),
        docs(1),
        ending(test_b="crash"),
        docs(2),
        ending(test_a="wrong_value"),
        docs(3),
    )
    found = {row.name: row.origin for row in report.in_group("regressed")}
    assert {name: (o.last_good.id, o.first_bad.id) for name, o in found.items()} == {
        "test_a": (commits[3], commits[4]),
        "test_b": (commits[1], commits[2]),
    }
    assert f"ONNX changed the test in commit `{commits[4][:9]}`, `Change 4 (#4)`." in render(report)


def test_a_commit_without_the_test_makes_a_range(bump):
    report, commits = bump(ending(test_a="pass"), ending(test_a=None), ending(test_a="crash"))
    assert report.tests[0].origin.untried == (commits[1][:9],)
    said = render(report)
    assert f"after `{commits[0][:9]}` and up to `{commits[2][:9]}`" in said
    assert "in commit" not in said


def test_the_search_can_be_left_out(bump):
    report, _ = bump(ending(test_a="pass"), ending(test_a="crash"), origins=False)
    assert (report.regressed, report.tests[0].origin) == (("test_a",), None)
    assert report.command.endswith("--no-origins")


def test_no_commit_is_named_where_none_has_the_failure(repo, tmp_path):
    broken = repo.commit(ending(test_a="crash"))
    ends = {
        "from_ref": repo.commit(ending(test_a="pass"), branch="old", parent=broken),
        "to_ref": repo.commit(docs(1)),
    }
    repo.release("1.1.0", broken)
    report = BumpWorkspace(Settings(home=tmp_path / "home", repo=str(repo.save()))).bump(**ends)
    assert (report.exit_status(), report.tests[0].origin) == (1, None)
    assert "No ONNX commit or package is named: " in render(report)


def test_with_the_runtimes_source_the_library_is_bisected(bump):
    steps = [{INFER: code(text)} for text in ("#error", "step(2);", "crash(all);", "crash(all); ")]
    start = {**ending(test_a="pass"), INFER: code()}
    report, commits = bump(start, *steps[:2], docs(1), *steps[2:], source="ort")
    origin = report.tests[0].origin
    assert (origin.through, origin.last_good.id, origin.first_bad.id) == ("library", *commits[3:5])
    assert "ONNX's library broke it in commit" in render(report)
    assert report.exports[0].options["runtime_src"] == "ORT_SOURCE"


def test_an_answer_always_has_a_run_on_each_side():
    for ends in itertools.product(("pass", "crash", None), repeat=5):
        steps = [[str(place)] for place in range(len(ends))]
        if found := search(steps, lambda at, ends=ends: ends[int(at)], "pass", "crash"):
            good, bad = int(found.last_good), int(found.first_bad)
            assert (ends[good], ends[bad]) == ("pass", "crash")
            assert found.untried == tuple(map(str, range(good + 1, bad)))
            assert not any(ends[good + 1 : bad])
        else:
            assert (ends[0], ends[-1]) != ("pass", "crash")
