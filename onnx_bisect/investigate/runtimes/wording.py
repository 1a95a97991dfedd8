"""Lines on ONNX Runtime that the terminal, Markdown, Slack and the dashboard share."""

from collections.abc import Iterator

from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.runtime.results import GraphNode

COMPARE_URL = "https://github.com/microsoft/onnxruntime/compare/v{}...v{}"
INPUTS_FILE = "made-up-inputs.zip"


def commit_ranges(answer: Answer) -> Iterator[tuple[str, str]]:
    """Where the failure came and went, each with a link to ONNX Runtime's commits there."""
    swept = answer.runtime
    if not swept.affected or (answer.symptom and answer.symptom.seen.too_new):
        return
    if swept.last_good:
        came = swept.last_good, swept.affected[0]
        yield "It came between {} and {}".format(*came), COMPARE_URL.format(*came)
    if swept.first_fixed in [point.label for point in swept.points]:
        went = swept.affected[-1], swept.first_fixed
        yield "It went between {} and {}".format(*went), COMPARE_URL.format(*went)


def compared(answer: Answer) -> Iterator[str]:
    """What was compared with what, and on which inputs."""
    if not (comparison := answer.comparison):
        return
    yield comparison.account
    # A failure's own text has its deviation.
    if comparison.deviation and not answer.symptom:
        yield str(comparison.deviation)
    if comparison.made_up:
        saved = f" They are saved as {INPUTS_FILE}." if comparison.saved_inputs else ""
        yield f"{comparison.made_up}{saved}"


def cause(answer: Answer) -> Iterator[str]:
    if culprit := answer.culprit:
        yield culprit.because
        if culprit.node:
            yield f"It first shows at {culprit.node.title}."


def graphs(culprit: Culprit) -> Iterator[tuple[str, list[str]]]:
    """The culprit's surroundings before and after optimization: a title, and a line a node."""
    for title, nodes in (("In the model", culprit.before), (culprit.after_title, culprit.after)):
        if nodes:
            yield (
                title,
                [f"{'>' if node == culprit.node else ' '} {_short(node)}" for node in nodes],
            )


def _short(node: GraphNode) -> str:
    """Exporters name a value by its whole path in the network."""
    outputs, inputs = (
        ", ".join(name if len(name) <= 32 else f"{name[:8]}…{name[-23:]}" for name in names)
        for names in (node.outputs, node.inputs)
    )
    return f"{outputs} = {node.op_type}({inputs})"


def runtime_with_fix(answer: Answer) -> str | None:
    is_disputed = answer.comparison and answer.comparison.is_disputed
    if is_disputed or (answer.symptom and answer.symptom.seen.too_new and not answer.onnx.points):
        return None
    if answer.runtime.first_fixed:
        return f"First ONNX Runtime with the fix: {answer.runtime.first_fixed_text}"
    is_awaited = answer.onnx.first_fixed and answer.reaches_runtime
    return "No release of ONNX Runtime has the fix yet." if is_awaited else None
