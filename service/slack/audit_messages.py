"""The Block Kit message that lists what audits have found."""

from collections import Counter
from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from onnx_bisect.jobs.audit.report import KINDS, Missing
from service.db.tables import Candidate, Json
from service.results.audited import Lack
from service.settings import ServiceSettings
from service.slack.messages import escaped, payload

# With a heading and a link for each branch, these stay within Slack's 50 blocks a message.
SHOWN_BRANCHES, SHOWN_FIXES = 6, 5


def lacking(settings: ServiceSettings, rows: Sequence[Candidate]) -> Json:
    by_branch: dict[str, list[Missing]] = {}
    for lack in (Lack.model_validate(row.detail) for row in rows):
        by_branch.setdefault(lack.branch, []).append(lack.fix)
    sections = [
        section
        for branch, fixes in list(by_branch.items())[:SHOWN_BRANCHES]
        for section in _branch(settings, branch, fixes)
    ]
    if rest := list(by_branch)[SHOWN_BRANCHES:]:
        sections.append(escaped(f"There is news of {', '.join(rest)} too."))
    verb = "lacks" if len(by_branch) == 1 else "lack"
    what = "fixes" if len(by_branch) > 1 or len(rows) > 1 else "a fix"
    if all(row.kind == "crash" for row in rows):
        what = "fixes for crashes" if what == "fixes" else "the fix for a crash"
    return payload(f"Audit: {', '.join(by_branch)} {verb} {what}", sections)


def _branch(settings: ServiceSettings, branch: str, fixes: Sequence[Missing]) -> Iterator[str]:
    counts = Counter(each.kind for each in fixes)
    tally = ", ".join(f"{n} {KINDS[kind][n > 1]}" for kind in KINDS if (n := counts[kind]))
    yield f"*{escaped(branch, 200)}*, newly found: {tally}"
    gravest = sorted(fixes, key=lambda each: list(KINDS).index(each.kind))
    yield from map(_fix, gravest[:SHOWN_FIXES])
    last = [f"And {len(fixes) - SHOWN_FIXES} more."] if len(fixes) > SHOWN_FIXES else []
    if link := settings.link(f"/readiness?{urlencode({'branch': branch})}"):
        last.append(f"<{link}|Decide in the dashboard>")
    if last:
        yield " ".join(last)


def _fix(fix: Missing) -> str:
    name = f"<{fix.url}|{fix.label}>" if fix.url else f"`{fix.label}`"
    title = f"{name} {escaped(fix.subject, 300)}" if fix.commit else f"fixed in {name}"
    state = f" ({fix.standing})" if fix.state else ""
    test = fix.failures[0]
    return (
        f"*{KINDS[fix.kind][0].capitalize()}*: {title}{state}\n"
        f"`{escaped(test.name, 200)}` on the branch: {escaped(test.evidence, 500)}"
    )
