"""The report of `check`. It names every repro."""

from onnx_bisect.core.markup import code, plain, table
from onnx_bisect.jobs.check.report import CheckReport, Result

MESSAGE_WIDTH = 400


def render(report: CheckReport) -> str:
    head = ["Repro", "Verdict", "Action", plain(report.base), plain(report.at), "Detail"]
    rows = [
        [
            code(each.name),
            report.word_for(each),
            each.action or "",
            *((outcome or "").replace("_", " ") for outcome in (each.before, each.after)),
            "" if each.verdict == "regressed" else code(each.message, MESSAGE_WIDTH // 4),
        ]
        for each in report.results
    ]
    regressions = "\n".join(map(_regression, report.having("regressed")))
    unknown = dict.fromkeys(each.message for each in report.having("unknown"))
    whole = [code(each, MESSAGE_WIDTH) for each in unknown if len(each) > MESSAGE_WIDTH // 4]
    return "\n\n".join(
        filter(None, [plain(report.headline), regressions, table(head, rows), *whole])
    )


def _regression(result: Result) -> str:
    cause, said = result.cause, code(result.message, MESSAGE_WIDTH)
    lines = [f"- {code(result.name)}, {result.outcomes}{': ' * bool(said)}{said}"]
    if cause:
        link = f" ([commit]({cause.commit.url}))" if cause.commit and cause.commit.url else ""
        lines.append(f"  - {plain(cause.text)}{link}")
    return "\n".join(lines)
