"""Cut ONNX's operator files down to some operators and what those refer to.

A slice keeps no trace of what was cut, not even line numbers. So a commit that changes only other
operators leaves it, and the build that is named after it, the same.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from onnx_bisect.patch.outline import WORD, Definition, lines_of, outline, text_at

REMOVABLE = ("operator", "function", "constant", "declaration")
LISTED_OPERATOR = re.compile(
    r"^\s*(?:class |fn\(GetOpSchema<)\s*ONNX_\w*OPERATOR_SET_SCHEMA_CLASS_NAME\("
    r"[^()]*?(\w+)\)[^;]*;\n",
    re.M,
)
REGISTRATION = re.compile(r"\binline (?=void Register\w+\()")
DEFINE = re.compile(r"\n[^\S\n]*#\s*define(?:\\\n|.)*")
NAMESPACE = re.compile(r"^namespace \w+ \{", re.M)
COMMENT_OR_BLANK = re.compile(r"\s*(//.*)?")


@dataclass(frozen=True)
class Slice:
    text: str
    # For each of its lines, the line of the whole file; counted from 1.
    origins: tuple[int, ...]


def slice_operators(
    files: Mapping[str, str], operators: Collection[str], whole: Collection[str] = ()
) -> tuple[dict[str, Slice], set[str]]:
    """Slices of the files that are needed at all, and the operators that they define.

    Everything in the `whole` files is kept.
    """
    slices, defined = _sliced(tuple(files.items()), tuple(operators), tuple(whole))
    return dict(slices), set(defined)


# Most commits change no file that defines operators.
@lru_cache(maxsize=64)
def _sliced(
    texts: tuple[tuple[str, str], ...], operators: tuple[str, ...], whole: tuple[str, ...]
) -> tuple[dict[str, Slice], set[str]]:
    files = dict(texts)
    by_name: dict[str, list[tuple[str, Definition]]] = defaultdict(list)
    for path, text in files.items():
        for each in outline(text):
            if each.kind in REMOVABLE:
                by_name[each.name].append((path, each))
    kept: dict[str, set[range]] = {}
    defined: set[str] = set()

    def keep(path: str, definition: Definition) -> None:
        if path not in kept:
            kept[path] = set()
            follow(path, _unconditional_words(files[path]))
        if definition.lines not in kept[path]:
            kept[path].add(definition.lines)
            follow(path, definition.words)

    def follow(path: str, words: Collection[str]) -> None:
        for word in by_name.keys() & words:
            helpers = [(p, each) for p, each in by_name[word] if each.kind != "operator"]
            local = any(p == path and each.kind != "declaration" for p, each in helpers)
            for place, each in helpers:
                exported = not each.is_static and each.kind != "declaration"
                if place == path or (exported and not local):
                    keep(place, each)

    def keep_operator(name: str) -> None:
        versions = [(p, each) for p, each in by_name.get(name, ()) if each.kind == "operator"]
        if name in defined or not versions:
            return
        defined.add(name)
        for path, each in versions:
            keep(path, each)
            if not any("Inference" in word or word == "FillUsing" for word in each.words):
                # Such an operator is inferred through its function body, which names others.
                for word in sorted(set(WORD.findall(text_at(files[path], each.lines)))):
                    keep_operator(word)

    for name in operators:
        keep_operator(name)
    for path in files.keys() & set(whole):
        for each in outline(files[path]):
            keep(path, each)
    return {path: _cut(files[path], frozenset(kept[path])) for path in sorted(kept)}, defined


@lru_cache(maxsize=256)
def listed_operators(header: str) -> frozenset[str]:
    return frozenset(LISTED_OPERATOR.findall(header))


@lru_cache(maxsize=256)
def slice_operator_sets(header: str, operators: frozenset[str]) -> tuple[str, str]:
    """An operator_sets header as declarations alone, and as a unit that lists these operators.

    schema.cc, the slowest to compile, then is the same object for every model.
    """
    functions = re.findall(r"\binline (void Register\w+\(\))", header)
    declared = "".join(f"{function};\n" for function in functions)
    listing = LISTED_OPERATOR.sub(lambda row: row[0] if row[1] in operators else "", header)
    lines = REGISTRATION.sub("", listing).replace("#pragma once", "").split("\n")
    unit = "".join(f"{line}\n" for line in lines if not COMMENT_OR_BLANK.fullmatch(line))
    return f"#pragma once\nnamespace ONNX_NAMESPACE {{\n{declared}}}\n", unit


@lru_cache(maxsize=256)
def with_optional_operators(header: str) -> str:
    """An operator_sets header whose every operator a run can leave out. No line moves."""
    guarded = LISTED_OPERATOR.sub(
        lambda row: row[0].replace("fn(", f'if (probe_registers("{row[1]}")) fn(', 1), header
    )
    declared, found = NAMESPACE.subn(r"bool probe_registers(const char*); \g<0>", guarded, count=1)
    return declared if found else header


@lru_cache(maxsize=1024)
def _unconditional_words(text: str) -> frozenset[str]:
    """The names used by the parts of a file that every slice keeps, such as macros."""
    macros = WORD.findall("".join(DEFINE.findall(f"\n{text}")))
    stays = (each.words for each in outline(text) if each.kind not in REMOVABLE)
    return frozenset(macros).union(*stays)


@lru_cache(maxsize=1024)
def _cut(text: str, kept: frozenset[range]) -> Slice:
    definitions = outline(text)
    covered = {line for each in definitions for line in each.lines}
    wanted = {
        line
        for each in definitions
        if each.kind not in REMOVABLE or each.lines in kept
        for line in each.lines
    }
    lines = lines_of(text)
    numbers = [
        number
        for number, line in enumerate(lines)
        if number in wanted or (number not in covered and not COMMENT_OR_BLANK.fullmatch(line))
    ]
    return Slice("".join(f"{lines[n]}\n" for n in numbers), tuple(n + 1 for n in numbers))
