"""What a user can ask of a search, and the parts of that which other jobs share."""

from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints

from onnx_bisect.core.actions import Action
from onnx_bisect.core.settings import Flavour
from onnx_bisect.core.values import Value, in_words
from onnx_bisect.search.expectations import Expectation

# Never starts with a dash, so git cannot take it for an option; never a URL or an absolute path.
Ref = Annotated[
    str,
    StringConstraints(strip_whitespace=True, pattern=r"^\w[\w./+~^-]*$", max_length=200),
    in_words("{!r} is not a release, tag, branch or commit, such as 1.17.0 or main"),
]


class Options(Value):
    model_config = ConfigDict(extra="forbid")


class ModelOptions(Options):
    """What is done to the model, and what counts as right."""

    action: Action | None = None
    expect: tuple[Expectation, ...] = Field(default=(), max_length=100)
    flavour: Flavour | None = None
    # The ONNX Runtime release, for ort-load and ort-run.
    runtime: Ref | None = None


class FindOptions(ModelOptions):
    bad: Ref | None = None
    good: Ref | None = None
    introduced: bool = False
    releases_only: bool = False
    # Shrink the fix to a minimal patch.
    patch: bool = True
    # Commits and releases to ignore, as `git bisect skip` does.
    skip: tuple[Ref, ...] = Field(default=(), max_length=1000)
