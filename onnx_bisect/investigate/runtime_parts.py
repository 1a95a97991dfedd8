"""The parts of an answer that only ONNX Runtime has."""

from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.runtime.differences import Deviation
from onnx_bisect.runtime.oracle import Source
from onnx_bisect.runtime.results import GraphNode, MadeUp
from onnx_bisect.search.evidence import Point


class Comparison(Value):
    """What was compared with what. A source of None means that nothing was."""

    source: Source | None = None
    # The same in sentences, with why that side is trusted.
    account: str
    # The bad release's deviation. Where nothing fails, the largest that was seen.
    deviation: Deviation | None = None
    # Outputs differ, and no run shows which are right.
    is_disputed: bool = False
    # For a commit, which has no place among the releases: that it gave outputs.
    has_run: bool = False
    made_up: MadeUp | None = None
    # The id of a stored repro whose data sets are the inputs that were made up.
    saved_inputs: str | None = None
    # The name of the side that counts as right, and an Oracle as JSON: how to judge another run.
    against: str
    oracle: str


class Culprit(Value):
    """Where in the runtime the failure arises, as far as runs show."""

    # A rewrite is a change to the graph that no session option turns off.
    place: Literal["optimizer", "rewrite", "kernel"] | None = None
    because: str
    # Disabling any one of these cures it. The most specific comes first.
    optimizers: tuple[str, ...] = ()
    # The fewest optimizers that were found to cure it when disabled together.
    cure: tuple[str, ...] = ()
    node: GraphNode | None = None
    # The node's surroundings in the model, and in the graph that `after_title` describes.
    before: tuple[GraphNode, ...] = ()
    after: tuple[GraphNode, ...] = ()
    after_title: str = ""


class RuntimeChange(Value):
    """Where the failure came or went among the runtime's own commits."""

    role: Literal["cause", "fix"]
    # The last commit before the change, and the first that is known to have it.
    before: str
    after: str
    # The one commit, once it and its parent have been run again. Otherwise those that may be it.
    commit: str | None = None
    candidates: tuple[str, ...] = ()
    searched: tuple[Point, ...] = ()
    # What the commit changes in the files that a build reads.
    diff: str | None = None
    # The labels of the ONNX that it leaves, and of the one that it moves to.
    bump: tuple[str, str] | None = None
