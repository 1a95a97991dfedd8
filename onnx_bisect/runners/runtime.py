"""One request on ONNX Runtime, be it a released wheel or a build of ours."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from onnx_bisect.builds.record import LOG_FILE
from onnx_bisect.core.actions import RUNTIME_ACTIONS
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.observation import Observation, Outcome, RunRequest, Target
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.repro.repro import MODEL_FILE
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runtime.cuts import cuts_of
from onnx_bisect.runtime.data import Data, data_of
from onnx_bisect.runtime.oracle import Oracle
from onnx_bisect.runtime.outputs import Outputs
from onnx_bisect.runtime.recipe import SCRIPTS
from onnx_bisect.runtime.requests import BUILD_ACTION, level_of, setup_of
from onnx_bisect.runtime.results import Drawing, answering
from onnx_bisect.runtime.targets import PACKAGE
from onnx_bisect.runtime.wording import TOO_NEW, plain
from onnx_bisect.sandbox.helpers import HelperFailed, call
from onnx_bisect.sandbox.reading import MAX_LOG, observe
from onnx_bisect.sandbox.sandbox import Finished, Sandbox

# Starts a probe with these arguments, in a folder, seeing what it may read and write.
Start = Callable[[Sequence[str | Path], Path, Sequence[Path], Sequence[Path]], Finished]
OPTIMIZED_FILE = "optimized.onnx"
MISSING_LOCALE = re.compile(r"Failed to construct locale with name: ?([A-Za-z][\w.@-]*)")
STAND_IN_LOCALE = Path("/usr/lib/locale/C.utf8")


def on_wheel(bench: Bench, request: RunRequest) -> Observation:
    setup = setup_of(request)
    with scratch_folder() as scratch:
        optimized = setup.draw and str(scratch / OPTIMIZED_FILE)
        # Sets that we made up must each fail alone, as they do once a user runs one of them.
        given = bench.repros.get(setup.fed_as or request.repro).folder.glob("test_data_set_*")
        session = {"disabled": setup.disabled, "optimized": optimized, "apart": len([*given]) < 2}
        seen = _run(bench, request, start_wheel(bench, request, session), scratch)
        missing = MISSING_LOCALE.search(seen.message or "")
        if missing and STAND_IN_LOCALE.is_dir():
            with scratch_folder() as locales:
                (locales / missing[1]).symlink_to(STAND_IN_LOCALE)
                start = start_wheel(bench, request, session, locales)
                seen = _run(bench, request, start, scratch)
            seen = answering(seen, missing_locale=missing[1])
    return _unless_locale_is_missing(seen)


def start_wheel(
    bench: Bench, request: RunRequest, session: Mapping[str, object], locales: Path | None = None
) -> Start:
    """`session` is explained in wheel_probe.py."""
    wheel = bench.wheels.get(PACKAGE, request.target.ref)
    probe: list[str | Path] = [wheel.python, "-S", SCRIPTS / "wheel_probe.py"]
    env = wheel.env(BUILD_SCRIPTS) | {"PROBE_SESSION": json.dumps(session)}
    return lambda arguments, cwd, read, write: bench.sandbox.run(
        [*probe, *arguments],
        cwd=cwd,
        read=[*wheel.read, cwd, *read, *filter(None, [locales])],
        write=write,
        env=env | ({"LOCPATH": f"{locales}:{STAND_IN_LOCALE.parent}"} if locales else {}),
    )


def on_build(bench: Bench, request: RunRequest) -> Observation:
    builds = bench.runtime_builds
    folder, record = builds.make(request.target, request.options.get("only", "").split())
    if record.error:
        log = (folder / LOG_FILE).read_text()[-MAX_LOG:]
        return Observation(outcome="unbuildable", stage="build", message=record.error, log=log)
    if request.action == BUILD_ACTION:
        return Observation(outcome="ok", stage="build")
    setup = setup_of(request)
    with scratch_folder() as scratch:
        optimized = setup.draw and str(scratch / OPTIMIZED_FILE)
        session = {"disabled": ";".join(setup.disabled), "optimized": optimized}
        start = start_build(bench, request.target, session)
        seen = _run(bench, request, start, scratch)
    return _unless_locale_is_missing(seen)


def start_build(bench: Bench, target: Target, session: Mapping[str, object]) -> Start:
    """`session` is explained in probe.cc."""
    env = {f"PROBE_{name.upper()}": str(value) for name, value in session.items() if value}
    return partial(bench.runtime_builds.run_probe, target, env=env)


def data_for(bench: Bench, request: RunRequest) -> Data:
    setup = setup_of(request)
    repro = bench.repros.get(setup.fed_as or request.repro)
    return data_of(bench.sandbox, bench.settings.home, repro, setup.wishes)


def _run(bench: Bench, request: RunRequest, start: Start, scratch: Path) -> Observation:
    if request.action not in RUNTIME_ACTIONS:
        return Observation(outcome="not_applicable", message="ONNX Runtime has no such action.")
    repro, setup = bench.repros.get(request.repro), setup_of(request)
    if setup.cut is None:
        return _on_model(bench, request, start, repro.folder / MODEL_FILE, scratch)
    cuts = cuts_of(bench.sandbox, bench.settings.home, repro)
    with cuts.model(setup.cut) as model:
        seen = _on_model(bench, request, start, model, scratch)
        if not setup.draw:
            return seen
        files = {"model": model, "optimized": scratch / OPTIMIZED_FILE}
        drawn = call(bench.sandbox, "onnx_bisect.runtime.drawer", files, scratch, [cuts.folder])
    return answering(seen, drawing=Drawing(**drawn))


def _on_model(
    bench: Bench, request: RunRequest, start: Start, model: Path, scratch: Path
) -> Observation:
    def probe(files: Sequence[Path] = (), read: Sequence[Path] = ()) -> Observation:
        finished = start([model.name, level_of(request), *files], model.parent, read, [scratch])
        return _observed(finished, bench.sandbox)

    if request.action == "ort-load":
        return probe()
    try:
        data = data_for(bench, request)
    except BadInput as error:
        outcome: Outcome = "tool_error" if isinstance(error, HelperFailed) else "not_applicable"
        unfed = Observation(outcome=outcome, stage="run", message=str(error))
        return unfed if (loaded := probe()).outcome == "ok" else loaded
    outputs = data.outputs_in(scratch)
    files = [file for pair in zip(data.inputs, outputs, strict=True) for file in pair]
    seen = answering(probe(files, [data.folder]), made_up=data.about.made_up)
    if seen.outcome != "ok":
        return seen
    about = data.about.model_dump(include={"inputs", "random", "is_all_random"})
    seen = answering(seen, **about, outputs=Outputs(bench.settings.home).keep(outputs))
    if not any(data.expected) or setup_of(request).cut:
        return seen
    found = data.differences(bench.sandbox, outputs, data.expected, scratch)
    return Oracle(repro=request.repro).judge(answering(seen, differences=found), found)


def _unless_locale_is_missing(seen: Observation) -> Observation:
    if missing := MISSING_LOCALE.search(seen.message or ""):
        raise MachineError(
            f"This machine lacks the locale {missing[1]}, which the model's StringNormalizer "
            f"needs. Install it (locale-gen {missing[1]}), and run this again."
        )
    return seen


def _observed(finished: Finished, sandbox: Sandbox) -> Observation:
    seen = observe(finished, sandbox)
    if seen.outcome != "error" or not seen.message:
        return seen
    log = f"{seen.log}\n{seen.message}".strip()
    too_new = bool(TOO_NEW.search(seen.message))
    return seen.model_copy(update={"message": plain(seen.message), "log": log, "too_new": too_new})
