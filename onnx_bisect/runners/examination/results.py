"""What the examiner reports."""

from pydantic import Field

from onnx_bisect.core.values import Value
from onnx_bisect.runners.examination.findings import Fault, Node, Opinion
from onnx_bisect.runtime.results import MadeUp


class Examination(Value):
    made_up: MadeUp | None = None
    # The id of the stored repro that holds the inputs that were made up.
    saved_inputs: str | None = None
    # Why the inputs could not be made as the user wished.
    unmet_wish: str | None = None
    # Digests of the inputs, and of what the reference evaluator made of each data set.
    inputs: str = ""
    outputs: tuple[str, ...] = ()
    has_expected_outputs: bool = False
    # Operators that the model has one node of.
    only_nodes: dict[str, Node] = Field(default_factory=dict)
    # The node at which our own checker or inference stops.
    rejected: Node | None = None
    # Inputs that are not what the model declares.
    misfits: tuple[Fault, ...] = ()
    # Faults that ONNX's checks miss: those of the model, and those that these inputs cause.
    model_faults: tuple[Fault, ...] = ()
    input_faults: tuple[Fault, ...] = ()
    reference: Opinion = Opinion()
