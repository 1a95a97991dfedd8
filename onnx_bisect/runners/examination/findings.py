"""What the examiner finds. These are made in its helper, which does without pydantic."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Node:
    operator: str
    name: str = ""
    output: str = ""

    def __str__(self) -> str:
        if self.name:
            return f"{self.operator} {self.name!r}"
        return f"{self.operator} that makes {self.output!r}" if self.output else self.operator


@dataclass(frozen=True)
class Fault:
    """Something that is wrong with the model or its inputs."""

    reason: str
    # What shows it, where the reason does not say.
    shown_by: str | None = None
    node: Node | None = None


@dataclass(frozen=True)
class Opinion:
    """How ONNX's reference evaluator fared."""

    outcome: Literal["ok", "wrong", "error", "not_applicable"] = "not_applicable"
    message: str | None = None
    node: Node | None = None
    # The node that failed reads sizes or integers that the inputs decide.
    inputs_matter: bool = False
    # A declared type that the computed value does not have.
    misdeclared: Fault | None = None
