"""How likely a change is to matter to a failure. It orders the work, and never decides."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.patch.edits import Change
from onnx_bisect.patch.languages import code_of, is_python, piece_at, pieces_of
from onnx_bisect.patch.outline import WORD, text_at
from onnx_bisect.patch.pieces import Piece, flattened
from onnx_bisect.patch.python_pieces import statements
from onnx_bisect.search.signature import own_frames

TOP_OF_STACK = 200.0
RAISES_THE_MESSAGE = 120.0
OPERATOR_RAN = 60.0
CALLED_BY_OPERATOR = 40.0
RAN = 20.0
MENTIONED = 4.0
IN_A_FILE_THAT_RAN = 1.5
ELSEWHERE = 0.5
# Shorter literals occur in a message by chance.
LITERAL = re.compile(r'"([^"\\]{14,})"')
# The version converter and the reference evaluator name a file after its operator.
OPERATOR_FILE = re.compile(r"onnx/(?:version_converter/adapters/|reference/ops/(?:\w+/)?op_)(\w+)")
# The share that is left to a change in a Python function that ran, in a branch that did not.
BRANCH_NOT_TAKEN = 0.25


class Relevance:
    def __init__(
        self, texts: Mapping[str, str], failure: Observation, operators: Collection[str]
    ) -> None:
        """`texts` is the tree on which `failure` was seen."""
        self._texts = texts
        self._operators = {name.lower() for name in operators}
        # By language, since a wheel can list only its Python.
        self._traced = {is_python(frame.file) for frame in failure.executed if frame.file}
        self._statements_run = _statements_at(texts, failure.executed)
        self._by_key: dict[str, float] = {}
        self._by_file: dict[str, float] = {}
        self._mentioned: set[str] = set()

        ran = {(f.file, piece) for f in failure.executed if f.file and (piece := self._piece(f))}
        words = {(path, piece): self._words(path, piece) for path, piece in ran}
        operator_code = [(path, piece) for path, piece in ran if self._is_operator(path, piece)]
        called = set[str]().union(*(words[each] for each in operator_code))
        message = "".join((failure.message or "").split())
        for path, piece in ran:
            self._mentioned |= words[path, piece]
            self._raise(path, piece, CALLED_BY_OPERATOR if piece.name in called else RAN)
            code = code_of(path, texts[path], piece.lines)
            if any(literal in message for literal in LITERAL.findall(code)):
                self._raise(path, piece, RAISES_THE_MESSAGE)
        for path, piece in operator_code:
            self._raise(path, piece, OPERATOR_RAN)
        in_python = [frame for frame in failure.traceback if frame.file in texts]
        for depth, frame in enumerate([*own_frames(failure), *in_python]):
            if frame.file:
                self._raise(
                    frame.file, self._piece(frame), max(TOP_OF_STACK / (1 + depth), RAN + 1)
                )

    def of_change(self, change: Change) -> float:
        is_traced = is_python(change.path) in self._traced
        if change.how != "added" and change.key in self._by_key:
            ran = self._statements_run.get(change.path)
            is_aside = ran and change.touched and change.touched.isdisjoint(ran)
            return self._by_key[change.key] * (BRANCH_NOT_TAKEN if is_aside else 1)
        if change.kind == "operator" and change.name.lower() in self._operators:
            return MENTIONED if is_traced else OPERATOR_RAN
        if not is_traced:
            return self.of_file(change.path) / 4
        if change.name in self._mentioned and change.how != "added":
            return MENTIONED
        return IN_A_FILE_THAT_RAN if change.path in self._by_file else ELSEWHERE

    def of_file(self, path: str) -> float:
        """The score of a change of which only the file is known."""
        if path in self._by_file:
            return self._by_file[path]
        defined = flattened(pieces_of(path, self._texts.get(path, "")))
        if any(self._is_operator(path, piece) for piece in defined):
            return MENTIONED if is_python(path) in self._traced else OPERATOR_RAN
        return ELSEWHERE

    def _raise(self, path: str, piece: Piece | None, score: float) -> None:
        self._by_file[path] = max(score, self._by_file.get(path, 0))
        if piece:
            self._by_key[piece.key] = max(score, self._by_key.get(piece.key, 0))

    def _piece(self, frame: Frame) -> Piece | None:
        path = frame.file or ""
        return piece_at(path, self._texts.get(path, ""), frame.line or 0)

    def _words(self, path: str, piece: Piece) -> set[str]:
        return set(WORD.findall(text_at(self._texts[path], piece.lines)))

    def _is_operator(self, path: str, piece: Piece) -> bool:
        """Whether the piece is code of one of the model's operators."""
        if piece.kind == "operator":
            return piece.name.lower() in self._operators
        named = OPERATOR_FILE.match(path)
        return bool(named and re.sub(r"[\d_]", "", named[1]) in self._operators)


def _statements_at(texts: Mapping[str, str], frames: Iterable[Frame]) -> dict[str, set[str]]:
    """The code of the Python statements that ran. Unlike a line number, it outlasts commits."""
    lines = defaultdict(set)
    for frame in frames:
        if frame.file and frame.line and frame.file in texts and is_python(frame.file):
            lines[frame.file].add(frame.line - 1)
    return {
        path: {each.code for each in statements(texts[path]) if not ran.isdisjoint(each.lines)}
        for path, ran in lines.items()
    }
