"""What C++ and Python files both have, chosen by a file's path."""

from onnx_bisect.patch.outline import WORD, blank_out
from onnx_bisect.patch.pieces import Piece, code_lines, pieces
from onnx_bisect.patch.python_pieces import python_pieces, python_words, statements_in


def is_python(path: str) -> bool:
    """The generator of the .proto files counts as native: a change to it recompiles everything."""
    return path.endswith(".py") and path != "onnx/gen_proto.py"


def pieces_of(path: str, text: str) -> tuple[Piece, ...]:
    return python_pieces(path, text) if is_python(path) else pieces(text)


def piece_at(path: str, text: str, line: int) -> Piece | None:
    """The innermost piece that holds a line, which is counted from 1 as in a stack."""
    found, among = None, pieces_of(path, text)
    while inner := next((each for each in among if line - 1 in each.lines), None):
        found, among = inner, inner.members
    return found


def words_of(path: str, text: str) -> frozenset[str]:
    """The names that some code uses."""
    return python_words(text) if is_python(path) else frozenset(WORD.findall(blank_out(text)))


def code_of(path: str, text: str, lines: range) -> str:
    """Those lines without comments and white space."""
    if is_python(path):
        return "".join(each.code for each in statements_in(text, lines))
    return "".join(code_lines(text)[lines.start : lines.stop])
