"""What a run of ONNX Runtime has to tell besides its outcome: the `answer` of its observation."""

from typing import Any, Self

from onnx_bisect.core.observation import Observation
from onnx_bisect.core.values import Value
from onnx_bisect.runtime.differences import Deviation, Difference
from onnx_bisect.runtime.rounding import Rounding

SET_NAMES = {"positive": "positive", "mixed": "of both signs with zeros", "negative": "negative"}


class MadeUp(Value):
    """The inputs that the repro does not give."""

    # Each one's type, such as float32[2,8].
    types: dict[str, str]
    # Keys of SET_NAMES, one for each data set.
    sets: tuple[str, ...]
    # Those that --value has set.
    values: dict[str, str]
    # A size or an integer is our guess, and neither our own runtime nor the reference evaluator
    # took any that we tried.
    is_doubtful: bool

    def __str__(self) -> str:
        inputs = [
            f"{name!r} {kind}" + (f" = {self.values[name]}" if name in self.values else "")
            for name, kind in self.types.items()
        ]
        listed = ", ".join(inputs[:8]) + (f" and {len(inputs) - 8} more" if inputs[8:] else "")
        count = f"{len(self.sets)} sets" if self.sets[1:] else "one set"
        kinds = "; ".join(SET_NAMES[each] for each in self.sets)
        return f"Inputs were made up for {listed}: {count} of values ({kinds})."


class About(Value):
    """The data sets of a repro."""

    # For each data set, whether outputs came with it.
    has_expected: tuple[bool, ...]
    made_up: MadeUp | None
    # By the name of any value of the main graph.
    roundings: dict[str, Rounding]
    # The model's outputs that depend on random numbers, and whether it has no other.
    random: tuple[str, ...] = ()
    is_all_random: bool = False
    # A digest of the inputs.
    inputs: str = ""


class GraphNode(Value):
    op_type: str
    name: str = ""
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        if self.name or not self.outputs:
            return f"{self.op_type} {self.name!r}"
        return f"the {self.op_type} that makes {self.outputs[0]!r}"


class Drawing(Value):
    """The last nodes of a cut model. Each comes after those that feed it."""

    before: tuple[GraphNode, ...]
    # What the session made of them. None where it wrote no graph.
    after: tuple[GraphNode, ...] | None = None
    # The last node holds subgraphs, or calls a local function.
    has_body: bool = False


class Ran(Value):
    # Digests: of all inputs, and of each data set's outputs.
    inputs: str = ""
    outputs: tuple[str, ...] = ()
    made_up: MadeUp | None = None
    random: tuple[str, ...] = ()
    is_all_random: bool = False
    # From the outputs that came with the repro. None where none did.
    differences: tuple[Difference, ...] | None = None
    # The machine lacked this locale, and C.UTF-8 stood in for it.
    missing_locale: str | None = None
    drawing: Drawing | None = None
    # Never stored: these are added when the run is judged.
    deviation: Deviation | None = None
    trusted_outputs: tuple[str, ...] = ()

    @classmethod
    def of(cls, seen: Observation) -> Self:
        return cls.model_validate(seen.answer)

    def as_answer(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


def answering(seen: Observation, **fields: object) -> Observation:
    """The observation, with these fields of its Ran set."""
    return seen.model_copy(update={"answer": Ran.of(seen).model_copy(update=fields).as_answer()})
