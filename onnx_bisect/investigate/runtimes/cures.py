"""What a user of ONNX Runtime can do today. Each cure has been run."""

import re
from collections.abc import Iterator

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.answer import Workaround
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.investigate.runtimes.optimizers import without
from onnx_bisect.investigate.sweep import Sweep
from onnx_bisect.runners.rewriter import Rewritings, rewrite_request
from onnx_bisect.runtime.requests import LEVELS, at_level
from onnx_bisect.search.repeats import passing

STEP = "Trying workarounds"
LEVEL_NAMES = {
    "disable": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
}
# By the option of the action `rewrite` that each is for.
LIMITS = {
    "ir": re.compile(r"max supported IR version: (\d+)"),
    "opset": re.compile(r"support for domain ai\.onnx is till opset (\d+)"),
}


def other_releases(swept: Sweep, bad: str) -> Iterator[Workaround]:
    good = swept.having("ok")
    if later := [version for version in swept.after(bad) if version in good]:
        yield _installing("upgrade", f"Upgrade to ORT {later[0]}.", later[0])
    if earlier := [version for version in swept.before(bad) if version in good]:
        description = f"Pin ORT {earlier[-1]}, the newest earlier release without this failure."
        yield _installing("pin", description, earlier[-1])


def session_options(
    job: Job, failing: RunRequest, culprit: Culprit | None, repeats: int
) -> Iterator[Workaround]:
    if culprit and culprit.cure:
        (works,) = passing(job.evidence, [without(failing, culprit.cure)], repeats, STEP)
        but = "" if works else ": it loads then, but its run fails"
        yield Workaround(
            name="disabled_optimizers",
            description=f"Disable {' and '.join(culprit.cure)}{but}.",
            works=works,
            code=f"onnxruntime.InferenceSession(model, disabled_optimizers={list(culprit.cure)!r})"
            if works
            else None,
        )
    yield _lower_level(job, failing, repeats)


def older_model(job: Job, refused: RunRequest, seen: Observation) -> Iterator[Workaround]:
    """The model with the IR version and opset that a release takes. It names one at a time."""
    limits: dict[str, str] = {}
    while new := {
        name: found[1]
        for name, pattern in LIMITS.items()
        if name not in limits and (found := pattern.search(seen.message or ""))
    }:
        limits |= new
        rewritten = job.evidence.need_one(rewrite_request(job.repro, **limits), STEP)
        steps = {
            "opset": "convert the model to opset {} with onnx.version_converter",
            "ir": "set the model's ir_version to {}",
        }
        how = ", and ".join(
            text.format(limits[name]) for name, text in steps.items() if name in limits
        )
        how = how[0].upper() + how[1:]
        older = next(iter(Rewritings(**rewritten.answer).made), None)
        if not older or not older.repro:
            why = older.why_none if older else rewritten.message
            yield Workaround(name="older", description=f"{how}: that failed ({why}).", works=False)
            return
        seen = job.evidence.need_one(refused.model_copy(update={"repro": older.repro}), STEP)
        # Where our inputs do not suit the model, to load is all that can be asked.
        if seen.outcome in ("ok", "not_applicable"):
            yield Workaround(name="older", description=f"{how}.", works=True, repro=older.repro)
            return
    if limits:
        yield Workaround(name="older", description=f"{how}: it still fails.", works=False)


def _installing(name: str, description: str, version: str) -> Workaround:
    code = f"pip install onnxruntime=={version}"
    return Workaround(name=name, description=description, works=True, code=code)


def _lower_level(job: Job, failing: RunRequest, repeats: int) -> Workaround:
    for level, above in zip(LEVELS[-2::-1], LEVELS[::-1], strict=False):
        if passing(job.evidence, [at_level(failing, level)], repeats, STEP)[0]:
            name = LEVEL_NAMES[level]
            return Workaround(
                name="optimization",
                description=f"Set the session's graph optimisation level to {name}: it fails "
                f"from level '{above}' up.",
                works=True,
                code="options = onnxruntime.SessionOptions()\n"
                f"options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.{name}\n"
                "onnxruntime.InferenceSession(model, options)",
            )
    description = "Lower the graph optimisation level: it fails at every level."
    return Workaround(name="optimization", description=description, works=False)
