"""The precision that a value was computed in. Helpers use it, so it does without pydantic."""

from dataclasses import dataclass
from typing import Literal

# Finest first. Outputs of `exact` arithmetic owe nothing to real numbers; `random` ones can be
# compared by shape alone.
Precision = Literal[
    "exact", "float64", "float32", "float16", "int8", "bfloat16", "float8", "random"
]
# One rounding step of a narrow type, as a share of the scale. Errors add up like a random walk.
STEPS = {"float16": 2**-10, "int8": 2**-7, "bfloat16": 2**-7, "float8": 2**-3}


@dataclass(frozen=True)
class Rounding:
    """The coarsest type that a value was computed in, and how often it was rounded to one."""

    precision: Precision = "float32"
    stages: int = 0
