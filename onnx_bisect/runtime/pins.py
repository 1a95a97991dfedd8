"""Which ONNX each release of ONNX Runtime embeds, and how that is known."""

import csv
import mmap
import re
from contextlib import suppress

from packaging.version import Version

from onnx_bisect.errors import BadInput
from onnx_bisect.folders import make_once
from onnx_bisect.runtime.recipe import SCRIPTS
from onnx_bisect.runtime.source import open_source
from onnx_bisect.runtime.targets import PACKAGE, runtime_releases, runtime_wheel
from onnx_bisect.values import Value
from onnx_bisect.workspace import Workspace

EVIDENCE = {
    "path": "its library names the folder of that release's source",
    "schemas": "its operator schemas match that release's files and lines best",
    "opset": "its newest opset is that release line's, and this was the line's newest release then",
    "source": "cmake/deps.txt in its source says so",
}
# As vcpkg names the folder that it builds in.
SOURCE_PATH = re.compile(rb"/onnx/src/v(\d+\.\d+\.\d+(?:rc\d+)?)-")
PIN_FILE = "pin.json"


class Pin(Value):
    runtime: str
    # An ONNX release.
    onnx: str
    evidence: str
    # False where the release is the nearest one, and the runtime's copy may differ from it.
    exact: bool

    def __str__(self) -> str:
        how = "" if self.exact else ", or one close to it"
        return f"ONNX Runtime {self.runtime} embeds ONNX {self.onnx}{how}: {self.evidence}."


def _pin(runtime: str, onnx: str, evidence: str, patched: str = "no") -> Pin:
    exact = evidence != "opset" and patched == "no"
    return Pin(runtime=runtime, onnx=onnx, evidence=EVIDENCE[evidence], exact=exact)


_ROWS = (row for row in (SCRIPTS / "pins.tsv").read_text().splitlines() if row[0] != "#")
KNOWN = {row["runtime"]: _pin(**row) for row in csv.DictReader(_ROWS, delimiter="\t")}


def embedded_onnx(workspace: Workspace, ort_version: str) -> Pin | None:
    """From the table, else from the source if we have that release's, else from its wheel."""
    if ort_version in KNOWN:
        return KNOWN[ort_version]
    with suppress(BadInput):
        source = open_source(workspace.settings)
        pinned = source.pinned_onnx()
        if source.version == ort_version and pinned and "." in pinned:
            return _pin(ort_version, pinned, "source")
    version = runtime_wheel(workspace, ort_version).ref
    folder = make_once(
        workspace.settings.tools_dir / "runtime-pins" / version,
        lambda to: (
            (pin := read_wheel(workspace, version))
            and (to / PIN_FILE).write_text(pin.model_dump_json())
        ),
    )
    file = folder / PIN_FILE
    return Pin.model_validate_json(file.read_bytes()) if file.exists() else None


def first_runtime_with(workspace: Workspace, onnx_release: str) -> str | None:
    """The first release of the runtime that embeds this ONNX or a later one; None if none does."""
    wanted, releases = Version(onnx_release), runtime_releases(workspace)
    # Pins only move forward, so no wheel before the last known older one needs to be read.
    older = [i for i, v in enumerate(releases) if v in KNOWN and Version(KNOWN[v].onnx) < wanted]
    for version in releases[max(older, default=-1) + 1 :]:
        pin = embedded_onnx(workspace, version)
        if pin and Version(pin.onnx) >= wanted:
            return version
    return None


def read_wheel(workspace: Workspace, version: str) -> Pin | None:
    wheel = workspace.wheels.get(PACKAGE, version)
    for library in wheel.folder.glob("onnxruntime/capi/onnxruntime_pybind11_state*.so"):
        with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
            if named := SOURCE_PATH.search(data):
                return _pin(version, named[1].decode(), "path")
    command = [wheel.python, "-S", "-c", (SCRIPTS / "newest_opset.py").read_text()]
    asked = workspace.sandbox.run(
        [str(word) for word in command], cwd=wheel.folder, read=wheel.read, env=wheel.env()
    )
    opset = re.search(r"^\d+$", asked.output, re.M)
    release = opset and _newest_with_opset(workspace, int(opset[0]), version)
    return _pin(version, release, "opset") if release else None


def _newest_with_opset(workspace: Workspace, opset: int, runtime: str) -> str | None:
    """Of the ONNX releases whose newest opset this is, the last one before that runtime."""
    from onnx.helper import VERSION_TABLE

    lines = {Version(row[0]).release[:2] for row in VERSION_TABLE if row[2] == opset}
    dates = [f.uploaded for f in workspace.index.files(PACKAGE) if f.version == runtime]
    day = min(filter(None, dates), default=None)
    members = {
        Version(file.version): file.uploaded
        for file in workspace.index.files("onnx")
        if Version(file.version).release[:2] in lines and not Version(file.version).is_prerelease
    }
    earlier = [each for each, uploaded in members.items() if day and uploaded and uploaded < day]
    found = max(earlier, default=min(members, default=None))
    return str(found) if found else None
