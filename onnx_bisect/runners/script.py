"""One run of a script, against any importable ONNX."""

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from onnx_bisect.builds.extras import Unsolvable, extra_packages
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.repro.known import admit
from onnx_bisect.repro.repro import CAUGHT_FILE, Script
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.script_report import ENTERED, Layout, read_run, written_by_script
from onnx_bisect.runtime.targets import PACKAGE, runtime_wheel

# A script may print much more than a probe does, and no result is read from it.
OUTPUT_BYTES = 1 << 30


@dataclass(frozen=True)
class Program:
    """A script, the folder of its files, and what else it may see: nothing, unless it is ours."""

    script: Script
    files: Path
    read: tuple[Path, ...] = ()
    write: tuple[Path, ...] = ()


def run_script(bench: Bench, request: RunRequest, package: Wheel) -> Observation:
    """The request's options:

    - `trace` lists the lines of ONNX that ran;
    - `catch` stores the model of the native call that failed, and names it in `answer`;
    - `runtime` is the release of ONNX Runtime, for a script that imports it;
    - `dependencies` is a release of ONNX, whose numpy and protobuf replace those of `package`.
    """
    admit(bench.sandbox, repro := bench.repros.get(request.repro))
    if not repro.script:
        raise BadInput(f"{repro.name!r} is a model, and the action `script` needs a script.")
    return run_program(bench, request, package, Program(repro.script, repro.files))


def run_program(bench: Bench, request: RunRequest, package: Wheel, program: Program) -> Observation:
    script, options = program.script, request.options
    if "dependencies" in options:
        other = bench.wheels.get("onnx", options["dependencies"])
        if other.python != package.python:
            return Observation(outcome="not_applicable", message="Those need another Python.")
        package = replace(package, dependencies=other.dependencies)
    try:
        runtime, sites = _companions(bench, script, package, options.get("runtime"))
    except Unsolvable as why:
        message = f"The script's packages cannot be installed here. {why}"
        return Observation(outcome="not_applicable", stage="install", message=message)

    with scratch_folder() as folder:
        scratch = folder.resolve()
        layout = Layout(script, scratch, package.folder, runtime)
        shutil.copytree(program.files, layout.files)
        layout.results.mkdir()
        limits = replace(bench.sandbox.run_limits, output_bytes=OUTPUT_BYTES)
        task = {
            "program": layout.files / script.program,
            "test": script.test,
            "onnx": package.folder,
            "files": layout.files,
            "sites": sites,
            "seconds": limits.seconds,
            "trace": "trace" in options,
            "catch": "catch" in options,
        }
        (layout.results / "task.json").write_text(json.dumps(task, default=str))
        env = package.env(BUILD_SCRIPTS)
        first, _, rest = env["PYTHONPATH"].partition(":")
        env["PYTHONPATH"] = ":".join([first, *map(str, sites), rest])
        if "trace" in options:
            env["PROBE_TRACE"] = str(layout.results / ENTERED)
        finished = bench.sandbox.run(
            [package.python, "-S", "-u", "-m", "script_probe"],
            cwd=layout.results,
            read=[*package.read, *sites, *program.read],
            write=[scratch, *program.write],
            env=env,
            limits=limits,
        )
        seen = read_run(finished, bench.sandbox, layout)
        return (
            _with_caught(bench, seen, layout, options.get("runtime"))
            if "catch" in options
            else seen
        )


def _companions(
    bench: Bench, script: Script, package: Wheel, version: str | None
) -> tuple[Path | None, list[Path]]:
    """ONNX Runtime's folder, and all that goes before ONNX's own dependencies on the path."""
    runtime, sites = None, []
    if script.uses_runtime:
        version = runtime_wheel(bench.wheels, version).ref
        wheel = bench.wheels.get(PACKAGE, version, whole=script.uses_runtime_tools)
        if wheel.python != package.python:
            raise Unsolvable(f"ONNX Runtime {version} and this ONNX need different Pythons.")
        runtime, sites = wheel.folder, [wheel.folder]
        # What was built for numpy 2 runs with numpy 1, and not the other way round.
        if any(wheel.dependencies.glob("numpy-1.*")):
            sites.append(wheel.dependencies)
    if script.requirements:
        base = replace(package, dependencies=sites[1]) if sites[1:] else package
        if extras := extra_packages(bench.wheels, bench.sandbox, base, script.requirements):
            sites.insert(0, extras)
    return runtime, sites


def _with_caught(
    bench: Bench, seen: Observation, layout: Layout, runtime: str | None
) -> Observation:
    folder = layout.results / "caught"
    try:
        call = json.loads(written_by_script(folder / "call.json", layout))
        model, inputs = Path(call["model"]), folder / "inputs.npz"
        actions = [str(each) for each in call["actions"]]
        if not seen.native_call or not layout.holds(model):
            return seen
        # Resolved, since `add` follows a link as it would a user's.
        fed = inputs.resolve() if layout.holds(inputs) else None
        caught = bench.repros.add(model.resolve(), fed, CAUGHT_FILE)
    except (ValueError, KeyError, TypeError, BadInput):
        return seen
    if caught.script:
        return seen
    bench.repros.publish(caught)
    answer = {"repro": caught.id, "actions": actions, "runtime": runtime}
    return seen.model_copy(update={"answer": answer})
