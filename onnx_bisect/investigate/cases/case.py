"""A case is a named repro, with what is done to it and what counts as right."""

from collections.abc import Collection
from itertools import count
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StringConstraints

from onnx_bisect.core.actions import Action
from onnx_bisect.core.values import in_words
from onnx_bisect.investigate.options import RuntimeOptions
from onnx_bisect.search.repeats import MOST_RUNS

LONGEST_NAME = 200
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
ReproId = Annotated[
    str, StringConstraints(pattern="^[0-9a-f]{24}$"), in_words("{!r} is not the id of a repro")
]
# `find`: it was given to that command, and failed.
Origin = Literal["given", "known", "added", "find"]
# As a baseline, ONNX's reference evaluator.
REFERENCE_BASELINE = "reference"


class Question(RuntimeOptions):
    """What case.json says. Without an action, each that `find` would try on ONNX is run."""

    # A clean error is a right result, as for an invalid model that used to crash.
    may_refuse: bool = False
    # Runs that must all pass before a pass is believed.
    repeats: int = Field(default=1, ge=1, le=MOST_RUNS)
    # For an action of ONNX Runtime: the action on which ONNX fails by itself.
    onnx_action: Action | None = None

    def asked(self) -> dict[str, object]:
        """What differs from the defaults, without the fields of a subclass."""
        fields = set(Question.model_fields)
        return self.model_dump(mode="json", include=fields, exclude_defaults=True)


class Case(Question):
    # It is the body of a request, and FastAPI warns of one that is built late.
    model_config = ConfigDict(defer_build=False)

    name: Name
    repro: ReproId
    origin: Origin = "given"

    @property
    def action_in_onnx(self) -> str | None:
        return self.onnx_action or self.action

    def named_apart_from(self, taken: Collection[str]) -> "Case":
        """Many models are called model.onnx, so a later one gets the start of its id too."""
        stem = f"{self.name[: LONGEST_NAME - 20]}-{self.repro[:6]}"
        tries = (self.name if n == 0 else stem if n == 1 else f"{stem}-{n}" for n in count())
        return self.model_copy(update={"name": next(n for n in tries if n not in taken)})


def with_distinct_names(cases: Collection[Case]) -> list[Case]:
    """In the same order. A case that comes twice under one name is kept once."""
    named: dict[str, Case] = {}
    for case in cases:
        twin = named.get(case.name)
        if not (twin and (twin.repro, twin.asked()) == (case.repro, case.asked())):
            case = case.named_apart_from(named)
            named[case.name] = case
    return list(named.values())
