"""From the layers' results to a triage."""

from collections.abc import Iterator

from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.triage.layers import ONNX_LAYERS, Layers
from onnx_bisect.investigate.triage.owner import RAN, Blame, blame
from onnx_bisect.investigate.triage.result import FAULTS, Gap, Layer, Triage, TriageOptions
from onnx_bisect.runners.examination.findings import Node
from onnx_bisect.runners.examination.messages import node_of

VERDICTS = {
    "model": "The model is {}invalid",
    "inputs": "The inputs are {}at fault",
    "onnx": "This is {}a bug in ONNX",
    "onnxruntime": "The fault is {}ONNX Runtime's",
}


def triage_of(job: Job, options: TriageOptions | None = None) -> Triage:
    layers = Layers(job, options or TriageOptions())
    first = next((row for row in layers.rows if row.outcome in FAULTS), None)
    found = blame(layers)
    explained = next((row for row in layers.rows if found and row.name == found.layer), first)
    fault = found and found.fault
    node = fault.node if fault else explained and _node(layers, explained)
    reason = fault.reason if fault else explained and explained.reason
    return Triage.model_validate(
        {
            "headline": _headline(layers, first, found),
            "first_caught_by": first and first.name,
            "owner": found and found.owner,
            "certain": found.certain if found else True,
            "because": found and found.because,
            "node": node and str(node),
            "reason": reason,
            "layers": layers.rows,
            "reference": layers.reference,
            "gaps": list(_gaps(layers, found)),
            "notes": list(_notes(layers, first, explained)),
            "compared_with": layers.compared_with,
            "inputs_made_up": bool(layers.examination.made_up),
            "saved_inputs": layers.examination.saved_inputs,
            "repro": job.repro.id,
            "model": job.repro.name,
        }
    )


def _node(layers: Layers, row: Layer) -> Node | None:
    """Messages call an unnamed node by its operator alone; the examiner may know which it is."""
    found, named = layers.examination, node_of(layers[row.name])
    if named is None or named.name:
        return named
    suspect = found.rejected if row.name in ONNX_LAYERS else found.reference.node
    if suspect and suspect.operator == named.operator:
        return suspect
    return found.only_nodes.get(named.operator, named)


def _headline(layers: Layers, first: Layer | None, found: Blame | None) -> str:
    verdict = found and VERDICTS[found.owner].format("" if found.certain else "probably ")
    if first:
        verdict = verdict or "No fault was shown, since the inputs were made up"
        return f"{verdict}; first caught by: {first.title}, on {first.on}."
    if layers.outcome("ort-run") == "differs":
        differs = (
            "No layer refuses it, but ONNX Runtime and the reference evaluator of "
            f"{layers.reference.on} disagree."
        )
        return f"{differs} {verdict}." if verdict else differs
    if unrun := [row.title for row in layers.rows if row.outcome != "ok"]:
        return f"No layer finds a fault, but these give no answer: {', '.join(unrun)}."
    if layers.examination.model_faults:
        return "Every layer accepts the model, though it breaks ONNX's specification."
    if not layers.compared_with:
        return "Every layer accepts the model. Its outputs were compared with nothing."
    return "Every layer accepts the model."


def _gaps(layers: Layers, found: Blame | None) -> Iterator[Gap]:
    refusing = [row for row in layers.rows if row.name in ONNX_LAYERS and row.outcome == "error"]
    ran = layers.outcome("ort-run")
    if refusing and ran in (*RAN, "wrong"):
        said = f"ONNX refuses the model ({refusing[0].title}), and ONNX Runtime runs it."
        yield Gap(kind="runs_rejected", description=said)
    if layers.outcome("check-full") != "ok":
        return
    is_invalid = found is not None and found.owner == "model" and found.certain
    faults = layers.examination.model_faults
    # A runtime that copes with a node does not make it valid, but a converter can be wrong.
    shown = [f"{each.node or 'A node'}: {each.reason}" for each in faults if each.node]
    if layers.outcome("ort-load") == "error" and is_invalid:
        said = "The model passes ONNX's full check; only ONNX Runtime's session refuses it."
        yield Gap(kind="passes_onnx", description=" ".join([said, *shown[:1]]))
    elif layers.outcome("ort-load") == "ok" and (shown or is_invalid):
        then = {"error": ", whose kernel refuses it", "crash": ", which crashes"}.get(ran, "")
        said = f"An invalid node passes ONNX's full check and reaches an execution provider{then}."
        yield Gap(kind="reaches_provider", description=" ".join([said, *shown[:3]]))


def _notes(layers: Layers, first: Layer | None, explained: Layer | None) -> Iterator[str]:
    if first and first is not explained:
        yield f"Before the crash, {first.title} says: {first.reason}"
    if other := layers.other_onnx:
        yield (
            f"The reference evaluator is that of {layers.reference.on}. It gives an opinion on "
            f"the model, and says nothing about onnx {other} or its evaluator."
        )
    if (made_up := layers.examination.made_up) and layers.outcome("ort-load") == "ok":
        yield f"{made_up} Give real ones with --inputs."
    if layers["ort-load"].too_new:
        yield "`find --runtime V` names the first release that takes it, and tries an older model."
    elif not first:
        yield (
            "One release of each project was tried. If the model broke after an upgrade, `find` "
            "compares all releases of ONNX Runtime, and `find --baseline V` holds them against V."
        )
