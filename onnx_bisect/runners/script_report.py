"""From the files that the script's probe wrote, and how it ended, to an observation.

The script could have written those files too, so they name nothing that is opened outside its
own folder and the packages under test.
"""

import contextlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from onnx_bisect.builds.module_making import MODULE
from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.core.values import Value
from onnx_bisect.repro.repro import Script
from onnx_bisect.runtime.wording import TOO_NEW, plain
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished, Sandbox
from onnx_bisect.sandbox.stack import symbolize

NATIVE = "<native>"
ENTERED = "entered"
MAX_REPORT_BYTES = 8 << 20
MAX_FRAMES = 40
MAX_EXECUTED = 20_000
MAX_TEXT = 4000
# As Python's faulthandler writes a frame.
PLACE = re.compile(r'^  File "(.*)", line (\d{1,9}) in (.*)$', re.M)
NATIVE_FRAME = re.compile(r"^@@frame (/[^\0\n]+)\(\+0x[0-9a-f]+\)$", re.M)

Place = tuple[str, int, str]


class Ending(Value):
    """What build_scripts/script_probe reports."""

    outcome: Literal["ok", "error", "not_applicable", "tool_error"]
    stage: str | None = None
    exception: str | None = None
    message: str | None = None
    # Outermost first.
    traceback: tuple[Place, ...] = ()
    too_new: bool = False
    newer_model: bool = False
    own_fault: str | None = None


@dataclass(frozen=True)
class Layout:
    """Where the parts of one run lie."""

    script: Script
    scratch: Path
    onnx: Path
    runtime: Path | None

    @property
    def files(self) -> Path:
        return self.scratch / "files"

    @property
    def results(self) -> Path:
        return self.scratch / "results"

    def holds(self, path: Path) -> bool:
        """Whether it is a file of this run. A link could lead anywhere."""
        return Path(os.path.realpath(path)).is_relative_to(self.scratch) and path.is_file()

    def is_under_test(self, path: Path) -> bool:
        folders = filter(None, (self.onnx, self.runtime))
        return ".." not in path.parts and any(map(path.is_relative_to, folders))

    def without_paths(self, text: str) -> str:
        for folder in filter(None, (self.files, self.onnx, self.runtime)):
            text = text.replace(f"{folder}/", "")
        return text.replace(self.script.program, self.script.entry)

    def frame(self, file: str, line: int, function: str) -> Frame:
        if file == NATIVE:
            return Frame(function=function[:200])
        name = self.without_paths(file)
        if name == file:
            # Another package's, or Python's own.
            inner = re.sub(r".*/(?:dependencies/[^/]+|python3\.\d+)/", "", file)
            name = f"<{inner}>"
        return Frame(function=function[:200], file=name[:500], line=line)


def written_by_script(file: Path, layout: Layout) -> str:
    if not layout.holds(file):
        return ""
    with contextlib.suppress(PermissionError), file.open(errors="replace") as content:
        return content.read(MAX_REPORT_BYTES)
    return ""


def read_run(finished: Finished, sandbox: Sandbox, layout: Layout) -> Observation:
    report = written_by_script(layout.results / "report", layout)
    started = "@@stage script" in report
    frames = [m[0] for m in NATIVE_FRAME.finditer(report) if layout.is_under_test(Path(m[1]))]
    printed = layout.without_paths(re.sub(r"^@@", " @@", finished.output, flags=re.M))
    marks = ["@@stage script", '@@result {"outcome": "ok"}', *frames] if started else []
    seen = observe(replace(finished, output="\n".join([*marks, "", printed])), sandbox)
    if seen.outcome in ("crash", "timeout"):
        # The last dump is that of the crash. In one of a hang, the main thread comes last.
        dump = re.split(r"most recent call first", report)[-1]
        seen = _with_traceback(seen, _places(dump), layout)
    elif started:
        seen = _ended(seen, _ending(report), finished.status, layout)
    traced = _places(written_by_script(layout.results / "executed", layout))[:MAX_EXECUTED]
    executed = (*(layout.frame(*each) for each in traced), *_entered(sandbox, layout))
    return seen.model_copy(update={"executed": executed})


def _entered(sandbox: Sandbox, layout: Layout) -> Iterable[Frame]:
    """The C++ functions that a package of ours has listed. A wheel lists none."""
    offsets = written_by_script(layout.results / ENTERED, layout).split()[:MAX_EXECUTED]
    listing = "".join(f"@@entered {layout.onnx}/onnx/{MODULE}(+0x{each})\n" for each in offsets)
    return dict.fromkeys(symbolize(sandbox, listing, "entered", limit=None))


def _places(text: str) -> list[Place]:
    return [(file, int(line), function) for file, line, function in PLACE.findall(text)]


def _ending(report: str) -> Ending | None:
    for line in re.findall(r"^@@result (\{.*\})$", report, re.M)[-1:]:
        with contextlib.suppress(ValueError, RecursionError):
            # JSON can spell a NUL or half a character, which no stored text may hold.
            text = json.dumps(json.loads(line.replace("\\u0000", "\\u003f")), ensure_ascii=False)
            return Ending.model_validate_json(text.encode(errors="replace"))
    return None


def _ended(seen: Observation, ending: Ending | None, status: int, layout: Layout) -> Observation:
    """The exit status decides, as it would for whoever runs the script."""
    if status == 0:
        return seen
    if ending is None or ending.outcome == "ok":
        message = f"The script exited with status {status}."
        ending = Ending(outcome="error", exception="SystemExit", message=message)
    message = layout.without_paths(ending.message or "")[:MAX_TEXT]
    if ending.exception == "SystemExit" and (last := seen.log.strip().rpartition("\n")[2]):
        message += f"\nThe last line that it printed: {last[:300]}"
    fields = ending.model_dump(exclude={"traceback"}, exclude_none=True) | {"message": message}
    if ending.stage == "import" and (layout.script.requirements or layout.runtime):
        message = f"This ONNX cannot be imported beside the script's packages. {message}"
        fields |= {"outcome": "not_applicable", "message": message}
    elif layout.runtime and ending.outcome == "error":
        is_too_new = ending.too_new or bool(TOO_NEW.search(message))
        fields |= {"message": plain(message), "too_new": is_too_new}
    return _with_traceback(seen.model_copy(update=fields), reversed(ending.traceback), layout)


def _with_traceback(seen: Observation, places: Iterable[Place], layout: Layout) -> Observation:
    """`places` are innermost first. Those of whatever started the script are left out."""
    frames = [layout.frame(*each) for each in places if not each[0].startswith("<frozen")]
    frames = [each for each in frames if "script_probe" not in (each.file or "")]
    frames = [each for each in frames if "crash_report" not in (each.file or "")]
    own = [at for at, frame in enumerate(frames) if frame.is_in_script]
    frames = frames[: own[-1] + 1] if own else frames
    outer = [each for each in frames[MAX_FRAMES:] if each.is_in_script][-MAX_FRAMES:]
    seen = seen.model_copy(update={"traceback": (*frames[:MAX_FRAMES], *outer)})
    if any((each.file, each.function) == ("onnx/__init__.py", "<module>") for each in frames):
        if seen.outcome == "crash":
            message = f"`import onnx` crashes ({seen.signal})."
            fields = {"outcome": "tool_error", "stage": "import", "message": message}
            return seen.model_copy(update=fields)
    elif call := seen.native_call:
        return seen.model_copy(update={"stage": call.rpartition(".")[2]})
    return seen
