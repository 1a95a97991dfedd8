"""Which ONNX each release of ONNX Runtime embeds, and how that is known."""

import csv
import mmap
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from packaging.version import Version

from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.runtime.recipe import SCRIPTS
from onnx_bisect.runtime.source import open_source
from onnx_bisect.runtime.targets import PACKAGE, runtime_releases, runtime_wheel
from onnx_bisect.sandbox.sandbox import Sandbox

EVIDENCE = {
    "path": "its library names the folder of that release's source",
    "schemas": "its operator schemas match that release's files and lines best",
    "opset": "its newest opset is that release line's, and this was the line's newest release then",
    "line": "its newest opset is that release line's",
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

    def may_hold(self, later: Version) -> bool:
        """Whether it may be this later ONNX after all, since only its release line is known."""
        is_same_line = Version(self.onnx).release[:2] == later.release[:2]
        return is_same_line and self.evidence == EVIDENCE["line"]

    def __str__(self) -> str:
        how = "" if self.exact else ", or one close to it"
        return f"ONNX Runtime {self.runtime} embeds ONNX {self.onnx}{how}: {self.evidence}."


class FirstRuntime(NamedTuple):
    version: str
    # An earlier release may embed that ONNX too: not enough is known of it.
    or_earlier: bool


@lru_cache(maxsize=64)
def _past_older_pins(onnx: str, listed: tuple[str, ...]) -> tuple[Pin | None, list[str]]:
    """The last known pin of an older ONNX, and the releases after it. Pins only move forward."""
    releases = sorted({*KNOWN, *listed}, key=Version)
    older = [
        i for i, v in enumerate(releases) if v in KNOWN and Version(KNOWN[v].onnx) < Version(onnx)
    ]
    return (KNOWN[releases[older[-1]]], releases[older[-1] + 1 :]) if older else (None, releases)


def _pin(runtime: str, onnx: str, evidence: str, patched: str = "no") -> Pin:
    exact = evidence not in ("opset", "line") and patched == "no"
    return Pin(runtime=runtime, onnx=onnx, evidence=EVIDENCE[evidence], exact=exact)


_ROWS = (row for row in (SCRIPTS / "pins.tsv").read_text().splitlines() if row[0] != "#")
KNOWN = {row["runtime"]: _pin(**row) for row in csv.DictReader(_ROWS, delimiter="\t")}


@dataclass(frozen=True)
class Pins:
    settings: Settings
    index: PackageIndex
    wheels: Wheels
    sandbox: Sandbox

    def embedded_onnx(self, ort_version: str) -> Pin | None:
        """From the table, else from the source if we have that release's, else from its wheel."""
        if ort_version in KNOWN:
            return KNOWN[ort_version]
        with suppress(BadInput):
            source = open_source(self.settings)
            pinned = source.pinned_onnx()
            if source.version == ort_version and pinned and "." in pinned:
                return _pin(ort_version, pinned, "source")
        version = runtime_wheel(self.wheels, ort_version).ref
        folder = make_once(
            self.settings.tools_dir / "runtime-pins" / version,
            lambda to: (
                (pin := self.read_wheel(version))
                and (to / PIN_FILE).write_text(pin.model_dump_json())
            ),
        )
        file = folder / PIN_FILE
        return Pin.model_validate_json(file.read_bytes()) if file.exists() else None

    def first_runtime_with(self, onnx_release: str) -> FirstRuntime | None:
        """The first release of the runtime that is known to embed this ONNX or a later one."""
        wanted = Version(onnx_release)
        before, later = _past_older_pins(onnx_release, tuple(runtime_releases(self.wheels)))
        for version in later:
            pin = self.embedded_onnx(version)
            if pin and Version(pin.onnx) >= wanted:
                return FirstRuntime(version, or_earlier=not before or before.may_hold(wanted))
            before = pin
        return None

    def read_wheel(self, version: str) -> Pin | None:
        wheel = self.wheels.get(PACKAGE, version)
        for library in wheel.folder.glob("onnxruntime/capi/onnxruntime_pybind11_state*.so"):
            with (
                library.open("rb") as file,
                mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data,
            ):
                if named := SOURCE_PATH.search(data):
                    return _pin(version, named[1].decode(), "path")
        command = [wheel.python, "-S", "-c", (SCRIPTS / "newest_opset.py").read_text()]
        asked = self.sandbox.run(
            [str(word) for word in command], cwd=wheel.folder, read=wheel.read, env=wheel.env()
        )
        opset = re.search(r"^\d+$", asked.output, re.M)
        release = opset and self._newest_with_opset(int(opset[0]), version)
        return _pin(version, release, "opset") if release else None

    def _newest_with_opset(self, opset: int, runtime: str) -> str | None:
        """Of the ONNX releases whose newest opset this is, the last one before that runtime."""
        from onnx.helper import VERSION_TABLE

        lines = {Version(row[0]).release[:2] for row in VERSION_TABLE if row[2] == opset}
        dates = [f.uploaded for f in self.index.files(PACKAGE) if f.version == runtime]
        day = min(filter(None, dates), default=None)
        members = {
            Version(file.version): file.uploaded
            for file in self.index.files("onnx")
            if Version(file.version).release[:2] in lines
            and not Version(file.version).is_prerelease
        }
        earlier = [
            each for each, uploaded in members.items() if day and uploaded and uploaded < day
        ]
        found = max(earlier, default=min(members, default=None))
        return str(found) if found else None
