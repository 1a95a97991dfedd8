"""Which releases are called bad, on a runtime whose releases do what a test says."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.settings import Settings
from onnx_bisect.investigate.options import FindOptions
from tests.support.fake import released
from tests.support.fake_runtime import Runtime


@pytest.fixture
def find(repo, tmp_path):
    released(repo, "P|")

    def found(letters, plain=None, reference=None, cures=(), **options):
        workspace = Runtime(Settings(home=tmp_path / "home", repo=str(repo.save())))
        vars(workspace).update(letters=letters, plain=plain, reference=reference, cures=cures)
        options = FindOptions(releases_only=True, **options)
        found.workspace = workspace
        return complete(workspace, "find", workspace.store(), options)

    return found


def minors(report):
    return "".join(version.split(".")[1] for version in report.affected_runtimes)


ORT = "onnxruntime"


@pytest.mark.parametrize(
    ("letters", "how", "affected", "owner", "compared_with"),
    [
        pytest.param("AAA", {}, "", None, "releases", id="all agree"),
        pytest.param("AAA", {"reference": "B"}, "", None, "reference", id="the reference alone"),
        pytest.param("A", {"action": "ort-run"}, "", None, None, id="nothing to compare with"),
        pytest.param("ABBA", {}, "12", ORT, "releases", id="the outputs come back"),
        pytest.param("ABBA", {"reference": "B"}, "3", None, "releases", id="but the reference"),
        pytest.param("BBA", {"reference": "A"}, "01", ORT, "releases", id="fixed"),
        pytest.param("AAB", {"reference": "A"}, "2", None, "releases", id="changed, and disputed"),
        pytest.param("AAB", {"plain": "AAA"}, "2", ORT, "releases", id="at odds with itself"),
        pytest.param("BB", {"plain": "AA", "reference": "A"}, "01", ORT, "reference", id="always"),
        pytest.param("BB", {"plain": "AA"}, "01", None, "releases", id="always, with no witness"),
        pytest.param("BBA", {"baseline": "2.0.0"}, "2", ORT, "baseline", id="a baseline"),
        pytest.param("BABA", {"reference": "A"}, "2", ORT, "releases", id="the newest window"),
        pytest.param(
            "BABA", {"reference": "A", "runtime": "2.0.0"}, "0", ORT, "releases", id="a named one"
        ),
        pytest.param("A!AB", {}, "1", ORT, "releases", id="a mere change hides no crash"),
        pytest.param("AeAA", {"reference": "B"}, "1", ORT, "reference", id="nor does a dissent"),
        pytest.param("A!!e", {}, "12", ORT, None, id="a crash that became an error"),
        pytest.param("okAA", {}, "", None, "releases", id="releases that are too old"),
        pytest.param("AkA", {}, "1", ORT, "releases", id="a kernel that went missing"),
        pytest.param("ggg", {}, "", None, None, id="our inputs run nowhere"),
        pytest.param("AAg", {}, "2", None, "releases", id="our inputs are refused now"),
    ],
)
def test_the_bad_releases_and_their_owner(find, letters, how, affected, owner, compared_with):
    report = find(letters, **how)
    assert (minors(report), report.owner, report.compared_with) == (affected, owner, compared_with)
    assert ("A bug in" in report.headline) == (bool(owner) and compared_with != "baseline")
    if compared_with is None and not affected:
        assert "othing was compared" in report.headline and "passes" not in report.markdown()


def test_a_regression_names_its_release_its_commits_and_what_to_install(find):
    report = find("AABB", plain="AAAA")
    assert "a regression in 2.2.0" in report.headline and "no fix" not in report.headline
    assert (report.first_bad_runtime, report.last_good_runtime) == ("2.2.0", "2.1.0")
    assert "onnxruntime/compare/v2.1.0...v2.2.0" in report.markdown()
    assert report.workarounds[0].code == "pip install onnxruntime==2.1.0"


def test_a_release_that_is_too_old_is_an_answer(find):
    report = find("okAA", runtime="2.0.0")
    assert (report.status, minors(report), report.owner) == ("range", "01", None)
    assert report.workarounds[0].description == "Upgrade to ORT 2.2.0."


def test_releases_that_agree_bit_for_bit_share_one_comparison(find):
    find("AAAAAABBBBBB", baseline="2.0.0")
    assert sum(each.action == "compare" for each in find.workspace.performed) == 1


@pytest.mark.parametrize(
    ("cures", "alone", "smallest"),
    [
        ([{"Fuse"}, {"Layout"}], ("Layout", "Fuse"), ("Layout",)),
        ([{"Rules"}, {"Rule17"}], ("Rule17", "Rules"), ("Rule17",)),
        ([{"Idle3"}], ("Idle3",), ("Idle3",)),
        ([{"Fold", "Layout"}], (), ("Fold", "Layout")),
        ([{"Fuse", "Rule5", "Idle30"}], (), ("Fuse", "Rule5", "Idle30")),
        ([], (), ()),
    ],
)
def test_the_optimizers_that_cure(find, cures, alone, smallest):
    report = find("A!", plain="AA", cures=cures)
    assert (report.culprit_optimizers, report.culprit.cure) == (alone, smallest)
    assert report.culprit.place == "optimizer" and "kernel" not in report.markdown()


def test_a_baseline_must_run_the_model(find):
    with pytest.raises(BadInput, match=r"does not run the model.*such as 2\.1\.0"):
        find("!A", baseline="2.0.0")


def test_good_and_bad_name_onnx_and_are_never_ignored(find):
    with pytest.raises(BadInput, match=r"--baseline.*--runtime"):
        find("AB", good="2.0.0", bad="2.1.0")
    assert "had no effect" in find("AB", action="ort-run", good="1.1.0").notes[0]


def test_a_fault_of_the_runtime_is_found_without_sweeping_onnx(find, repo):
    repo.release("1.1.1", repo.tips["main"])
    assert find("AB", plain="AA").owner == ORT
    inferred = [each for each in find.workspace.performed if each.action == "infer"]
    assert [each.target.ref for each in inferred] == ["1.1.0"]
