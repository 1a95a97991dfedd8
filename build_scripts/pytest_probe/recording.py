"""Writes how each test ended, a line of JSON each."""

import ast
import inspect
import json
import re
from pathlib import Path
from types import FrameType
from typing import Any, Dict, Iterator, List, Optional, Sequence, Tuple

from ..script_probe.failures import Places, Raised
from .loading import Loader
from .novelty import Novelty

MAX_MESSAGE = 600
EXPECTING = {"error": r"assertRaises\w*|raises", "warning": r"assertWarns\w*|warns|deprecated_call"}


class Recorder:
    """A pytest plugin."""

    def __init__(
        self,
        file: Path,
        places: Places,
        loader: Loader,
        novelty: Optional[Novelty],
        cases: Sequence[str],
    ) -> None:
        """`cases` are the ids of the tests to run, or files to run whole. Empty runs them all."""
        self._file = file.open("ab", buffering=0)
        self._places = places
        self._loader = loader
        self._novelty = novelty
        self._cases = set(cases)
        self._errors: List[BaseException] = []
        self._ending: Dict[str, Any] = {}
        self._items: Dict[str, Any] = {}

    def pytest_collection_modifyitems(self, items: List[Any]) -> None:
        wanted = {(file, each) for file, names in self._loader.functions.items() for each in names}
        if wanted:
            items[:] = [each for each in items if _function_of(each) in wanted]
        if self._cases:
            items[:] = [each for each in items if {each.nodeid, _file_of(each)} & self._cases]
        for file, function in sorted(wanted - set(map(_function_of, items))):
            names = (function, function.partition(".")[0], "")
            errors = [self._loader.errors.get((file, name)) for name in names]
            if error := next(filter(None, errors), None):
                name = "::".join([file, *function.split(".")])
                self._write(id=name, function=function, **self._failure(error))

    def pytest_exception_interact(self, node: Any, call: Any, report: Any) -> None:
        error = call.excinfo.value
        if report.when != "collect":
            self._errors.append(error)
            return
        error = error.__cause__ if type(error).__name__ == "CollectError" else error
        self._loader.errors[_file_of(node), ""] = error = error or call.excinfo.value
        if not self._loader.functions:
            self._write(id=_file_of(node), function="", **self._failure(error))

    def pytest_runtest_logstart(self) -> None:
        self._errors, self._ending = [], {"outcome": "skipped"}

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.failed:
            self._ending = {"outcome": "failed", "message": str(report.longrepr)[:MAX_MESSAGE]}
        elif report.when == "call" and report.passed and self._ending["outcome"] != "failed":
            self._ending = {"outcome": "passed"}

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        ending = self._failure(self._errors[0]) if self._errors else self._ending
        newer = self._novelty.take() if self._novelty else {}
        self._write(id=nodeid, function=_function_of(self._items[nodeid])[1], **ending, **newer)

    def pytest_collection_finish(self, session: Any) -> None:
        self._items = {each.nodeid: each for each in session.items}
        if self._novelty:
            self._novelty.take()

    def write(self, item: Any, **ending: Any) -> None:
        self._write(id=item.nodeid, function=_function_of(item)[1], **ending)

    def _write(self, **fields: Any) -> None:
        text = json.dumps(fields, ensure_ascii=False).replace("\\u0000", "\\u003f")
        self._file.write(text.encode(errors="replace") + b"\n")

    def _failure(self, error: BaseException) -> Dict[str, Any]:
        raised = Raised(self._loader.cause_of(error), self._places)
        expected = [
            what
            for frame, line in raised.entries
            if self._places.is_own(frame.f_code.co_filename)
            for what in _expected_at(frame, line or 0)
        ]
        return {
            "outcome": "failed",
            "message": f"{raised.name}: {raised.text.strip() or raised.source}"[:MAX_MESSAGE],
            "lacks_api": raised.lacks_api(),
            "raised_by_onnx": bool(raised.in_onnx),
            "expected": expected[-1] if expected else None,
        }


def _file_of(node: Any) -> str:
    return str(node.nodeid.partition("::")[0])


def _function_of(item: Any) -> Tuple[str, str]:
    """The file and `Class.test_name`, which all the cases of a parameterized test share."""
    return _file_of(item), getattr(getattr(item, "obj", None), "__qualname__", item.name)


def _expected_at(frame: FrameType, line: int) -> Iterator[str]:
    """What the statements and calls around this line expect: an error or a warning."""
    try:
        lines, first = inspect.getsourcelines(frame.f_code)
        # The `if` lets an indented method parse.
        tree = ast.parse("if 1:\n" * lines[0].startswith(" ") + "".join(lines))
    except (OSError, SyntaxError, IndexError):
        return
    line += 1 + lines[0].startswith(" ") - first
    for node in ast.walk(tree):
        if isinstance(node, (ast.With, ast.Call)) and node.lineno <= line <= (node.end_lineno or 0):
            calls = [e.context_expr for e in node.items] if isinstance(node, ast.With) else [node]
            functions = [each.func for each in calls if isinstance(each, ast.Call)]
            for name in (getattr(each, "attr", getattr(each, "id", "")) for each in functions):
                yield from (what for what, names in EXPECTING.items() if re.fullmatch(names, name))
