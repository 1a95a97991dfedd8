"""The report of `check` in the forms that CI systems read."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from onnx_bisect.jobs.check.report import CheckReport, Result

# GitHub shows this many of each level for a step, and drops the rest in silence.
MOST_ANNOTATIONS = 10
NOT_IN_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
SUITE = "onnx-bisect check"


def junit(report: CheckReport) -> str:
    """A regression is a failure, and what could not be judged an error, as is an empty check."""
    results = report.results or [Result(name="repros", verdict="unknown", message=report.headline)]
    suite = ElementTree.Element("testsuite", name=SUITE, tests=str(len(results)))
    for result in results:
        names = {"classname": f"onnx-bisect.{result.origin}", "name": result.name}
        case = ElementTree.SubElement(suite, "testcase", names)
        said = f"{report.word_for(result)}: {result.outcomes}"
        tag = {"regressed": "failure", "unknown": "error"}.get(result.verdict)
        if tag or not result.applies:
            detail = ElementTree.SubElement(case, tag or "skipped", message=said)
            detail.text = _detail(result)
        else:
            ElementTree.SubElement(case, "system-out").text = f"{said}\n{_detail(result)}".strip()
    for count, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(count, str(len(suite.findall(f"*/{tag}"))))
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    text = NOT_IN_XML.sub("?", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def annotations(report: CheckReport) -> Iterator[str]:
    """GitHub's workflow commands, a line each."""
    if not report.results:
        yield _command("error", report.headline, title=SUITE)
    for level, results in (
        ("error", report.having("regressed")),
        ("warning", report.having("unknown")),
    ):
        shown = results if len(results) <= MOST_ANNOTATIONS else results[: MOST_ANNOTATIONS - 1]
        for each in shown:
            place = each.place.model_dump(include={"file", "line"}) if each.place else {}
            title = f"{each.name}: {report.word_for(each)}"
            yield _command(level, f"{each.outcomes}\n{_detail(each)}", **place, title=title)
        if rest := results[len(shown) :]:
            title = f"{len(rest)} more: {report.word_for(rest[0])}"
            yield _command(level, ", ".join(each.name for each in rest), title=title)


def _detail(result: Result) -> str:
    return f"{result.message}\n{result.cause.text}".strip() if result.cause else result.message


def _command(level: str, message: str, **properties: object) -> str:
    given = (f"{key}={_escaped(str(v), ':,')}" for key, v in properties.items() if v is not None)
    return f"::{level} {','.join(given)}::{_escaped(message.strip())}"


def _escaped(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda found: f"%{ord(found[0]):02X}", text)
