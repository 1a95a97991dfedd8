"""Lines on ONNX Runtime that the terminal, Markdown, Slack and the dashboard share."""

from collections.abc import Iterator

from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.runtime_parts import Culprit, RuntimeChange
from onnx_bisect.runtime.results import GraphNode
from onnx_bisect.search.signature import signature

COMPARE_URL = "https://github.com/microsoft/onnxruntime/compare/v{}...v{}"
INPUTS_FILE = "made-up-inputs.zip"
GUESSED = (
    "Other versions take the inputs that were made up, but those may be invalid all the same. "
    "Give --inputs to be sure."
)


def commit_ranges(answer: Answer) -> Iterator[tuple[str, str]]:
    """Where the failure came and went, each with a link to ONNX Runtime's commits there."""
    swept = answer.runtime
    if not swept.affected or (answer.symptom and answer.symptom.seen.too_new):
        return
    named = {change.role for change in answer.runtime_changes}
    if swept.last_good and "cause" not in named:
        came = swept.last_good, swept.affected[0]
        yield "It came between {} and {}".format(*came), COMPARE_URL.format(*came)
    if swept.first_fixed in [point.label for point in swept.points] and "fix" not in named:
        went = swept.affected[-1], swept.first_fixed
        yield "It went between {} and {}".format(*went), COMPARE_URL.format(*went)


def change_roles(change: RuntimeChange) -> tuple[str, tuple[str, ...]]:
    """A title for the commits that a change names, and those commits."""
    if change.commit:
        title = "Fixed in ORT by" if change.role == "fix" else "Brought into ORT by"
        return title, (change.commit,)
    return (
        f"The {change.role} in ORT is {'one of' if change.candidates[1:] else 'likely'}",
        change.candidates,
    )


def confirmations(answer: Answer) -> Iterator[str]:
    for change in answer.runtime_changes:
        before, after = answer.label(change.before), answer.label(change.after)
        bad, good = (before, after) if change.role == "fix" else (after, before)
        if change.commit:
            yield f"Confirmed on builds of both sides: ORT {bad} fails, and ORT {good} does not."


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


def does(seen: Observation) -> str:
    if seen.outcome == "ok":
        return "passes"
    if seen.outcome == "unbuildable":
        return f"does not build ({seen.message})"
    return f"gives {signature(seen) or seen.outcome}"
