"""What a user can ask of a search, and the parts of that which other jobs share."""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from onnx_bisect.core.actions import SCRIPT, Action, is_runtime
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Flavour
from onnx_bisect.core.values import Value, in_words
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runtime.options import ComparingOptions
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


class RuntimeOptions(ModelOptions, ComparingOptions):
    """For the jobs that hold one release of ONNX Runtime against another."""

    # The ONNX Runtime release whose outputs count as right.
    baseline: Ref | None = None

    @property
    def is_about_runtime(self) -> bool:
        return bool(self.runtime or self.baseline or self.comparing())

    @property
    def takes_runtime_commits(self) -> bool:
        """Whether `runtime` and `baseline` may be any REF of the runtime's repository."""
        return False

    @model_validator(mode="after")
    def _outputs_come_from_a_runtime(self) -> Self:
        given = [*["baseline"] * bool(self.baseline), *self.comparing()]
        if given and self.action and not is_runtime(self.action):
            raise ValueError(f"--{given[0]} goes with ort-run, and not with {self.action}")
        return self


class FindOptions(RuntimeOptions):
    bad: Ref | None = None
    good: Ref | None = None
    introduced: bool = False
    releases_only: bool = False
    # Shrink the fix to a minimal patch.
    patch: bool = True
    # Commits and releases to ignore, as `git bisect skip` does.
    skip: tuple[Ref, ...] = Field(default=(), max_length=1000)

    @property
    def takes_runtime_commits(self) -> bool:
        return not self.releases_only


def refuse_misfits(repro: Repro | None, options: Value) -> None:
    """Refuse a model's options for a script, and the other way round."""
    action = getattr(options, "action", None)
    if not (repro and repro.script):
        if action == SCRIPT:
            raise BadInput("The action `script` is for a script, and this is a model.")
    elif action not in (None, SCRIPT):
        raise BadInput(f"A script has one action, `script`. Leave out --action {action}.")
    elif getattr(options, "expect", None):
        raise BadInput("A script passes when it exits 0. In place of --expect, assert in it.")
    elif getattr(options, "baseline", None) or (
        isinstance(options, ComparingOptions) and options.comparing()
    ):
        raise BadInput("A script makes its own inputs and checks its own outputs. Assert in it.")
    elif getattr(options, "runtime", None) and not repro.script.uses_runtime:
        raise BadInput("The script does not import onnxruntime, so --runtime would do nothing.")
