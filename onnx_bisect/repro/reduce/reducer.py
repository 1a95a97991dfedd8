"""The sandboxed helper that shrinks a model, and writes its text and its test."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import onnx
from google.protobuf import text_format

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro import arrays, walking
from onnx_bisect.repro.forms import external
from onnx_bisect.repro.forms.external import LOADED_BYTES
from onnx_bisect.repro.forms.files import external_file
from onnx_bisect.repro.reduce import python_source, regression_test
from onnx_bisect.repro.reduce.anonymous import anonymize
from onnx_bisect.repro.reduce.candidate import Candidate
from onnx_bisect.repro.reduce.channel import RESULT_FOLDER
from onnx_bisect.repro.reduce.checks import Validity, validity
from onnx_bisect.repro.reduce.oracle import PipeOracle, write
from onnx_bisect.repro.reduce.shrinker import Shrinker
from onnx_bisect.repro.reduce.weights import weights_to_inputs
from onnx_bisect.sandbox.forking import call_in_child
from onnx_bisect.sandbox.helper_side import serve

PRINTED_BYTES = 256 << 10
NOT_SHOWN = (
    "The failure goes once the model is read and written again with its weights inside (or, past "
    "1 GiB, without them)."
)


def reduce(request: dict[str, Any]) -> dict[str, Any]:
    deadline = time.monotonic() + request["seconds"]
    path, expect = Path(request["model"]), request["expect"]
    oracle = PipeOracle()
    start, bytes_before = _load(path, expect)
    data_sets = (arrays.load(Path(each)) for each in request["inputs"] or ())
    starts = (replace(start, feeds=feeds) for feeds in data_sets) if request["inputs"] else [start]
    failing = next((each for each in starts if oracle([each]) is not None), None)
    if failing is None:
        raise BadInput(NOT_SHOWN)
    shrinker = Shrinker(failing, oracle, request["width"], deadline)
    del start, starts, failing

    notes = []
    is_unjudged = request["failure"] == "wrong" and not request["fixed"]
    keep_sources = is_unjudged and bool(shrinker.best.watched)
    shrinker.shrink(keep_sources=keep_sources)
    if keep_sources:
        notes.append("With no fixed version to judge it, all that leads to the result was kept.")
    if shrinker.out_of_time:
        notes.append("Time ran out (ONNX_BISECT_REDUCE_SECONDS). Reduce the result to go on.")
    if request["anonymize"] and (kept := anonymize(shrinker)):
        notes.append(f"The failure needs these values, which were kept: {', '.join(kept)}.")

    small = shrinker.best
    write(small, Path(RESULT_FOLDER))
    expect = [_in_new_names(each, small) for each in expect]
    valid = validity(small.model) is Validity.VALID
    answer = {"bytes_before": bytes_before, "bytes_after": small.model.ByteSize(), "valid": valid}
    printed: dict[str, str] = {}
    if sum(file.stat().st_size for file in Path(RESULT_FOLDER).rglob("*.*")) > PRINTED_BYTES:
        notes.append("The model and its inputs stayed too large for a text form or a test.")
    else:
        printed["text"] = _faithful(small, oracle, onnx.printer.to_text, onnx.parser.parse_model)
        if not printed["text"]:
            printed["text"] = text_format.MessageToString(small.model)
            notes.append("ONNX's text syntax hides this failure, so the text form is a textproto.")
        source = _faithful(small, oracle, python_source.with_helper, python_source.evaluate)
        printed["source"] = source or python_source.with_textproto(small.model)
        check = regression_test.Check(
            request["action"], expect, request["failure"], request["fixed"]
        )
        printed["test"] = regression_test.write(small, printed["source"], check, valid)
    return {**answer, **printed, "expect": expect, "notes": notes, "trials": oracle.trials}


def _load(path: Path, expect: Sequence[str]) -> tuple[Candidate, int]:
    """The model with no tensor left in another file, and its size with them."""
    model = onnx.ModelProto.FromString(path.read_bytes())
    watched = frozenset(each.split(" ", 1)[1] for each in expect if " " in each)
    candidate = Candidate(model, watched=watched)
    locations = {extent.location for extent in external.extents(model)}
    outside = sum(external_file(path.parent, each, 0).stat().st_size for each in locations)
    if outside > LOADED_BYTES:
        step = weights_to_inputs(candidate)
        candidate = next(iter(step.without(step.items)))
    external.load(candidate.model, path.parent)
    return candidate, path.stat().st_size + outside


def _faithful(
    small: Candidate,
    oracle: PipeOracle,
    show: Callable[[onnx.ModelProto], str],
    read: Callable[[str], onnx.ModelProto],
) -> str:
    """The model as `show` writes it, if what is read back from that still fails."""

    def round_trip() -> tuple[str, bytes]:
        text = walking.text(show(small.model))
        return text, read(text).SerializeToString()

    if (shown := call_in_child(round_trip).value) is None:
        return ""
    again = replace(small, model=onnx.ModelProto.FromString(shown[1]))
    return "" if oracle([again]) is None else shown[0].rstrip() + "\n"


def _in_new_names(expectation: str, small: Candidate) -> str:
    new = {old: name for name, old in small.renamed.items()}
    if expectation.startswith("no-op:"):
        operator = expectation.removeprefix("no-op:")
        return f"no-op:{new.get(operator, operator)}"
    if " " not in expectation:
        return expectation
    kind, name = expectation.split(" ", 1)
    kind = re.sub(r"(?<=[\[,])[^\d,\]][^,\[\]]*(?=[,\]])", lambda m: new.get(m[0], m[0]), kind)
    return f"{kind} {new.get(name, name)}"


if __name__ == "__main__":
    serve(reduce)
