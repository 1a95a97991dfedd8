"""The model inside a script: what it passed to the native call that failed.

A model can be reduced and triaged, and its builds are a fraction of a package's.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pydantic import ValidationError

from onnx_bisect.core.actions import Action, is_runtime
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.core.values import Value
from onnx_bisect.investigate.answer import CaughtModel
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.solution import Solution, holds
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.signature import same_failure


class Call(Value):
    """The `answer` of a script's run with the option `catch`."""

    repro: str
    # The nearest to the call comes first.
    actions: tuple[Action, ...]
    runtime: str | None = None


@dataclass(frozen=True)
class Caught:
    """A model that fails by itself as its script does."""

    model: Repro
    request: RunRequest
    seen: Observation
    # The native function that the script gave it to.
    function: str

    @property
    def action(self) -> str:
        return self.request.action

    @property
    def where(self) -> dict[str, str | None]:
        """The options that name what it fails on."""
        ref = self.request.target.ref
        return (
            {"runtime": ref, "bad": None, "good": None}
            if is_runtime(self.action)
            else {"runtime": None, "bad": ref}
        )

    @property
    def part(self) -> CaughtModel:
        return CaughtModel(repro=self.model.id, action=self.action, function=self.function)


def catch_model(job: Job, failing: RunRequest, failure: Observation) -> Caught | None:
    if not failure.native_call or failure.outcome == "timeout":
        return None
    catching = failing.model_copy(update={"options": {**failing.options, "catch": "1"}})
    seen = job.evidence.need_one(catching, "Catching the model of the call that fails")
    try:
        call = Call.model_validate(seen.answer)
    except ValidationError:
        return None
    model = job.workspace.repros.get(call.repro)
    for action in call.actions if same_failure(failure, seen) else ():
        if is_runtime(action):
            target = runtime_wheel(job.workspace.wheels, call.runtime)
        else:
            target = _for_model(job, failing.target, action, model)
        request = RunRequest(repro=model.id, action=action, target=target)
        alone = job.evidence.need_one(request, f"Trying {action} on that model alone")
        if fails_alike(failure, alone):
            return Caught(model, request, alone, failure.stage or "")
    return None


def fails_alike(in_script: Observation, alone: Observation) -> bool:
    """Whether a model's run has a script's failure, once all that is the script's is set aside."""
    message = in_script.message and in_script.message.removeprefix(f"{in_script.exception}: ")
    bare = {"exception": None, "traceback": (), "stage": alone.stage, "message": message}
    return same_failure(in_script.model_copy(update=bare), alone)


def by_caught_model(
    prober: Prober,
    caught: Caught,
    good: Target | None,
    solve: Callable[[Prober, list[Target]], Solution | None],
) -> Solution | None:
    """Solve the model, and believe that only if it holds for the script.

    `good` is the release on which the script's failure is gone. `solve` is given the model's
    prober, and the targets on which it fails and passes.
    """
    if is_runtime(caught.action):
        return None
    scope = scope_for(prober.job.workspace.settings, caught.action, caught.model)
    failure, witnesses = Failure(caught.seen), [caught.request.target]
    alone = replace(prober, repro=caught.model, action=caught.action, failure=failure, scope=scope)
    if good:
        request = caught.request.model_copy(update={"target": good})
        seen = prober.evidence.need_one(request, f"Trying that model on {good.label}")
        if not failure.is_good(seen):
            # The script makes another model there, so the fix is in what makes it.
            return None
        alone, witnesses = alone.with_good_end(seen), [*witnesses, good]
    found = solve(alone, witnesses)
    if not found or not found.boundary.confirmed:
        return None
    patched, boundary = found.patched, found.boundary
    script = replace(prober, flavour=patched.prober.flavour if patched else prober.flavour)
    if not holds(script, boundary.before, boundary.after, patched.patch if patched else None):
        return None
    if patched:
        # Our build knows the files and lines of the native stack, which a wheel does not.
        stack = patched.prober.failure.seen.stack or script.failure.seen.stack
        seen = script.failure.seen.model_copy(update={"stack": stack})
        script = replace(script, failure=replace(script.failure, seen=seen))
        patched = replace(patched, prober=script)
    note = "The commits were searched with that model. The answer was confirmed with the script."
    return replace(found, patched=patched, notes=(*found.notes, note))


def _for_model(job: Job, target: Target, action: str, model: Repro) -> Target:
    """The same ONNX as the script's target, built only as far as the model needs."""
    if not target.is_build:
        return target
    scope = scope_for(job.workspace.settings, action, model)
    return job.workspace.targets.build(target.ref, scope, target.patch, target.flavour)
