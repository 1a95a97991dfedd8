"""From what the searches found to the fields of a report."""

import re
from dataclasses import dataclass
from typing import Any

from onnx_bisect.find.chase import Chase
from onnx_bisect.find.commits import Boundary
from onnx_bisect.find.ends import Ends
from onnx_bisect.find.report import CommitInfo
from onnx_bisect.find.solution import Solution
from onnx_bisect.history.history import History
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.repeats import Rate
from onnx_bisect.search.signature import signature

Fields = dict[str, Any]
PULL_REQUEST = re.compile(r"\(#(\d+)\)\s*$")
MAX_DIFF = 200_000


@dataclass(frozen=True)
class Answer:
    chase: Chase
    solution: Solution | None
    origin: Boundary | None
    # Nothing newer is known to be free of the failure.
    is_open: bool
    notes: tuple[str, ...] = ()


def of_releases(ends: Ends) -> Fields:
    chased, swept = ends.chase.chased, ends.sweep
    return {
        "status": "range" if ends.first_good else "still_failing",
        "affected_releases": tuple(ends.window),
        "first_fixed_release": ends.first_good,
        "bad": ends.bad.target.ref,
        "failure": chased.failure,
        "signature": signature(chased.failure, chased.expect),
        "fixed_behaviour": chased.good_end and message_of(chased.good_end, chased.expect),
        "releases": swept.points(chased),
        "windows": swept.windows(),
        "notes": flakiness(ends.rate),
    }


def flakiness(rate: Rate) -> tuple[str, ...]:
    if not rate.is_flaky:
        return ()
    return (
        f"The failure is flaky: it showed in {rate.failures} of {rate.runs} runs. A pass was "
        f"believed only after {rate.repeats} runs.",
    )


def of_commits(answer: Answer) -> Fields:
    history, solution, origin = answer.chase.history, answer.solution, answer.origin
    fields: Fields = {"status": "still_failing" if answer.is_open else "range"}
    notes, named = [*answer.notes], []
    if solution:
        fields |= _of_fix(history, solution)
        found = solution.boundary
        named += [
            found.before,
            found.after,
            *found.candidates,
            *filter(None, [found.stops_failing]),
        ]
        patched = solution.patched
        notes += [*solution.notes, *found.notes, *(patched.notes if patched else ())]
    if origin:
        fields["introduced_commit"] = origin.commit
        fields["introduced_candidates"] = () if origin.commit else origin.candidates
        fields.setdefault("searched", origin.points)
        named += [origin.before, *origin.candidates]
        notes += origin.notes
    return fields | {"commits": describe(history, named), "notes": tuple(notes)}


def _of_fix(history: History, solution: Solution) -> Fields:
    found, patched = solution.boundary, solution.patched
    fields: Fields = {
        "status": "fixed" if found.commit else "range",
        "fix_commit": found.commit,
        "stops_failing_commit": found.stops_failing,
        "candidates": () if found.commit else found.candidates,
        "confirmed": found.confirmed,
        "before_fix": found.before,
        "after_fix": found.after,
        "searched": found.points,
        "duplicate_of": solution.duplicate_of,
    }
    if found.commit:
        diff = history.trees.diff(found.before, found.commit)
        readable = diff.encode(errors="replace").decode()
        fields["fix_diff"] = readable if len(diff) < MAX_DIFF else None
    if patched:
        built = patched.chase
        fields |= {"scope": built.scope, "flavour": built.flavour}
        if built.chased.failure.stack:
            # Our build knows files and lines, which a wheel does not.
            fields["failure"] = built.chased.failure
    if patched and patched.patch:
        fields |= {"patch": patched.patch, "patch_base": found.before}
        fields["patch_is_minimal"] = patched.is_minimal
    return fields


def describe(history: History, commits: list[str]) -> dict[str, CommitInfo]:
    described = {}
    site = history.web_url
    for commit in history.describe(list(dict.fromkeys(commits))):
        request = PULL_REQUEST.search(commit.subject)
        described[commit.id] = CommitInfo(
            id=commit.id,
            label=history.label(commit.id),
            subject=commit.subject,
            date=commit.date,
            url=site and f"{site}/commit/{commit.id}",
            pull_request=int(request[1]) if request else None,
            pull_request_url=f"{site}/pull/{request[1]}" if site and request else None,
            paths=commit.paths[:100],
        )
    return described


def merged(*parts: Fields) -> Fields:
    """Later parts win, but every note is kept."""
    notes = dict.fromkeys(note for part in parts for note in part.get("notes", ()))
    return {name: value for part in parts for name, value in part.items()} | {"notes": tuple(notes)}
