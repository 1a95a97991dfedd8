"""The screen of `find`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from onnx_bisect.cli.printable import without_backticks
from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, line
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.actions import SCRIPT, is_runtime
from onnx_bisect.core.versions import VERSION_LIKE, is_wheel_file
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.runtimes.wording import (
    cause,
    change_roles,
    commit_ranges,
    compared,
    graphs,
    runtime_with_fix,
)
from onnx_bisect.jobs.find.markdown import certainty, named_commits
from onnx_bisect.runtime.options import ComparingOptions

COLOURS = {"fixed": "green", "range": "green", "still_failing": "red", "not_reproduced": "yellow"}
SHOWN_NODES = 4
INSTALLS = ("upgrade", "pin")


def draw(page: Page, report: FindReport, session: Session) -> Next:
    result = report.result
    answer = result.answer
    page.verdict(result.headline, COLOURS[answer.status])
    page.add("ONNX", parts.strip(answer.onnx.points), least=3)
    page.add("ORT", parts.strip(answer.runtime.points), least=3)
    page.add("Commit", _runtime_commits(answer), least=2)
    is_bump = answer.runtime_changes and named_commits(answer)
    page.add("In ONNX" if is_bump else "Fix", _fix(answer), least=2)
    if answer.symptom:
        page.add("Failure", parts.failure(answer.symptom.seen, answer.expect, page.width), least=3)
    page.add("Cause", cause(answer), least=2)
    sides = graphs(answer.culprit) if answer.culprit else ()
    for label, (title, rows) in zip(("Model", "Session"), sides, strict=False):
        page.add(label, _graph(rows, title if label == "Session" else ""), least=2)
    if patch := answer.patch:
        page.add("Patch", parts.patch(patch.text), least=5)
    elif answer.fix and answer.fix.diff:
        page.add("Commit", parts.patch(answer.fix.diff), least=5)
    elif answer.runtime_changes and not answer.runtime_changes[0].bump:
        page.add("Change", parts.patch(answer.runtime_changes[0].diff or ""), least=4)
    page.add("For now", _cures(answer), least=3)
    page.add("Compared", compared(answer), least=2)
    page.add("Evidence", map(without_backticks, certainty(result)), least=2)
    return _next(answer, session)


def _runtime_commits(answer: Answer) -> Iterator[Text]:
    for title, commits in map(change_roles, answer.runtime_changes):
        yield line(f"{title} ") + line(", ").join(parts.commit(answer.commits[c]) for c in commits)


def _fix(answer: Answer) -> Iterator[Text]:
    fix = answer.fix
    for title, commits in named_commits(answer):
        shown = [parts.commit(answer.commits[each]) for each in commits]
        if fix and commits == (fix.before,) and fix.candidates:
            # The evidence names the last failing commit too.
            continue
        yield line(f"{title} ") + line(", ").join(shown)
    if answer.symptom and answer.symptom.once_fixed:
        yield line(f"Once fixed, it says: {answer.symptom.once_fixed}")
    if sentence := runtime_with_fix(answer):
        yield line(sentence)
    yield from (line(url) for _, url in commit_ranges(answer))


def _graph(rows: Sequence[str], title: str) -> Iterator[Text]:
    """The last few nodes. The whole report has more."""
    for row in rows[-SHOWN_NODES:]:
        yield line((row, "bold red" if row.startswith(">") else ""), crop=True)
    yield line((title, "dim"), crop=True)


def _cures(answer: Answer) -> Iterator[Text]:
    """Those that do not help, and code of several lines, are left to the whole report."""
    for each in answer.workarounds:
        if each.works and each.code and "\n" not in each.code:
            yield line((each.code, "cyan"), (f"  # {each.name}" * (each.name in INSTALLS), "dim"))
        elif each.works:
            yield line(each.description)


def _next(answer: Answer, session: Session) -> Next:
    comparing = session.typed(*ComparingOptions.model_fields)
    comparison, swept = answer.comparison, answer.runtime
    if answer.symptom and answer.symptom.seen.too_new and swept.first_fixed:
        question = "Does the first release that takes it run it right?"
        return session.next(question, "run", runtime=swept.first_fixed, **comparing)
    if comparison and comparison.made_up and answer.status == "not_reproduced":
        question = "Does it fail on your own inputs? Save them with numpy.savez."
        own = session.on(session.request.model, Path("inputs.npz"))
        return own.next(question, "find", action="ort-run", **session.typed("runtime", "baseline"))
    is_between_commits = answer.runtime_changes and not swept.points
    if is_between_commits or any(map(_is_commit, session.typed("runtime", "baseline").values())):
        # Triage and reduce take only releases.
        trusted = session.typed("baseline") if comparison and comparison.source else {}
        asked = {"action": answer.action, "runtime": "HEAD", **trusted, **comparing}
        return session.next("Does the repository's HEAD have the failure?", "run", **asked)
    if answer.action == SCRIPT and (following := _next_for_script(answer, session)):
        return following
    if answer.owner in ("model", "inputs") or answer.status == "not_reproduced":
        question = "What does each layer of ONNX and ONNX Runtime say?"
        return session.next(question, "triage", **session.typed("runtime"), **comparing)
    asked = {"action": answer.action, **session.typed()}
    may_bisect = answer.onnx.affected and "onnxruntime" not in answer.depends_on
    if asked.pop("releases_only", None) and may_bisect:
        is_fixed = answer.onnx.first_fixed or answer.onnx.first_fixed_among
        question = "Which change fixed it?" if is_fixed else "Is it fixed on main?"
        return session.next(question, "find", **asked)
    same = {"action": answer.action, **session.typed("expect", "bad", "flavour", "runtime")}
    if answer.fix and answer.fix.confirmed and not is_runtime(answer.onnx_action or answer.action):
        same.pop("runtime", None)
        question = "Which release branches still need the fix?"
        return session.next(question, "backports", **same, **session.typed("skip"))
    question = "What is the smallest model that shows it, for a bug report?"
    same |= session.typed("baseline") | comparing
    if is_runtime(answer.action):
        same.pop("bad", None)
    return session.next(question, "reduce", **same, output="reduced/")


def _is_commit(ref: object) -> bool:
    is_release = VERSION_LIKE.fullmatch(str(ref)) and not str(ref).startswith("rel-")
    return not (is_release or is_wheel_file(str(ref)))


def _next_for_script(answer: Answer, session: Session) -> Next | None:
    """Where what follows for a model would not do: triage and reduce need one."""
    typed = session.typed()
    if answer.script_fault:
        return session.next("What does it show, once that is corrected?", "find", **typed)
    is_in_onnx = answer.onnx.affected and "onnxruntime" not in answer.depends_on
    goes_on = (typed.get("releases_only") and is_in_onnx) or (answer.fix and answer.fix.confirmed)
    if goes_on or answer.caught:
        return None
    at = next(reversed(answer.onnx.affected), answer.bad)
    runtime = next(reversed(answer.runtime.affected), typed.get("runtime"))
    return session.next("How does it end on one release?", "run", at=at, runtime=runtime)
