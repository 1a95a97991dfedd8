"""One request on ONNX Runtime, be it a released wheel or a build of ours."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from onnx_bisect.builds.builds import LOG_FILE
from onnx_bisect.core.actions import RUNTIME_ACTIONS
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, Outcome, RunRequest
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.repro.repro import MODEL_FILE
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runtime.data import Data, data_of
from onnx_bisect.runtime.recipe import SCRIPTS
from onnx_bisect.runtime.requests import BUILD_ACTION, LEVELS
from onnx_bisect.runtime.targets import PACKAGE
from onnx_bisect.runtime.wording import TOO_NEW, plain
from onnx_bisect.sandbox.helpers import HelperFailed
from onnx_bisect.sandbox.reading import MAX_LOG, observe
from onnx_bisect.sandbox.sandbox import Finished, Sandbox

# Starts a probe with these arguments, in a folder, seeing what it may read and write.
Start = Callable[[Sequence[str | Path], Path, Sequence[Path], Sequence[Path]], Finished]


def on_wheel(bench: Bench, request: RunRequest) -> Observation:
    wheel = bench.wheels.get(PACKAGE, request.target.ref)
    probe: list[str | Path] = [wheel.python, "-S", SCRIPTS / "wheel_probe.py"]
    return _run(
        bench,
        request,
        lambda arguments, cwd, read, write: bench.sandbox.run(
            [*probe, *arguments],
            cwd=cwd,
            read=[*wheel.read, cwd, *read],
            write=write,
            env=wheel.env(BUILD_SCRIPTS),
        ),
    )


def on_build(bench: Bench, request: RunRequest) -> Observation:
    builds = bench.runtime_builds
    folder, record = builds.make(request.target, request.options.get("only", "").split())
    if record.error:
        log = (folder / LOG_FILE).read_text()[-MAX_LOG:]
        return Observation(outcome="unbuildable", stage="build", message=record.error, log=log)
    if request.action == BUILD_ACTION:
        return Observation(outcome="ok", stage="build")
    return _run(bench, request, partial(builds.run_probe, folder))


def _run(bench: Bench, request: RunRequest, start: Start) -> Observation:
    if request.action not in RUNTIME_ACTIONS:
        return Observation(outcome="not_applicable", message="ONNX Runtime has no such action.")
    repro, sandbox = bench.repros.get(request.repro), bench.sandbox
    arguments = [MODEL_FILE, request.options.get("optimization", LEVELS[-1])]

    def load() -> Observation:
        return _observed(start(arguments, repro.folder, (), ()), sandbox)

    def run(data: Data, outputs: Path) -> Observation:
        finished = start([*arguments, *data.files(outputs)], repro.folder, [data.folder], [outputs])
        seen = _observed(finished, sandbox)
        if seen.outcome == "ok" and (mismatch := data.mismatch(sandbox, outputs)):
            wrong = {"outcome": "wrong", "stage": "compare", "message": mismatch}
            seen = seen.model_copy(update=wrong)
        return seen.model_copy(update={"log": "\n".join([*data.about.notes(), seen.log]).strip()})

    if request.action == "ort-load":
        return load()
    try:
        with scratch_folder() as scratch:
            return run(data_of(sandbox, bench.settings.home, repro), scratch)
    except BadInput as error:
        outcome: Outcome = "tool_error" if isinstance(error, HelperFailed) else "not_applicable"
        unfed = Observation(outcome=outcome, stage="run", message=str(error))
        return unfed if (loaded := load()).outcome == "ok" else loaded


def _observed(finished: Finished, sandbox: Sandbox) -> Observation:
    seen = observe(finished, sandbox)
    if seen.outcome != "error" or not seen.message:
        return seen
    log = f"{seen.log}\n{seen.message}".strip()
    too_new = bool(TOO_NEW.search(seen.message))
    return seen.model_copy(update={"message": plain(seen.message), "log": log, "too_new": too_new})
