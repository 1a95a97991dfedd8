"""Turn a folder of ONNX's node tests into cases, with our own onnx: pack_tests REQUEST FOLDER.

FOLDER gets one file for each case, named by its content, `tests.json`, and an archive of the tests
as they came.
"""

import hashlib
import json
import pickle
import re
import sys
from collections.abc import Iterator
from collections.abc import Sequence as Many
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from build_scripts.bump.cases import Case, Datum, Sequence, Tensor

RANDOM = {"Bernoulli", "Multinomial"} | {
    f"Random{kind}{like}" for kind in ("Normal", "Uniform") for like in ("", "Like")
}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def store(case: Case, folder: Path) -> str:
    content = pickle.dumps(case, protocol=4)
    (folder / digest(content)).write_bytes(content)
    return digest(content)


def maker(tensors: list[TensorProto], output: onnx.TypeProto) -> bytes:
    """A model that gives this tensor, or these as a sequence."""
    nodes = []
    if output.HasField("sequence_type") and tensors:
        nodes = [helper.make_node("SequenceConstruct", [each.name for each in tensors], ["value"])]
    elif output.HasField("sequence_type"):
        element = output.sequence_type.elem_type.tensor_type.elem_type
        nodes = [helper.make_node("SequenceEmpty", [], ["value"], dtype=element)]
    graph = helper.make_graph(
        nodes, "maker", [], [helper.make_value_info("value", output)], tensors
    )
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 13)])
    return model.SerializeToString()


@cache
def narrow_type(element: int) -> tuple[int, bytes]:
    """The width and value table of a type that numpy lacks, or (0, b"")."""
    dtype = helper.tensor_dtype_to_np_dtype(element)
    if dtype.type.__module__ == "numpy":
        return 0, b""
    bits = int(re.findall(r"\d+", TensorProto.DataType.Name(element))[0])
    if bits == 16:
        return bits, b""
    with np.errstate(invalid="ignore"):
        return bits, np.arange(1 << bits, dtype="u1").view(dtype).astype("<f4").tobytes()


def as_declared(proto: TensorProto, declared: int) -> TensorProto:
    if (proto.data_type, declared) == (TensorProto.UINT16, TensorProto.BFLOAT16):
        # Before numpy had a bfloat16 to offer, ONNX stored its bits as uint16.
        proto.data_type = declared
    return proto


def tensor_of(proto: TensorProto) -> Tensor:
    element, shape = proto.data_type, tuple(proto.dims)
    if element == TensorProto.STRING:
        return Tensor(element, shape, "O", strings=list(proto.string_data))
    bits, table = narrow_type(element)
    array = numpy_helper.to_array(proto)
    array = array.astype("<f4") if bits else array
    return Tensor(element, shape, array.dtype.str, array.tobytes(), bits=bits, table=table)


def renamed(proto: TensorProto, name: str) -> TensorProto:
    if proto.data_type == TensorProto.STRING:
        proto.name = name
        return proto
    return numpy_helper.from_array(numpy_helper.to_array(proto), name)


def datum_of(content: bytes, declared: onnx.TypeProto, fed: bool) -> Datum:
    kind = declared.WhichOneof("value")
    if kind == "optional_type":
        optional = onnx.OptionalProto.FromString(content)
        for held in (optional.tensor_value, optional.sequence_value):
            if held.ByteSize():
                return datum_of(held.SerializeToString(), declared.optional_type.elem_type, fed)
        return None
    if kind == "tensor_type":
        proto = as_declared(TensorProto.FromString(content), declared.tensor_type.elem_type)
        tensor = tensor_of(proto)
        if fed and (tensor.bits or tensor.dtype == "O"):
            output = helper.make_tensor_type_proto(proto.data_type, tensor.shape)
            tensor.maker = maker([renamed(proto, "value")], output)
        return tensor
    if kind == "sequence_type" and declared.sequence_type.elem_type.HasField("tensor_type"):
        element = declared.sequence_type.elem_type.tensor_type.elem_type
        protos = onnx.SequenceProto.FromString(content).tensor_values
        sequence = Sequence([tensor_of(as_declared(each, element)) for each in protos])
        if fed:
            output = helper.make_sequence_type_proto(helper.make_tensor_type_proto(element, None))
            named = [renamed(each, f"item{index}") for index, each in enumerate(protos)]
            sequence.maker = maker(named, output)
        return sequence
    raise ValueError(f"a value of {kind} holds no tensors that can be fed")


def read_side(folder: Path, side: str, declared: Many[onnx.ValueInfoProto]) -> dict[str, Datum]:
    count = len(list(folder.glob(f"{side}_*.pb")))
    return {
        each.name: datum_of(
            (folder / f"{side}_{place}.pb").read_bytes(), each.type, side == "input"
        )
        for place, each in enumerate(declared[:count])
    }


def nodes_of(graph: onnx.GraphProto) -> Iterator[onnx.NodeProto]:
    for node in graph.node:
        yield node
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from nodes_of(attribute.g)


def type_name(element: int) -> str:
    names = {number: name for name, number in TensorProto.DataType.items()}
    return f"tensor({names.get(element, 'undefined').lower()})"


def pack(test: Path, folder: Path) -> dict[str, Any]:
    case = Case((test / "model.onnx").read_bytes())
    model, settings = onnx.ModelProto(), {}
    try:
        model.ParseFromString(case.model)
        if (test / "data.json").exists():
            settings = json.loads((test / "data.json").read_text())
            case.rtol, case.atol = settings.get("rtol", case.rtol), settings.get("atol", case.atol)
        for each in sorted(test.glob("test_data_set_*")):
            inputs = read_side(each, "input", model.graph.input)
            case.data_sets.append((inputs, read_side(each, "output", model.graph.output)))
        if not case.data_sets or not all(outputs for _, outputs in case.data_sets):
            raise ValueError("it has no expected outputs")
    except Exception as error:
        case.unreadable = f"The test's files cannot be read: {type(error).__name__}: {error}"
    nodes = list(nodes_of(model.graph))
    values = [list(side.values()) for pair in case.data_sets for side in pair]
    plain = (isinstance(each, Tensor) and not each.bits for side in values for each in side)
    declared = [*model.graph.input, *model.graph.output]
    return {
        "name": test.name,
        "case": store(case, folder),
        "model": digest(case.model),
        "data": digest(repr((values, replace(case, model=b"", data_sets=[]))).encode()),
        "operators": sorted({node.op_type for node in model.graph.node}),
        "opsets": {
            each.domain.removeprefix("ai.onnx") and each.domain: each.version
            for each in model.opset_import
        },
        # Dropout is random only with its third input, training_mode.
        "random": any(
            node.op_type in RANDOM or (node.op_type == "Dropout" and len(node.input) > 2)
            for node in nodes
        ),
        "types": sorted({type_name(each.type.tensor_type.elem_type) for each in declared}),
        "generator": settings.get("generator"),
        "rtol": case.rtol,
        "atol": case.atol,
        "plain": all(plain) and all(each.type.HasField("tensor_type") for each in declared),
    }


def main(request_path: Path, folder: Path) -> None:
    request = json.loads(request_path.read_text())
    tests = [Path(each) for each in request["tests"]]
    (folder / "tests.json").write_text(json.dumps([pack(test, folder) for test in tests]))
    with ZipFile(folder / request["originals"], "w") as archive:
        for test in tests:
            for file in (test / "model.onnx", *sorted(test.glob("test_data_set_*/*.pb"))):
                archive.writestr(str(file.relative_to(test.parent)), file.read_bytes())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
