"""Whose fault a failure is. The rules stand in the order in which they are asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.investigate.triage.layers import RUNTIME_LAYERS, Layers
from onnx_bisect.investigate.triage.result import FAULTS, Layer, Owner
from onnx_bisect.runners.examination.findings import Fault
from onnx_bisect.runners.examination.messages import node_of

RAN = ("ok", "differs")


@dataclass(frozen=True)
class Blame:
    owner: Owner
    because: str
    certain: bool = True
    # The layer whose failure is explained, and a better account of it than its own message.
    layer: str = ""
    fault: Fault | None = None


def blame(layers: Layers) -> Blame | None:
    found = _blame(layers)
    are_ours = layers.examination.made_up and not layers.has_wishes
    return None if found and found.owner == "inputs" and are_ours else found


def _blame(layers: Layers) -> Blame | None:
    failed = [row for row in layers.rows if row.outcome in FAULTS]
    if crashed := [row for row in failed if row.outcome == "crash"]:
        return _crash(layers, crashed[0])
    if not failed:
        return _disagreement(layers) if layers.outcome("ort-run") == "differs" else None
    first = failed[0]
    if first.outcome == "timeout":
        owner: Owner = "onnxruntime" if first.name in RUNTIME_LAYERS else "onnx"
        return Blame(owner, "It hangs, or needs more than ONNX_BISECT_RUN_SECONDS.", certain=False)
    if first.outcome == "wrong":
        return _wrong_output(layers)
    if first.name in RUNTIME_LAYERS:
        return _refused_by_runtime(layers, first)
    return _refused_by_onnx(layers, first)


def _crash(layers: Layers, row: Layer) -> Blame:
    always = "A crash is always a bug, even on an invalid model."
    if row.name not in RUNTIME_LAYERS:
        return Blame("onnx", f"{row.on} crashes with no runtime involved. {always}", layer=row.name)
    if row.name == "ort-run":
        return Blame("onnxruntime", f"It crashes while it runs. {always}", layer=row.name)
    embedded = layers.on_embedded_onnx()
    if embedded and embedded[1].outcome == "crash":
        because = f"onnx {embedded[0]}, which {row.on} embeds, crashes by itself too. {always}"
        return Blame("onnx", because, layer=row.name)
    because = f"No layer of ONNX crashes by itself. {always}"
    certain = layers.unoptimized(row.name).outcome == "ok"
    return Blame("onnxruntime", because, certain, row.name)


def _refused_by_onnx(layers: Layers, row: Layer) -> Blame:
    reference = layers.examination.reference
    newest = layers.on_newest(row.name)
    if newest and newest[1].outcome == "ok":
        because = f"{row.on} refuses a model that onnx {newest[0]} accepts."
        # The reference evaluator is not that ONNX's, so the runtime is the second opinion here.
        return Blame("onnx", because, certain=layers.outcome("ort-run") in RAN)
    if row.name in ("parse", "check"):
        return Blame("model", "ONNX's checker refuses it.")
    if reference.misdeclared:
        because = "The reference evaluator agrees with inference."
        return Blame("model", because, fault=reference.misdeclared)
    if reference.outcome != "ok" or layers.outcome("ort-run") not in RAN:
        # The runtime's session asks ONNX's inference too, so its refusal is no second vote.
        if reference.outcome == "ok" and _contradicts_declaration(row):
            return _inference_is_wrong()
        return Blame("model", "ONNX refuses it, and no newer ONNX or runtime takes it.")
    if row.name == "infer-data-prop" or _contradicts_declaration(row):
        return _inference_is_wrong()
    because = "ONNX refuses it, though ONNX Runtime and the reference evaluator run it."
    return Blame("model", because, certain=False)


def _contradicts_declaration(row: Layer) -> bool:
    return "Inferred shape and existing shape differ" in (row.message or "")


def _inference_is_wrong() -> Blame:
    because = "The reference evaluator runs it, and its results have the declared shapes."
    return Blame("onnx", because, certain=False)


def _refused_by_runtime(layers: Layers, row: Layer) -> Blame:
    found, seen, message = layers.examination, layers[row.name], row.message or ""
    if seen.too_new:
        return Blame("onnxruntime", f"{row.on} is older than the model's IR version or opset.")
    if "NOT_IMPLEMENTED" in message:
        return Blame("onnxruntime", "ONNX accepts the node, and the runtime does not implement it.")
    if re.search(r"is not a registered function/op|No Op registered", message):
        because = "It needs an operator that neither ONNX nor the runtime defines."
        return Blame("model", because, certain=False)
    if row.name == "ort-run" and found.misfits:
        return Blame("inputs", "They are not what the model declares.", fault=found.misfits[0])
    if layers.unoptimized(row.name).outcome in ("ok", "wrong"):
        return Blame("onnxruntime", "It works once graph optimizations are turned off.")
    if fault := _at_failing_node(found.model_faults, layers, row):
        return Blame("model", f"The node is invalid, as shown by {fault.shown_by}.", fault=fault)
    if row.name == "ort-load":
        embedded = layers.on_embedded_onnx() if "InferenceError" in message else None
        if embedded and embedded[1].outcome == "error":
            because = f"onnx {embedded[0]}, which {row.on} embeds, refuses it by itself too."
            return Blame("onnx", because, certain=found.reference.outcome == "ok")
    elif fault := _at_failing_node(found.input_faults, layers, row):
        return Blame("inputs", f"They do not fit, as shown by {fault.shown_by}.", fault=fault)
    return _by_second_opinion(layers, row)


def _by_second_opinion(layers: Layers, row: Layer) -> Blame:
    reference = layers.examination.reference
    if reference.outcome in ("ok", "wrong"):
        because = "ONNX accepts it, and the reference evaluator runs it."
        return Blame("onnxruntime", because, certain=False)
    if reference.outcome == "not_applicable":
        because = "ONNX accepts it, and the reference evaluator gives no opinion."
        return Blame("onnxruntime", because, certain=False)
    if row.name == "ort-run" and reference.inputs_matter:
        because = "The reference evaluator fails too, at a node whose sizes or indices they decide."
        return Blame("inputs", because, certain=False)
    return Blame("model", "The reference evaluator fails on it too.", certain=False)


def _at_failing_node(faults: Sequence[Fault], layers: Layers, row: Layer) -> Fault | None:
    failing = node_of(layers[row.name])
    for fault in faults:
        node = fault.node
        if failing and node and node.operator == failing.operator and node.name == failing.name:
            return fault
    return None


def _wrong_output(layers: Layers) -> Blame:
    outcome = layers.examination.reference.outcome
    if layers.unoptimized("ort-run").outcome == "ok":
        return Blame("onnxruntime", "The outputs are right once graph optimizations are off.")
    if outcome == "ok":
        return Blame("onnxruntime", "The reference evaluator gives the expected outputs.")
    if outcome == "wrong":
        because = "The reference evaluator does not give the expected outputs either."
        return Blame("inputs", because, certain=False)
    return Blame("onnxruntime", "Its outputs are not the expected ones.", certain=False)


def _disagreement(layers: Layers) -> Blame | None:
    """The runtime and the reference evaluator give different outputs."""
    if faults := layers.examination.model_faults:
        because = "Implementations may differ on an invalid node."
        return Blame("model", because, layer="ort-run", fault=faults[0])
    if layers.unoptimized("ort-run").outcome == "ok":
        because = "It agrees with the reference evaluator once graph optimizations are off."
        return Blame("onnxruntime", because, layer="ort-run")
    return None
