"""Run a model through ONNX's reference evaluator. It is started as a user's script would be.

job.json, beside it, names the model and each data set's inputs and outputs.
"""

import importlib
import json
from pathlib import Path
from typing import Any

import values  # type: ignore[import-not-found]

job = json.loads(Path("job.json").read_text())
onnx: Any = importlib.import_module("onnx")
reference: Any = importlib.import_module("onnx.reference")
model = onnx.load(job["model"])

known = onnx.defs.C.schema_version_map()
newer = [o for o in model.opset_import if o.domain in known and o.version > known[o.domain][1]]
if newer or model.ir_version > onnx.IR_VERSION:
    Path(job["too_new"]).touch()

# Releases differ in the arrays that stand for such types, so values could not be compared.
for value in (*model.graph.input, *model.graph.output):
    element = value.type.tensor_type.elem_type
    if element and element not in (*values.DTYPES, values.STRING):
        raise NotImplementedError(f"{value.name!r} has a type that NumPy lacks.")

evaluator = reference.ReferenceEvaluator(model)
names = [output.name for output in model.graph.output]
for inputs, outputs in zip(job["files"][::2], job["files"][1::2]):
    results = evaluator.run(None, values.load(Path(inputs)))
    values.save(Path(outputs), dict(zip(names, results)))
