"""Words and lines that the reports of several jobs use."""

from collections.abc import Sequence
from itertools import groupby

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.markup import plain
from onnx_bisect.core.observation import Observation
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.signature import shown_frames


def span(versions: Sequence[str]) -> str:
    if len(versions) <= 2:
        return " and ".join(versions)
    return f"{versions[0]} to {versions[-1]}"


OUTCOMES = {
    "ok": "passes",
    "crash": "crashes",
    "timeout": "hangs",
    "error": "error",
    "wrong": "wrong result",
    "not_applicable": "not applicable",
    "unbuildable": "does not build",
    "tool_error": "our probe failed",
    "skipped": "skipped",
}


def subject(action: str) -> str:
    """What passes or fails, in a sentence."""
    return "the script" if action == SCRIPT else action


def meaning(point: Point) -> str:
    what = point.detail or OUTCOMES.get(point.outcome or point.verdict or "", "not run")
    return f"{what} (this failure)" if point.verdict == "same" else what


def failing_level(level: str) -> str:
    if level == "disable":
        return "It fails even with graph optimisation turned off."
    return f"It fails from graph optimisation level '{level}' up."


def timeline(points: Sequence[Point]) -> list[tuple[str, str]]:
    """Stretches of releases that do alike, and what they do."""
    return [(span([p.label for p in run]), what) for what, run in groupby(points, meaning)]


def failure_text(seen: Observation, expect: Sequence[str] = ()) -> str:
    """What went wrong, and where in the code under test."""
    head = f"{seen.signal} in {seen.stage}" if seen.signal else None
    frames = [f"  {frame}" for frame in shown_frames(seen)]
    message = (message_of(seen, expect) or "")[:2000]
    return "\n".join(filter(None, [head, message, *frames])) or seen.outcome


def commit_line(commit: CommitInfo) -> str:
    name = f"[`{commit.label}`]({commit.url})" if commit.url else f"`{commit.label}`"
    subject = "" if commit.id == commit.label else f" {plain(commit.subject)}"
    return name + subject + (f" ({commit.date})" if commit.date else "")
