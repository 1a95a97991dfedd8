"""Lists the lines of ONNX's Python that run, and the native functions that are called."""

import os
import sys
import threading
from pathlib import Path
from types import FrameType
from typing import Any, Set, Tuple

from .failures import NATIVE, Places


class Tracer:
    """Writes each place when it is first reached, so that a crash loses none."""

    def __init__(self, places: Places, file: Path) -> None:
        self._places = places
        self._file = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self._reached: Set[Tuple[str, int, str]] = set()
        self._importing = False

    def start(self) -> None:
        threading.settrace(self._on_call)
        sys.settrace(self._on_call)

    def called(self, native_function: str) -> None:
        if not self._importing:
            self._reach((NATIVE, 0, native_function))

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._importing or not self._places.is_onnx(frame.f_code.co_filename):
            return None
        # What runs on import runs for every script, so it points at no change.
        self._importing = frame.f_code.co_name == "<module>"
        return self._on_import if self._importing else self._on_line

    def _on_import(self, frame: FrameType, event: str, argument: object) -> Any:
        self._importing = event != "return"
        return self._on_import

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            self._reach((frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
        return self._on_line

    def _reach(self, place: Tuple[str, int, str]) -> None:
        if place not in self._reached:
            self._reached.add(place)
            os.write(self._file, '  File "{}", line {} in {}\n'.format(*place).encode())
