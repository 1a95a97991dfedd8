"""JUnit XML and GitHub's annotations."""

from xml.etree import ElementTree

from onnx_bisect.core.observation import Frame
from onnx_bisect.jobs.check.for_ci import MOST_ANNOTATIONS, annotations, junit
from onnx_bisect.jobs.check.report import CheckReport, Result

ODD = "a,b:c%\n::stop-commands::<x>\x00"


def report_of(*results):
    return CheckReport(base="1.1.0", at="main", results=results, headline="Nothing ran.")


def test_junit_counts_each_kind_and_keeps_text_as_text():
    report = report_of(
        Result(name=ODD, verdict="regressed", before="ok", after="crash", message=ODD),
        Result(name="torn", verdict="unknown"),
        Result(name="new", verdict="same", before="not_applicable", after="not_applicable"),
        Result(name="sound", verdict="same", before="ok", after="ok"),
    )
    (suite,) = ElementTree.fromstring(junit(report))
    counts = [suite.get(each) for each in ("tests", "failures", "errors", "skipped")]
    assert counts == ["4", "1", "1", "1"]
    assert suite[0].get("name") == suite[0][0].text == ODD.replace("\x00", "?")


def test_a_check_of_nothing_is_an_error_in_both():
    assert ElementTree.fromstring(junit(report_of()))[0].get("errors") == "1"
    assert list(annotations(report_of())) == ["::error title=onnx-bisect check::Nothing ran."]


def test_a_name_cannot_start_a_workflow_command():
    place = Frame(function="f", file="onnx/a.cc", line=7)
    result = Result(name=ODD, verdict="regressed", after="crash", message=ODD, place=place)
    (line,) = annotations(report_of(result))
    assert line.startswith("::error file=onnx/a.cc,line=7,title=a%2Cb%3Ac%25%0A%3A%3Astop")
    assert "\n" not in line


def test_what_github_would_drop_is_named_in_the_last_annotation():
    results = [Result(name=f"repro-{n:02}", verdict="regressed") for n in range(15)]
    lines = list(annotations(report_of(*results)))
    assert len(lines) == MOST_ANNOTATIONS
    assert all(each.name in "".join(lines) for each in results)
