"""What an exception says: a failure, an API that this ONNX lacks, or the script's own mistake."""

import contextlib
import linecache
import re
import socket
import sys
import traceback
from pathlib import Path
from types import FrameType
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

# The file of a traceback's entry that stands for a native function.
NATIVE = "<native>"
MAX_MESSAGE = 4000
# How Python, pybind11, nanobind, protobuf and ONNX say that a name or a signature is not there.
NO_SUCH_API = re.compile(
    r"unexpected keyword argument|missing \d+ required|takes .* positional arguments? but"
    r"|incompatible (function|constructor) arguments|No constructor defined"
    r"|unsupported operand type\(s\) for \|: '(type|types\.|NoneType|Generated)"
    r"|takes no keyword arguments"
    r'|has no "\w+" field|has no (non-repeated )?field|has no value defined|unknown enum label'
)
# An attribute is missing from a plain value where ONNX returned the wrong thing.
PLAIN_VALUE = re.compile(
    r"'(NoneType|bool|int|float|str|bytes|list|tuple|dict|set|numpy\.\w+)' object has no attribute"
)
UNOPENED = re.compile(r"Unable to open (?:proto|model) file: ?(\S+?)\.? |from (\S+) failed.*exist")
TEXT_IR = re.compile(r"\bir_version\s*:\s*(\d+)")
TEXT_OPSET = re.compile(r'\bopset_import\s*:\s*\[[^\]]*?""\s*:\s*(\d+)')

Entry = Tuple[FrameType, int]


class Places(NamedTuple):
    # The folder that holds onnx/, and the one that holds the script's files.
    onnx: str
    files: str

    def is_onnx(self, file: str) -> bool:
        return file == NATIVE or file.startswith(self.onnx + "/")

    def is_own(self, file: str) -> bool:
        return file.startswith(self.files + "/")


class Raised:
    def __init__(self, error: BaseException, places: Places) -> None:
        self.error, self.places = error, places
        self.name = type(error).__name__
        self.text = _text(error)
        # Outermost first.
        self.entries: List[Entry] = list(traceback.walk_tb(error.__traceback__))
        own = [at for at, (frame, _) in enumerate(self.entries) if places.is_own(_file(frame))]
        self.own = self.entries[own[-1]] if own else None
        below = self.entries[own[-1] + 1 if own else 0 :]
        # A module's __getattr__ only looks a name up.
        self.in_onnx = [
            frame
            for frame, _ in below
            if places.is_onnx(_file(frame)) and frame.f_code.co_name != "__getattr__"
        ]

    @property
    def source(self) -> str:
        """The script's line that led to it."""
        return linecache.getline(_file(self.own[0]), self.own[1]).strip() if self.own else ""

    def stopped_import(self) -> bool:
        """Whether `import onnx` itself failed, other than on a warning that was made an error."""
        starts = (f"{self.places.onnx}/onnx/__init__.py", "<module>")
        is_in = any((_file(frame), frame.f_code.co_name) == starts for frame in self.in_onnx)
        return is_in and not isinstance(self.error, Warning)

    def lacks_api(self) -> bool:
        """Whether the script asks for what is not there. What ONNX itself asks for, it owes."""
        error = self.error
        if isinstance(error, ImportError):
            return not self.in_onnx or (error.name or "onnx").partition(".")[0] != "onnx"
        is_direct_call = all(_file(frame) == NATIVE for frame in self.in_onnx)
        if is_direct_call and (self.name == "SchemaError" or isinstance(error, TypeError)):
            return self.name == "SchemaError" or bool(NO_SUCH_API.search(self.text))
        if self.in_onnx:
            return False
        if isinstance(error, AttributeError):
            return not PLAIN_VALUE.match(self.text)
        is_refusal = isinstance(error, ValueError) and NO_SUCH_API.search(self.text)
        return isinstance(error, SyntaxError) or bool(is_refusal)

    def own_fault(self) -> Optional[str]:
        """What to do about it, where it looks like a mistake of the script's."""
        error = self.error
        if missing := self._missing_file():
            return f"Put {missing!r} beside the script, and name it by a relative path."
        if self.in_onnx:
            return None
        if isinstance(error, NameError):
            return "Define or import that name."
        is_network = isinstance(error, (ConnectionError, socket.gaierror))
        if is_network or self.name in ("URLError", "ConnectError", "LocalEntryNotFoundError"):
            return "It has no network. Put the file that it downloads beside it."
        if isinstance(error, OSError):
            return "It may write only to its own folder and to /tmp, and has no network."
        reads_arguments = any(_file(frame).endswith("/argparse.py") for frame, _ in self.entries)
        if reads_arguments or isinstance(error, EOFError) or "sys.argv[" in self.source:
            return "It gets no arguments and no input. Write the values into it."
        if self.name == "FixtureLookupError":
            return "Put the conftest.py that has the fixture beside it, or add its plugin."
        if not {"onnx", "onnxruntime"} & set(sys.modules):
            return "It has not imported onnx by then."
        return None

    def _missing_file(self) -> Optional[str]:
        """A file that ONNX looked for counts only where the script spells its name."""
        if isinstance(self.error, FileNotFoundError):
            missing = str(self.error.filename or "")
        else:
            said = UNOPENED.search(self.text + " ")
            missing = (said[1] or said[2]) if said else ""
        code = "".join(linecache.getlines(_file(self.own[0]))) if self.own else ""
        is_named = missing and (not self.in_onnx or Path(missing).name in code)
        return Path(missing).name if is_named else None

    def newer_models(self) -> Iterator[Any]:
        """The models in reach of the failing code whose IR or opset this ONNX does not know."""
        onnx: Any = sys.modules["onnx"]
        known = onnx.defs.C.schema_version_map()
        frames = [frame for frame, _ in self.entries]
        for value in [value for frame in frames for value in frame.f_locals.values()]:
            if isinstance(value, onnx.ModelProto):
                ir, opsets = value.ir_version, {o.domain: o.version for o in value.opset_import}
            elif isinstance(value, str) and self.name == "ParseError":
                ir = max(map(int, TEXT_IR.findall(value)), default=0)
                opsets = {"": max(map(int, TEXT_OPSET.findall(value)), default=0)}
            else:
                continue
            newer = [name for name in opsets if name in known and opsets[name] > known[name][1]]
            if newer or ir > onnx.IR_VERSION:
                yield value


def describe(error: BaseException, places: Places) -> Dict[str, Any]:
    """The fields of the observation."""
    raised = Raised(error, places)
    # `except Exception: sys.exit(1)` only passes on the failure that it caught.
    while isinstance(raised.error, SystemExit) and raised.error.__context__:
        raised = Raised(raised.error.__context__, places)
    fields: Dict[str, Any] = {
        "outcome": "error",
        "exception": raised.name,
        "message": _message(raised),
        "traceback": [(_file(f), line or 0, f.f_code.co_name) for f, line in raised.entries],
    }
    if raised.stopped_import():
        return {**fields, "outcome": "tool_error", "stage": "import"}
    for each in _wrapped_by_script(raised):
        if each.lacks_api():
            return {**fields, "outcome": "not_applicable", "message": _message(each)}
    # The script may have changed or removed anything that this reads.
    with contextlib.suppress(Exception):
        if newer := list(raised.newer_models()):
            is_native = any(_file(frame) == NATIVE for frame in raised.in_onnx)
            is_refusal = is_native or raised.name == "ParseError"
            fields["newer_model"] = True
            fields["too_new"] = is_refusal or any(map(_has_unknown_operator, newer))
    return {**fields, "own_fault": raised.own_fault()}


def _wrapped_by_script(raised: Raised) -> Iterator[Raised]:
    """The exception, and those that the script had caught when it raised this one."""
    passed: Set[int] = set()
    while id(raised.error) not in passed:
        passed.add(id(raised.error))
        yield raised
        if raised.in_onnx or not raised.error.__context__:
            return
        raised = Raised(raised.error.__context__, raised.places)


def _has_unknown_operator(model: Any) -> bool:
    defs = sys.modules["onnx.defs"]
    local = {function.name for function in getattr(model, "functions", ())}
    standard = {node.op_type for node in model.graph.node if node.domain in ("", "ai.onnx")}
    return not all(map(defs.has, standard - local))


def _message(raised: Raised) -> str:
    error = raised.error
    if isinstance(error, SystemExit) and isinstance(error.code, int):
        return f"The script exited with status {int(error.code)}."
    return f"{raised.name}: {raised.text.strip() or raised.source}"[:MAX_MESSAGE]


def _text(error: BaseException) -> str:
    # ONNX's parser gives its message as bytes.
    if len(error.args) == 1 and isinstance(error.args[0], bytes):
        return error.args[0].decode(errors="replace")
    try:
        return str(error)
    except Exception:
        return ""


def _file(frame: FrameType) -> str:
    return frame.f_code.co_filename
