"""Loads a test file on an ONNX that is older than the file.

Such a file often names new operators or types as it is imported. So each statement of the module
and of its classes is tried alone, and one that fails takes with it only the tests that use it.
"""

import ast
import re
import sys
from collections import Counter
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any, Callable, Dict, Iterator, List, Optional, Sequence, Tuple

from ..script_probe.failures import Places

GUARD = "try:\n    pass\nexcept Exception:\n    __left_undefined__({!r})"


class Loader:
    """An import hook for the files of the suite."""

    def __init__(self, places: Places, functions: Dict[str, List[str]]) -> None:
        """`functions` are the wanted tests of each file, as `Class.test_name`."""
        self._places = places
        self.functions = functions
        # Why a file's name was not defined.
        self.errors: Dict[Tuple[str, str], BaseException] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Optional[ModuleSpec]:
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and self._places.is_own(spec.origin)):
            return None
        spec.loader = _Executing(name, spec.origin, self._execute)
        return spec

    def _execute(self, module: ModuleType, path: str, text: str) -> None:
        file = path[len(self._places.files) + 1 :]
        wanted = {each.rpartition(".")[2] for each in self.functions.get(file, ())}
        # One test may call another.
        wanted.update(name for name, n in Counter(re.findall(r"\btest\w*", text)).items() if n > 1)

        def left_undefined(names: Sequence[str]) -> None:
            error = sys.exc_info()[1]
            assert error
            self.errors.update({(file, name): self.cause_of(error) for name in names})

        tree = ast.parse(text, path)
        tree.body = list(_guarded(tree.body, "", wanted.__contains__))
        vars(module)["__left_undefined__"] = left_undefined
        exec(compile(tree, path, "exec", dont_inherit=True), vars(module))

    def cause_of(self, error: BaseException) -> BaseException:
        """For a name that a failed statement left undefined, that statement's exception."""
        missed = isinstance(error, NameError) and re.match(r"name '(\w+)'", str(error))
        causes = (each for (_, name), each in self.errors.items() if missed and name == missed[1])
        return next(causes, error)


class _Executing(SourceFileLoader):
    def __init__(self, name: str, path: str, run: Callable[[ModuleType, str, str], None]) -> None:
        super().__init__(name, path)
        self._run = run

    def exec_module(self, module: ModuleType) -> None:
        self._run(module, self.path, self.get_source(self.name) or "")


def _guarded(
    body: Sequence[ast.stmt], prefix: str, is_wanted: Callable[[str], bool]
) -> Iterator[ast.stmt]:
    for statement in (each for whole in body for each in _name_by_name(whole)):
        if isinstance(statement, ast.ClassDef):
            inner = _guarded(statement.body, f"{prefix}{statement.name}.", is_wanted)
            statement.body = list(inner) or [ast.copy_location(ast.Pass(), statement)]
        elif isinstance(statement, ast.FunctionDef) and statement.name.startswith("test"):
            if not is_wanted(statement.name) and not _is_fixture(statement):
                continue
        elif _must_come_first(statement):
            yield statement
            continue
        guard = ast.parse(GUARD.format([prefix + each for each in _defined_by(statement)])).body[0]
        for node in ast.walk(guard):
            ast.copy_location(node, statement)
        assert isinstance(guard, ast.Try)
        guard.body = [statement]
        yield guard


def _name_by_name(statement: ast.stmt) -> List[ast.stmt]:
    if not isinstance(statement, ast.ImportFrom):
        return [statement]
    return [
        ast.copy_location(ast.ImportFrom(statement.module, [each], statement.level), statement)
        for each in statement.names
    ]


def _is_fixture(function: ast.FunctionDef) -> bool:
    return any("fixture" in ast.dump(each) for each in function.decorator_list)


def _must_come_first(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or getattr(statement, "module", None) == "__future__"


def _defined_by(statement: ast.stmt) -> List[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    names = []
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.append((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
    return names
