"""Templates, and the headers of every page. Jinja escapes everything that it is given."""

from datetime import datetime
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from pydantic import ByteSize

from onnx_bisect.core.actions import ONNX_ACTIONS, RUNTIME_ACTIONS
from onnx_bisect.core.markup import counted
from onnx_bisect.investigate.wording import meaning
from onnx_bisect.jobs.backports.report import STATES
from onnx_bisect.kinds import markdown
from service.api.guard import path_and_query
from service.columns import utc_now
from service.dashboard import csrf, labels
from service.dashboard.forms import Form
from service.db.errors import NO_CHARACTER

# For a report's sentences. It escapes HTML, and takes no link that runs a script.
INLINE = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "link"])
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# Each state is a tone and a sign, so that nothing is told by colour alone.
TONES = {
    "bad": "same crash timeout failed needs_pick fails regressed missing",
    "good": "pass ok done already_fixed not_affected fixed built sent",
    "warn": "other error wrong wrong_result missing_check differs conflict pick_does_not_fix "
    "still_failing",
    "busy": "queued running pending",
}
SIGNS = {"bad": "✕", "good": "✓", "warn": "!", "busy": "…", "plain": "\N{EN DASH}"}
WORDS = {
    **STATES,
    "wrong": "wrong result",
    "tool_error": "our probe failed",
    "fails": "its tests fail",
}
TONE_OF = {state: tone for tone, states in TONES.items() for state in states.split()}


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    token = getattr(request.state, "token", None)
    is_open = not getattr(request.state, "needs_token", True)
    shared = {
        "path": request.url.path,
        "here": path_and_query(request),
        "refused": getattr(request.state, "refused", Form()),
        "token": token,
        "may_write": is_open or bool(token and token.scope != "read"),
        "csrf": csrf.value_for(request),
    }
    html = TEMPLATES.get_template(template).render({**shared, **values})
    return HTMLResponse(NO_CHARACTER.sub("\ufffd", html), status, HEADERS)


def see(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def _ago(moment: datetime) -> str:
    seconds = max(int((utc_now() - moment).total_seconds()), 0)
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(seconds // length, unit)} ago"
    return "just now"


def _diff_line(line: str) -> str:
    if line.startswith(("diff ", "index ", "--- ", "+++ ", "@@")):
        return "meta"
    return {"+": "added", "-": "removed"}.get(line[:1], "same")


TEMPLATES = Environment(
    loader=PackageLoader("service.dashboard"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals |= {
    "ACTIONS": (*ONNX_ACTIONS, "convert:18", *RUNTIME_ACTIONS),
    "Form": Form,
    "job_file_name": labels.job_file_name,
}
TEMPLATES.filters |= {
    "field_label": labels.field_label,
    "job_title": labels.job_title,
    "model_title": labels.model_title,
    "operators": labels.operators_of,
    "prose": labels.without_flags,
    "question": labels.question_of,
    "ago": _ago,
    "counted": counted,
    "diff_line": _diff_line,
    "inline_markdown": INLINE.render,
    "markdown": markdown,
    "meaning": meaning,
    "sign": lambda state: SIGNS[TONE_OF.get(state, "plain")],
    "size": lambda size: ByteSize(size).human_readable(separator=" "),
    "tone": lambda state: TONE_OF.get(state, "plain"),
    "with_saved_names": labels.with_saved_names,
    "words": lambda state: WORDS.get(state, state.replace("_", " ")),
}
