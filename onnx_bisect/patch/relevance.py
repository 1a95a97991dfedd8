"""How likely a change is to matter to a failure. It orders the work, and never decides."""

import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.patch.changes import Change
from onnx_bisect.patch.outline import WORD
from onnx_bisect.patch.pieces import Piece, code_lines, flattened, piece_at, pieces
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
# The version converter names an adapter's file after its operator.
ADAPTERS = "onnx/version_converter/adapters/"


class Relevance:
    def __init__(
        self, texts: Mapping[str, str], failure: Observation, operators: Collection[str]
    ) -> None:
        """`texts` is the tree on which `failure` was seen."""
        self._texts = texts
        self._operators = {name.lower() for name in operators}
        self._is_traced = bool(failure.executed)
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
            code = "".join(code_lines(texts[path])[piece.lines.start : piece.lines.stop])
            if any(literal in message for literal in LITERAL.findall(code)):
                self._raise(path, piece, RAISES_THE_MESSAGE)
        for path, piece in operator_code:
            self._raise(path, piece, OPERATOR_RAN)
        for depth, frame in enumerate(own_frames(failure)):
            if frame.file:
                self._raise(
                    frame.file, self._piece(frame), max(TOP_OF_STACK / (1 + depth), RAN + 1)
                )

    def of_change(self, change: Change) -> float:
        if change.how != "added" and change.key in self._by_key:
            return self._by_key[change.key]
        if change.kind == "operator" and change.name.lower() in self._operators:
            return MENTIONED if self._is_traced else OPERATOR_RAN
        if not self._is_traced:
            return self.of_file(change.path) / 4
        if change.name in self._mentioned and change.how != "added":
            return MENTIONED
        return IN_A_FILE_THAT_RAN if change.path in self._by_file else ELSEWHERE

    def of_file(self, path: str) -> float:
        """The score of a change of which only the file is known."""
        if path in self._by_file:
            return self._by_file[path]
        defined = flattened(pieces(self._texts.get(path, "")))
        if any(self._is_operator(path, piece) for piece in defined):
            return MENTIONED if self._is_traced else OPERATOR_RAN
        return ELSEWHERE

    def _raise(self, path: str, piece: Piece | None, score: float) -> None:
        self._by_file[path] = max(score, self._by_file.get(path, 0))
        if piece:
            self._by_key[piece.key] = max(score, self._by_key.get(piece.key, 0))

    def _piece(self, frame: Frame) -> Piece | None:
        return piece_at(self._texts.get(frame.file or "", ""), frame.line or 0)

    def _words(self, path: str, piece: Piece) -> set[str]:
        lines = self._texts[path].split("\n")[piece.lines.start : piece.lines.stop]
        return set(WORD.findall("\n".join(lines)))

    def _is_operator(self, path: str, piece: Piece) -> bool:
        """Whether the piece is code of one of the model's operators."""
        if piece.kind == "operator":
            return piece.name.lower() in self._operators
        stem = re.sub(r"[\d_]", "", PurePosixPath(path).stem)
        return path.startswith(ADAPTERS) and stem in self._operators
