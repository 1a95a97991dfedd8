"""A sandboxed helper: say what matters about the models that actions returned."""

from pathlib import Path
from typing import Any

import onnx.checker
from google.protobuf.message import DecodeError

from onnx_bisect.core.errors import OUT_OF_MEMORY
from onnx_bisect.repro.walking import bodies, nodes, text
from onnx_bisect.sandbox.forking import call_in_child
from onnx_bisect.sandbox.helper_side import serve

MAX_MESSAGE = 2000
NEEDS_EXTERNAL_DATA = "Cannot parse data from external tensors"


def type_text(kind: onnx.TypeProto) -> str:
    """A type in ONNX's text syntax, where `float[]` has an unknown rank and `float` is a scalar."""
    match kind.WhichOneof("value"):
        case "tensor_type":
            return _tensor_text(kind.tensor_type)
        case "sparse_tensor_type":
            return f"sparse_tensor({_tensor_text(kind.sparse_tensor_type)})"
        case "sequence_type":
            return f"seq({type_text(kind.sequence_type.elem_type)})"
        case "optional_type":
            return f"optional({type_text(kind.optional_type.elem_type)})"
        case "map_type":
            return f"map({_element(kind.map_type.key_type)},{type_text(kind.map_type.value_type)})"
    return ""


def _tensor_text(tensor: onnx.TypeProto.Tensor | onnx.TypeProto.SparseTensor) -> str:
    sizes = [
        str(dim.dim_value) if dim.HasField("dim_value") else text(dim.dim_param) or "?"
        for dim in tensor.shape.dim
    ]
    is_scalar = tensor.HasField("shape") and not sizes
    return _element(tensor.elem_type) + ("" if is_scalar else f"[{','.join(sizes)}]")


def _element(number: int) -> str:
    known = number in onnx.TensorProto.DataType.values()
    return onnx.TensorProto.DataType.Name(number).lower() if known else "undefined"


def summarize(path: str) -> dict[str, Any]:
    data = Path(path).read_bytes()
    try:
        model = onnx.ModelProto.FromString(data)
    except DecodeError as error:
        return {"invalid": str(error)}
    types: dict[str, str] = {}
    for body in bodies(model):
        ends = [*body.output, *body.input] if isinstance(body, onnx.GraphProto) else []
        for value in (*ends, *body.value_info):
            kind, name = type_text(value.type), text(value.name)
            # Old releases leave an output as declared, and put what they inferred in value_info.
            is_vaguer = body is model.graph and types.get(name, "").endswith("[]")
            if kind and (name not in types or is_vaguer):
                types[name] = kind

    # The checker takes external tensors only by path. Their files lie beside the repro, and were
    # checked when it was stored.
    def check() -> bool:
        onnx.checker.check_model(path, full_check=True, check_external_data_files=False)
        return True

    checked = call_in_child(check)
    if checked.timed_out or OUT_OF_MEMORY.search(checked.error or ""):
        return {"unread": "The checker ran out of time or memory on the result."}
    if NEEDS_EXTERNAL_DATA in (checked.error or ""):
        return {"unread": "Checking the result needs a tensor that is too large to load."}
    invalid = None if checked.value else (checked.error or "the checker crashes on it")
    return {
        "types": types,
        "operators": sorted({text(node.op_type) for node in nodes(model)}),
        "invalid": invalid and invalid[:MAX_MESSAGE],
    }


if __name__ == "__main__":
    serve(lambda request: {"summaries": list(map(summarize, request["models"]))})
