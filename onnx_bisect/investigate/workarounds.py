"""Ways around a failure that change the model, each tried on the release that fails."""

from collections.abc import Iterator, Sequence

from onnx_bisect.core.actions import family
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.answer import Workaround
from onnx_bisect.investigate.job import Job
from onnx_bisect.runners.rewriter import Rewriting, Rewritings, rewrite_request
from onnx_bisect.search.repeats import passing

STEP = "Trying workarounds"


def try_workarounds(
    job: Job, failing: RunRequest, expect: Sequence[str] = (), repeats: int = 1
) -> tuple[Workaround, ...]:
    """Rewrite the model in each way that applies. To work is to pass, `repeats` times over."""
    rewritten = job.evidence.need_one(rewrite_request(job.repro), STEP)
    rewritings = [each for each in Rewritings(**rewritten.answer).made if _fits(each, failing)]
    made = [each.repro for each in rewritings if each.repro]
    requests = [failing.model_copy(update={"repro": repro}) for repro in made]
    passes = passing(job.evidence, requests, repeats, STEP, expect)
    working = {repro for repro, ok in zip(made, passes, strict=True) if ok}
    return tuple(_rewritten(rewritings, working, bool(job.repro.facts.functions)))


def _fits(rewriting: Rewriting, failing: RunRequest) -> bool:
    """Doing the action's own work with another ONNX is no way around it."""
    is_inlining = rewriting.name == "inline"
    return {"inline": False, "convert": is_inlining}.get(family(failing.action), True)


def _rewritten(
    rewritings: Sequence[Rewriting], working: set[str], has_functions: bool
) -> Iterator[Workaround]:
    """What ONNX could not rewrite was never tried, so it is left out."""
    opsets = {each.name.removeprefix("opset-"): each for each in rewritings if each.repro}
    if inlined := opsets.pop("inline", None):
        works = inlined.repro in working
        how = "with onnx.inliner, of ONNX 1.15 or newer" if works else "first: it still fails"
        yield Workaround(
            name="inline",
            description=f"Inline the local functions {how}.",
            works=works,
            repro=inlined.repro if works else None,
        )
        if works:
            # Every converted model is an inlined one too, so it would prove nothing more.
            return
    convert = "Inline the local functions, and convert" if has_functions else "Convert"
    for opset, each in opsets.items():
        if each.repro in working:
            description = f"{convert} the model to opset {opset} with onnx.version_converter."
            yield Workaround(name="opset", description=description, works=True, repro=each.repro)
            return
    if opsets:
        description = f"{convert} the model to opset {' or '.join(opsets)}: it still fails."
        yield Workaround(name="opset", description=description, works=False)
