"""Block Kit messages. Users' text is escaped, and `verbatim` keeps Slack from linking it."""

from collections.abc import Iterator, Sequence

from slack_sdk.models.blocks import (
    Block,
    HeaderBlock,
    MarkdownTextObject,
    PlainTextObject,
    SectionBlock,
)

from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.runtimes.wording import cause, change_roles, commit_ranges, compared
from onnx_bisect.investigate.wording import failure_text
from onnx_bisect.jobs.backports.report import STATES, Branch
from onnx_bisect.jobs.find.result import FindResult
from service.db.tables import Json
from service.settings import ServiceSettings

# Slack's limits are 3,000 characters a section, 150 a header and 50 blocks a message.
SECTION, HEADER = 2900, 150
SHOWN_BRANCHES = 20
SHOWN_COMMITS = 3


def finding(
    settings: ServiceSettings, report: FindResult, branches: Sequence[Branch], trouble: str = ""
) -> Json:
    sections, answer = [escaped(report.headline)], report.answer
    if answer.symptom:
        sections.append(preformatted(failure_text(answer.symptom.seen, answer.expect)))
    if answer.fix:
        word = "Fixed by" if answer.fix.commit else "Fixed in"
        sections.append(f"*{word}* {_commit(answer.commits[answer.fix.after])}")
    sections += _in_the_runtime(answer)
    sections += [_branch(each) for each in branches[:SHOWN_BRANCHES]]
    if len(branches) > SHOWN_BRANCHES:
        sections.append(f"And {len(branches) - SHOWN_BRANCHES} more branches.")
    sections += [escaped(trouble)] if trouble else []
    sections.append(f"*To reproduce*\n{preformatted(report.command)}")
    title = "Solved" if answer.fix else "Found in ONNX Runtime"
    return _message(settings, f"{title}: {report.model}", report, sections)


def _in_the_runtime(answer: Answer) -> Iterator[str]:
    cures = [each for each in answer.workarounds if each.works and answer.comparison]
    links = [f"<{url}|{escaped(sentence)}>" for sentence, url in commit_ranges(answer)]
    for title, commits in map(change_roles, answer.runtime_changes):
        shown = [_commit(answer.commits[each]) for each in commits[:SHOWN_COMMITS]]
        yield "\n".join([f"*{title}*", *shown, *["…"] * (len(commits) > SHOWN_COMMITS)])
    for title, lines in (
        ("Cause", [*(escaped(each, 1000) for each in cause(answer)), *links]),
        ("Compared", [escaped(each, 900) for each in compared(answer)]),
    ):
        if lines:
            yield "\n".join([f"*{title}*", *lines])
    for cure in cures:
        code = f"\n{preformatted(cure.code, 1500)}" if cure.code else ""
        yield f"*For now* {escaped(cure.description, 1000)}{code}"


def lacking(settings: ServiceSettings, report: FindResult, branch: Branch) -> Json:
    title = f"{branch.branch} lacks the fix for {report.model}"
    return _message(settings, title, report, [escaped(report.headline), _branch(branch)])


def correction(settings: ServiceSettings, report: FindResult, reason: str) -> Json:
    sections = [f"This was marked as wrong: {escaped(report.headline, 1000)}", escaped(reason)]
    return _message(settings, f"Withdrawn: {report.model}", report, sections)


def restoration(settings: ServiceSettings, report: FindResult, reason: str) -> Json:
    said = f"This is no longer marked as wrong: {escaped(report.headline, 1000)}"
    return _message(settings, f"Stands again: {report.model}", report, [said, escaped(reason)])


def trial(settings: ServiceSettings) -> Json:
    link = settings.link("/")
    where = f"<{link}|the dashboard>" if link else "nothing, until ONNX_BISECT_PUBLIC_URL is set"
    return payload("onnx-bisect can reach this channel", [f"Its messages will link to {where}."])


def escaped(text: str, limit: int = SECTION) -> str:
    """The text escaped for Slack, and cut to `limit` but never inside an entity."""
    safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("`", "'")
    safe = safe.encode(errors="replace").decode()
    if len(safe) <= limit:
        return safe
    head, ampersand, tail = safe[: limit - 1].rpartition("&")
    return (head if ampersand and ";" not in tail else safe[: limit - 1]) + "…"


def preformatted(text: str, limit: int = SECTION) -> str:
    return f"```{escaped(text, limit)}```"


def _commit(commit: CommitInfo) -> str:
    name = f"<{commit.url}|{commit.label}>" if commit.url else f"`{commit.label}`"
    return name if commit.id == commit.label else f"{name} {escaped(commit.subject, 500)}"


def _branch(branch: Branch) -> str:
    runtimes = f" (in ORT {', '.join(branch.runtimes)})" if branch.runtimes else ""
    line = f"*{escaped(branch.branch, 200)}*{runtimes}: {STATES[branch.state]}"
    if branch.commands:
        line += f". {branch.warning}" if branch.warning else ""
        return f"{line}\n{preformatted(chr(10).join(branch.commands), 2000)}"
    return f"{line}. {escaped(branch.reason, 1000)}"


def _message(
    settings: ServiceSettings, title: str, report: FindResult, sections: list[str]
) -> Json:
    link = settings.link(f"/repros/{report.repro}")
    return payload(title, [*sections, *([f"<{link}|Open it in the dashboard>"] if link else [])])


def payload(title: str, sections: Sequence[str]) -> Json:
    heading = escaped(title, HEADER)
    blocks: list[Block] = [HeaderBlock(text=PlainTextObject(text=heading, emoji=False))]
    blocks += [SectionBlock(text=MarkdownTextObject(text=each, verbatim=True)) for each in sections]
    # `text` is what a notification shows.
    return {
        "text": heading,
        "blocks": [block.to_dict() for block in blocks],
        "unfurl_links": False,
    }
