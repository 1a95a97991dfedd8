"""Names, and the placing of faults, without a browser."""

import pytest

from service.dashboard import labels
from service.dashboard.forms import WHOLE, Form, local_path, typed_options
from service.db.tables import JobRow, ReproRow
from service.results.lines import is_same_place


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Name another --bad.", "Name another “Fails at”."),
        ("--introduced finds it.", "“Also find where it began” finds it."),
        ("Give --repo a git repository.", "Give the service's ONNX_BISECT_REPO a git repository."),
        ("Give --runtime-src PATH or URL[@REF], or set X.", "Set X."),
        (
            "clang --sysroot=/x, a--bad and --unheard-of",
            "clang --sysroot=/x, a--bad and --unheard-of",
        ),
    ],
)
def test_flags_become_the_names_of_fields(said, shown):
    assert labels.without_flags(said) == shown


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("model.onnx", "model-7.onnx"),
        ("bert.v1.2.tar.gz", "bert.v1.2-7.onnx"),
        ("model.reduced.onnx", "model.reduced-7.onnx"),
        ("../a/.onnxtxt", "model-7.onnx"),
    ],
)
def test_a_model_is_saved_under_its_own_name_and_number(name, saved):
    assert labels.model_file_name(ReproRow(name=name, number=7, facts={})) == saved


def test_commands_name_a_patch_as_it_is_saved():
    commands = "git switch -c backport-1.17 v1.17.0\ngit am 1.17.patch"
    shown = labels.with_saved_names(commands, 9, ["1.17.patch", "1.17.pr.md"])
    assert shown == "git switch -c backport-1.17 v1.17.0\ngit am 1.17-job9.patch"


def test_a_bump_is_named_by_all_that_it_was_asked():
    options = {"from_ref": "1.16", "to_ref": "main", "runtime": "1.20", "filters": "{}"}
    job = JobRow(kind="bump", options={**options, "operators": ["Conv"]})
    asked = "ONNX 1.16 → main on ONNX Runtime 1.20; with filters; operators Conv"
    assert labels.question_of(job) == asked


@pytest.mark.parametrize(
    ("message", "field"),
    [
        ("--good 1.2.0 has the failure too.", "good"),
        ("There is no 1.2.0. The nearest is 1.1.0.", "good"),
        ("No branch is called 'main'.", "bad"),
        ("The main thing failed. Give --skip.", WHOLE),
    ],
)
def test_a_message_is_placed_at_the_field_that_it_names(message, field):
    typed = {"bad": "main", "good": "1.2.0", "skip": ""}
    assert list(Form.refused("/", typed, {WHOLE: message}).faults) == [field]


def test_the_form_of_a_job_asks_for_the_same_job():
    options = {"expect": ["valid", "no-op:If"], "bad": "1.2.0", "introduced": True}
    typed = Form.of_job(JobRow(options=options, state="done")).typed
    assert typed_options("find", typed) == {**options, "introduced": "true"}


def test_only_paths_of_this_site_are_followed():
    assert local_path("/jobs/1?a=%20") == "/jobs/1?a=%20"
    for path in ("//x.invalid", "/\\x.invalid", "/\t/x.invalid", "http://x.invalid", "", None):
        assert local_path(path) is None


def test_a_release_is_another_place_than_the_tip_of_its_line():
    assert is_same_place("1.17.0", "v1.17.0")
    assert not is_same_place("1.17.0", "1.17")
    assert not is_same_place("main", "other")
