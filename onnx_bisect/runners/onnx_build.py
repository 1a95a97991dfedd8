"""One request on a build of ONNX's C++, through our probe."""

import re
from pathlib import Path

from onnx_bisect.builds.recipe import REGISTRATION, Sources
from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.core.folders import is_plain_file
from onnx_bisect.core.observation import AS_SLIM, Frame, Observation, RunRequest, Scope, Target
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.onnx import call_of, with_result
from onnx_bisect.sandbox.reading import MAX_LOG, observe
from onnx_bisect.sandbox.stack import symbolize

TRACE = "trace"
PLACE = re.compile(r"(onnx/[\w/.-]+):(\d+)")


def run(bench: Bench, request: RunRequest) -> Observation:
    """With the option `trace`, it also lists the functions that the build entered."""
    return with_result(bench, request, _on_build)


def _on_build(bench: Bench, request: RunRequest, repro: Repro, scratch: Path) -> Observation:
    if slim := request.options.get(AS_SLIM):
        seen = _on_probe(bench, request, repro, scratch, Scope.model_validate_json(slim))
        if seen.outcome != "tool_error":
            return seen
    seen, scope = _on_probe(bench, request, repro, scratch), request.target.scope
    if not scope or scope.operators is None or not _may_be_slicing(bench, request.target, seen):
        return seen
    # The file that failed goes first, so that a real error shows again at once.
    failed = tuple(place[0] for place in PLACE.findall(seen.message or "")[:1])
    wider = scope.model_copy(update={"operators": None, "changed": scope.changed + failed})
    return seen.model_copy(update={"wider_scope": wider})


def _may_be_slicing(bench: Bench, target: Target, seen: Observation) -> bool:
    """Whether leaving operators out, and not the commit, may be what went wrong."""
    if seen.outcome != "unbuildable":
        return seen.outcome == "tool_error"
    if target.patch:
        try:
            bench.builds.probe(bench.targets.build(target.ref, target.scope, "", target.flavour))
        except Unbuildable:
            return True
        return False
    sliced = bench.builds.sources(target.ref, "", target.scope).origins
    place = PLACE.search(seen.message or "")
    return (
        not place or place[1] in sliced or REGISTRATION in seen.log or "operator_sets" in place[1]
    )


def _on_probe(
    bench: Bench, request: RunRequest, repro: Repro, scratch: Path, like: Scope | None = None
) -> Observation:
    """With `like`, a whole build registers only the operators that this slim one would have."""
    target = request.target
    sources = bench.builds.sources(target.ref, target.patch, target.scope)
    try:
        probe = bench.builds.probe(target)
    except Unbuildable as failure:
        message, log = (_whole_file_lines(t, sources) for t in (str(failure), failure.log))
        return Observation(
            outcome="unbuildable", stage="build", message=message, log=log[-MAX_LOG:]
        )
    if fault := bench.builds.self_test(target):
        message = f"It compiles, but a known-good model fails on it: {fault}"
        return Observation(outcome="tool_error", stage="self-test", message=message)
    arguments, env = call_of(request.action, repro, scratch)
    slim = bench.builds.sources(target.ref, target.patch, like) if like else sources
    env["PROBE_ABSENT"] = " ".join(slim.absent_operators)
    if "trace" in request.options:
        env["PROBE_TRACE"] = str(scratch / TRACE)
    finished = bench.builds.run(target, arguments, cwd=repro.folder, write=[scratch], env=env)
    seen = observe(finished, bench.sandbox)
    entered: tuple[Frame, ...] = ()
    if is_plain_file(scratch / TRACE):
        offsets = (scratch / TRACE).read_text(errors="replace").split()
        listing = "".join(f"@@entered {probe}(+0x{offset})\n" for offset in offsets)
        entered = symbolize(bench.sandbox, listing, "entered", limit=None)
    stack, executed = (
        tuple(
            frame.model_copy(update={"line": sources.origin(frame.file, frame.line)})
            for frame in frames
        )
        for frames in (seen.stack, dict.fromkeys(entered))
    )
    return seen.model_copy(update={"stack": stack, "executed": executed})


def _whole_file_lines(text: str, sources: Sources) -> str:
    return PLACE.sub(lambda place: f"{place[1]}:{sources.origin(place[1], int(place[2]))}", text)
