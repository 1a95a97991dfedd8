"""What the outputs of ONNX Runtime are held against, and how a run fares against it."""

from typing import Literal

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.values import Value
from onnx_bisect.runtime.data_sets import Wishes
from onnx_bisect.runtime.differences import Difference, Tolerance
from onnx_bisect.runtime.requests import set_up
from onnx_bisect.runtime.results import Ran, answering

Source = Literal["given", "baseline", "releases", "reference"]
GIVEN = "the expected outputs"
REFERENCE = "ONNX's reference evaluator"
READING_INPUTS = ("ort-run", "examine", "rewrite")


class Oracle(Value):
    # The repro whose inputs are fed, also to a model that was made from it.
    repro: str
    wishes: Wishes = Wishes()
    tolerance: Tolerance = Tolerance()
    # The run whose outputs count as right, and its name in a sentence. Without one, the outputs
    # that came with the repro do, if any did.
    trusted: RunRequest | None = None
    name: str = GIVEN
    # An error on inputs that we guessed, and that nothing was seen to take, is no failure.
    doubts_guesses: bool = True

    def trusting(self, request: RunRequest, name: str | None = None) -> "Oracle":
        return self.model_copy(update={"trusted": request, "name": name or request.target.label})

    def about(self, repro: str) -> "Oracle":
        """The same judge for another model, which brings its own inputs."""
        trusted = self.trusted and self.trusted.model_copy(update={"repro": repro})
        return self.model_copy(update={"repro": repro, "wishes": Wishes(), "trusted": trusted})

    def fed(self, request: RunRequest) -> RunRequest:
        """The request, on the inputs that this oracle is about."""
        fed_as = None if request.repro == self.repro else self.repro
        if request.action not in READING_INPUTS or not (fed_as or self.wishes):
            return request
        return set_up(request, wishes=self.wishes, fed_as=fed_as)

    def judge(self, seen: Observation, differences: tuple[Difference, ...]) -> Observation:
        """A run that gave outputs, as `wrong` or `ok`."""
        deviation = self.tolerance.worst(differences)
        seen = answering(seen, deviation=deviation)
        if deviation is None or deviation.is_rounding:
            return seen.model_copy(update={"outcome": "ok", "stage": "run", "message": None})
        # The first line is the failure's signature, so it holds no figure.
        message = f"The outputs differ from {self.name}.\n{deviation}"
        return seen.model_copy(update={"outcome": "wrong", "stage": "compare", "message": message})

    def excuse(self, seen: Observation) -> Observation:
        """A run that gave no outputs, as `not_applicable` where our guess may be the cause."""
        if not (self.doubts_guesses and fails_on_a_guess(seen)):
            return seen
        message = (
            "The model does not run on the inputs that were made up. Give --inputs, or set them "
            f"with --shape, --dim and --value. It said: {seen.message}"
        )
        return seen.model_copy(update={"outcome": "not_applicable", "message": message})


def fails_on_a_guess(seen: Observation) -> bool:
    if (seen.outcome, seen.stage) != ("error", "run"):
        return False
    made_up = Ran.of(seen).made_up
    return bool(made_up and made_up.is_doubtful)
