"""Cut the version converter down to the adapters of some operators, and of those that they add."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from onnx_bisect.builds.slicing import COMMENT_OR_BLANK, Slice
from onnx_bisect.patch.outline import WORD, outline, text_at

CONVERTER = "onnx/version_converter/"
# It includes each adapter's header, and registers each adapter in a statement of its own.
REGISTRY = f"{CONVERTER}convert.h"
ADAPTER_INCLUDE = re.compile(rf'\s*#\s*include\s*"({CONVERTER}adapters/\w+\.h)"\s*')
REGISTERS = re.compile(r"^[ \t]*registerAdapter\([^;]*\);[ \t]*$", re.M)
FIRST_LITERAL = re.compile(r'"(\w+)"')
OWN_OPERATOR = re.compile(r':\s*Adapter\(\s*"(\w+)"')
# How an adapter names the operator of a node that it adds: kCast, or Symbol("Cast").
NODE_KIND = re.compile(r'(?:\bk|\bSymbol\(")([A-Z]\w+)')


def slice_adapters(
    tree: Mapping[str, str], operators: Collection[str], known: frozenset[str]
) -> tuple[Slice, set[str]]:
    """The registry's slice, and the operators that the converter may meet.

    Only the adapters of `known` operators are cut, so that a statement which is misread stays.
    """
    texts = {path: text for path, text in tree.items() if path.startswith(CONVERTER)}
    wanted = set(operators)
    while True:
        cut = _cut(tuple(texts.items()), known - wanted)
        kept = {**texts, REGISTRY: cut.text}
        unused = set(_included(texts[REGISTRY])) - set(_included(cut.text))
        unused -= {each for path in kept.keys() - unused for each in _included(kept[path])}
        added = {name for path in kept.keys() - unused for name in _node_kinds(kept[path])}
        if added <= wanted:
            return cut, wanted
        wanted |= added


@lru_cache(maxsize=256)
def _cut(files: tuple[tuple[str, str], ...], left_out: frozenset[str]) -> Slice:
    texts = dict(files)
    adapts = {name: operator for text in texts.values() for name, operator in _adapted(text)}

    def blanked(statement: str) -> str:
        named = FIRST_LITERAL.findall(statement) or map(adapts.get, WORD.findall(statement))
        is_left_out = next(filter(None, named), None) in left_out
        return "\n" * statement.count("\n") if is_left_out else statement

    registry = "".join(other + blanked(each) for other, each in _registrations(texts[REGISTRY]))
    lines = registry.split("\n")
    code = [line for line in lines if not ADAPTER_INCLUDE.fullmatch(line)]
    users = [text for path, text in files if path.endswith(".cc")]
    words = set(WORD.findall("\n".join([*code, *users])))

    def stays(line: str) -> bool:
        if (include := ADAPTER_INCLUDE.fullmatch(line)) and include[1] in texts:
            return any(each.name in words for each in outline(texts[include[1]]))
        return not COMMENT_OR_BLANK.fullmatch(line)

    kept = [(number, line) for number, line in enumerate(lines, 1) if stays(line)]
    return Slice("".join(f"{line}\n" for _, line in kept), tuple(number for number, _ in kept))


@lru_cache(maxsize=64)
def _registrations(registry: str) -> tuple[tuple[str, str], ...]:
    """The whole text, in pairs: what must stay, and then a statement that may go."""
    pairs, start = [], 0
    for found in REGISTERS.finditer(registry):
        before, statement = registry[start : found.start()], found[0]
        is_a_branch = before.rstrip().endswith((")", "else"))
        if statement.count("(") == statement.count(")") and not is_a_branch:
            pairs.append((before, statement))
            start = found.end()
    return (*pairs, (registry[start:], ""))


@lru_cache(maxsize=1024)
def _adapted(header: str) -> tuple[tuple[str, str], ...]:
    """Each class that adapts one operator, and that operator."""
    classes = ((each.name, each.lines) for each in outline(header) if each.kind == "type")
    found = ((name, OWN_OPERATOR.findall(text_at(header, at))) for name, at in classes)
    return tuple((name, operators[0]) for name, operators in found if len(operators) == 1)


@lru_cache(maxsize=1024)
def _included(text: str) -> tuple[str, ...]:
    return tuple(ADAPTER_INCLUDE.findall(text))


@lru_cache(maxsize=1024)
def _node_kinds(text: str) -> tuple[str, ...]:
    return tuple(NODE_KIND.findall(text))
