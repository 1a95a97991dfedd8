"""What the examiner reports."""

from typing import Literal

from pydantic import Field

from onnx_bisect.core.values import Value
from onnx_bisect.runtime.results import MadeUp


class Node(Value):
    operator: str
    name: str = ""
    output: str = ""

    def __str__(self) -> str:
        if self.name:
            return f"{self.operator} {self.name!r}"
        return f"{self.operator} that makes {self.output!r}" if self.output else self.operator


class Fault(Value):
    """Something that is wrong with the model or its inputs."""

    reason: str
    # What shows it, where the reason does not say.
    shown_by: str | None = None
    node: Node | None = None


class Opinion(Value):
    """How ONNX's reference evaluator fared."""

    outcome: Literal["ok", "wrong", "error", "not_applicable"] = "not_applicable"
    message: str | None = None
    node: Node | None = None
    # The node that failed reads sizes or integers that the inputs decide.
    inputs_matter: bool = False
    # A declared type that the computed value does not have.
    misdeclared: Fault | None = None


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
