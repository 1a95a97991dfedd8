"""The part of a model's graph where it fails, read in the sandbox and kept for the next look."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from onnx_bisect.core.folders import make_once
from onnx_bisect.core.observation import Observation
from onnx_bisect.core.values import Value, digest
from onnx_bisect.repro.repro import Repro
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Sandbox
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.signature import OPERATOR_FRAME, OPERATOR_NAMED

NODE_NAMED = re.compile(r"(?:node name: |Name: ?'|Node \()([^)']+)")
QUOTED = re.compile(r"""['"]([^'"\s]+)['"]""")
SKETCH_FILE = "sketch.json"
MAX_CLUES = 100
# A node's "name" or "operator", or a "value" that it makes; and that text.
Clue = tuple[str, str]


class Box(Value):
    title: str
    detail: str = ""
    kind: Literal["failing", "node", "value", "omitted"]


class Sketch(Value):
    # By an id, which the edges use. A box comes after those that feed it, or is a value.
    boxes: dict[str, Box]
    edges: tuple[tuple[str, str], ...]
    # The subgraph or function that is drawn, if it is one, and how many nodes it has.
    inside: str | None
    nodes: int


def sketch_of(
    sandbox: Sandbox,
    home: Path,
    repro: Repro,
    failure: Observation | None,
    expect: Sequence[str],
    known: Sequence[Clue] = (),
) -> Sketch:
    """`known` is what the caller can say of the failing node."""
    clues = _clues(repro, failure, expect, known) if failure else []

    def draw(folder: Path) -> None:
        request = {"model": repro.model, "clues": clues}
        answer = call(sandbox, "onnx_bisect.repro.sketcher", request, folder, [repro.folder])
        (folder / SKETCH_FILE).unlink(missing_ok=True)
        (folder / SKETCH_FILE).write_text(Sketch.model_validate(answer).model_dump_json())

    folder = make_once(home / "sketches" / digest(repro.id, json.dumps(clues)), draw)
    return Sketch.model_validate_json((folder / SKETCH_FILE).read_bytes())


def _clues(
    repro: Repro, failure: Observation, expect: Sequence[str], known: Sequence[Clue]
) -> list[Clue]:
    """Hints at the failing node, best first. A message names it last, and a stack first."""
    message = message_of(failure, expect) or ""
    operators = [m[1] for frame in failure.stack if (m := OPERATOR_FRAME.match(frame.function))]
    operators += OPERATOR_NAMED.findall(message)[::-1]
    operators += [each.removeprefix("no-op:") for each in expect if each.startswith("no-op:")]
    used = set(repro.facts.operators)
    in_function = any("Function" in frame.function for frame in failure.stack)
    clues = [
        *(("name", name) for name in NODE_NAMED.findall(message)[::-1]),
        *(clue for clue in known if clue[0] != "operator"),
        *(("operator", name) for name in operators),
        *(clue for clue in known if clue[0] == "operator"),
        *(("value", each.partition(" ")[2]) for each in expect if " " in each),
        *(("operator", name) for name in repro.facts.functions if in_function),
        # A message in a form that nothing above knows may still hold a name or an operator.
        *((kind, name) for name in QUOTED.findall(message) for kind in ("name", "value")),
        *(("operator", word) for word in re.findall(r"\w+", message) if word in used),
    ]
    return [clue for clue in dict.fromkeys(clues) if clue[1]][:MAX_CLUES]
