"""An ONNX Runtime whose releases do what a test says."""

from types import SimpleNamespace

from onnx_bisect.core.observation import Observation
from onnx_bisect.runners.comparer import SIDES, Side
from onnx_bisect.runtime.differences import Difference
from onnx_bisect.runtime.requests import level_of, setup_of
from onnx_bisect.runtime.results import Drawing, GraphNode, MadeUp, Ran
from tests.support.fake import FakeWorkspace, TaggedWheels, crash

GUESS = MadeUp(types={"x": "int64[1]"}, sets=("positive",), values={}, is_doubtful=True)
ENDINGS = {
    "!": crash("run").model_copy(update={"stage": "run"}),
    "e": Observation(outcome="error", stage="run", message="A kernel refuses it."),
    "g": Observation(
        outcome="error", stage="run", message="Bad rate.", answer=Ran(made_up=GUESS).as_answer()
    ),
    "k": Observation(outcome="error", stage="load", message="NOT_IMPLEMENTED : no kernel"),
    "o": Observation(outcome="error", stage="load", message="Too new.", too_new=True),
}
NODES = (
    GraphNode(op_type="Pad", name="<b>frame</b>", inputs=("x",), outputs=("framed",)),
    GraphNode(op_type="MaxPool", inputs=("framed",), outputs=("y",)),
)
LISTING = {
    "suspects": ["Rules", "Fold", "Fuse", "Layout"],
    "unlogged": [f"Rule{number}" for number in range(40)],
    "idle": [f"Idle{number}" for number in range(40)],
}


class Releases(TaggedWheels):
    def releases(self, package):
        if package == "onnx":
            return super().releases(package)
        return [f"2.{minor}.0" for minor in range(len(self._workspace.letters))]


class Runtime(FakeWorkspace):
    """Release 2.N.0 does as letter N says: one of ENDINGS, or A, B or C for its outputs.

    `plain` has the letters with optimizations off, which disabling any set in `cures` gives too.
    """

    wheels_class = Releases
    pins = SimpleNamespace(embedded_onnx=lambda _: None)
    letters, plain, reference, cures = "", None, None, ()

    def run(self, request):
        if request.action == "examine":
            return self.giving(self.reference) if self.reference else Observation(outcome="ok")
        if request.action == "optimizers":
            return Observation(outcome="ok", answer=LISTING)
        if request.action == "compare":
            sides = {Side.model_validate_json(request.options[each]).outputs for each in SIDES}
            found = [Difference(output="y", size=1, scale=1, errors=((1, 1, 1),))] * (
                len(sides) - 1
            )
            return Observation(outcome="ok", answer=Ran(differences=found).as_answer())
        if request.target.kind != "runtime-wheel":
            return super().run(request)
        is_cured = any(cure <= set(setup_of(request).disabled) for cure in self.cures)
        letters = self.plain if is_cured or level_of(request) == "disable" else None
        letter = (letters or self.letters)[int(request.target.ref.split(".")[1])]
        seen = ENDINGS.get(letter) or self.giving(letter)
        if setup_of(request).draw:
            after = NODES[1:] if letters is None else NODES
            drawn = Ran(drawing=Drawing(before=NODES, after=after))
            return Observation(outcome="ok", answer=drawn.as_answer())
        is_loaded = request.action == "ort-load" and seen.stage != "load"
        return Observation(outcome="ok") if is_loaded else seen

    def giving(self, letter):
        return Observation(outcome="ok", answer={"inputs": "x", "outputs": [letter]})
