"""ONNX's Python tests in a tree, and those that a commit adds or changes."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from onnx_bisect.history.trees import Trees, as_bytes

# The suite's folder is onnx/test up to 1.22, and tests from 1.23.
SUITE_FILE = re.compile(r"(onnx/test|tests)/(?!cpp/|cmake/).*")
# As pytest finds them.
TEST_FILE = re.compile(rf"(?={SUITE_FILE.pattern}).*/(test_\w*|\w*_test)\.py")


@dataclass(frozen=True)
class ChangedTest:
    file: str
    # `Class.test_name`, or `test_name`.
    function: str
    is_new: bool

    @property
    def name(self) -> str:
        return self.function.rpartition(".")[2]


@dataclass(frozen=True)
class _Function:
    qualified: str
    # With its decorators, after the constants that those name: its cases may be listed there.
    parts: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.qualified.rpartition(".")[2]

    @cached_property
    def meaning(self) -> tuple[str, ...]:
        """The code without its layout, comments, docstring and annotations."""
        return tuple(map(_meaning, self.parts))


def suite_files(trees: Trees, tree: str) -> list[str]:
    """The files that hold tests. Empty where the tree has no suite."""
    return sorted(trees.inputs(tree, TEST_FILE))


@lru_cache(maxsize=4096)
def changed_tests(trees: Trees, old: str, new: str) -> tuple[ChangedTest, ...]:
    """A test that only moves to another class or file is not among them."""
    before, after = (trees.inputs(each, TEST_FILE) for each in (old, new))
    earlier: dict[str, list[_Function]] = {}
    for file in (file for file in before if before[file] != after.get(file)):
        for each in _functions(trees.text(old, file)):
            earlier.setdefault(each.name, []).append(each)
    changed = []
    for file in sorted(file for file in after if after[file] != before.get(file)):
        for each in _functions(trees.text(new, file)):
            namesakes = earlier.get(each.name, [])
            if not any(o.parts == each.parts or o.meaning == each.meaning for o in namesakes):
                changed.append(ChangedTest(file, each.qualified, not namesakes))
    return tuple(dict.fromkeys(changed))


@lru_cache(maxsize=256)
def _functions(text: str) -> tuple[_Function, ...]:
    """A file that does not parse has none."""
    try:
        body = _parsed(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ()
    return tuple(_within(body, "", re.split(r"\r\n|\r|\n", text), {}))


def _within(
    body: Sequence[ast.stmt], prefix: str, lines: Sequence[str], outer: dict[str, str]
) -> Iterator[_Function]:
    constants = dict(outer)
    for node in body:
        decorators: list[ast.expr] = getattr(node, "decorator_list", [])
        first = decorators[0].lineno if decorators else node.lineno
        if isinstance(node, ast.ClassDef):
            yield from _within(node.body, f"{prefix}{node.name}.", lines, constants)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            source = "\n".join(lines[first - 1 : node.end_lineno])
            constants.update(dict.fromkeys(_names(targets), source))
        elif isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            listed = [constants[name] for name in _names(decorators) if name in constants]
            source = "\n".join(lines[first - 1 : node.end_lineno])
            yield _Function(prefix + node.name, (*listed, source))


def _names(nodes: Sequence[ast.expr]) -> list[str]:
    return [each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)]


def _meaning(source: str) -> str:
    try:
        tree = _parsed("if 1:\n" * source[0].isspace() + source).body[0]
    except SyntaxError:
        # A statement that shares its line with another.
        return source
    node = tree.body[0] if isinstance(tree, ast.If) else tree
    if isinstance(node, ast.FunctionDef):
        node.returns = None
        node.body = node.body[ast.get_docstring(node) is not None :]
        for argument in node.args.args:
            argument.annotation = None
    return ast.dump(node)


def _parsed(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(as_bytes(text))
