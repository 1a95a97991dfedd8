"""Compilers, Pythons and the sandbox: pinned, from conda-forge, with no need for root."""

import logging
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.builds.slimming import remove_unread, strip
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import is_ready, make_once
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest

log = logging.getLogger(__name__)

CONDA_PLATFORM = {"x86_64": "linux-64"}.get(platform.machine(), f"linux-{platform.machine()}")
TRIPLE = f"{platform.machine()}-conda-linux-gnu"
RUN_PACKAGES = ("bubblewrap=0.11.1", f"binutils_impl_{CONDA_PLATFORM}=2.46.1")
# binutils asks for these, 480 MB of them, which addr2line never reads.
LEFT_OUT = {"run": ("sysroot_", "kernel-headers_")}
# The channel's lists of packages, which `cache.trim` removes.
LISTINGS = "repodata"
LIBSTDCXX = "12.4.0"
# clang compiles ONNX at -O0 in under half of gcc's time; the library is gcc's, as in the wheels.
COMPILER_PACKAGES = (
    "clang-20=20.1.8",
    f"libstdcxx-devel_{CONDA_PLATFORM}={LIBSTDCXX}",
    f"libgcc-devel_{CONDA_PLATFORM}={LIBSTDCXX}",
    f"sysroot_{CONDA_PLATFORM}=2.17",
    "libprotobuf=3.21.12",
    "ninja=1.13.2",
    "ccache=4.14",
    "mold=2.40.4",
)
# Installed with them, and no part of a build's identity.
SYMBOLIZER, INSTALLED_PACKAGES = "llvm-symbolizer-20", (*COMPILER_PACKAGES, "llvm-tools-20=20.1.8")
SANITIZER_PACKAGES = ("compiler-rt=20.1.8",)


@dataclass(frozen=True)
class Tools:
    """A prefix of installed programs, or the host's PATH where `prefix` is None."""

    prefix: Path | None

    def find(self, name: str) -> Path | None:
        where = str(self.prefix / "bin") if self.prefix else None
        found = shutil.which(f"{TRIPLE}-{name}", path=where) or shutil.which(name, path=where)
        return Path(found) if found else None

    def program(self, name: str) -> Path:
        if found := self.find(name):
            return found
        raise MachineError(
            f"{name} is not in {self.prefix or 'PATH'}. Install it, or unset "
            "ONNX_BISECT_TOOLCHAIN to have the pinned tools downloaded."
        )


class Toolchain:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.root = settings.tools_dir / "conda"

    def run_tool(self, name: str) -> Path | None:
        """The path of bwrap or a program of binutils; or of LLVM's symbolizer, if that is here."""
        if name == "llvm-symbolizer":
            return self.compiler().find(SYMBOLIZER) if self.has_compiler() else None
        return self._tools("run", RUN_PACKAGES).find(name)

    def compiler(self, *, sanitizer: bool = False) -> Tools:
        return self._tools(
            "compiler", INSTALLED_PACKAGES + (SANITIZER_PACKAGES if sanitizer else ())
        )

    def identity(self, packages: Sequence[str], *programs: str) -> str:
        """A name for the tools of a build: these pinned packages, or else the host's programs."""
        if self._settings.toolchain == "conda":
            return digest(CONDA_PLATFORM, *packages)
        return digest(CONDA_PLATFORM, *(_version(Tools(None).program(each)) for each in programs))

    def python(self, version: str) -> Path:
        """An interpreter of that `major.minor`, outside any virtual environment."""
        ours = Path(sys.executable).resolve()
        if version == "{}.{}".format(*sys.version_info) and ours.is_relative_to(sys.base_prefix):
            return ours
        if self._settings.toolchain == "host":
            return Tools(None).program(f"python{version}").resolve()
        return self.environment(f"python{version}", [f"python={version}"]) / "bin" / "python"

    def python_headers(self, version: str) -> Path:
        """The folder of Python.h. A host's own may need system headers that our compiler lacks."""
        if self._settings.toolchain == "host":
            prefix = self.python(version).parents[1]
        else:
            prefix = self.environment(f"python{version}", [f"python={version}"])
        if not (folder := prefix / "include" / f"python{version}").joinpath("Python.h").exists():
            raise MachineError(
                f"{folder} has no Python.h. Install Python's development files, or unset "
                "ONNX_BISECT_TOOLCHAIN to have the pinned tools downloaded."
            )
        return folder

    def has_compiler(self) -> bool:
        """Whether the pinned compiler is wanted, and installed."""
        return self._settings.toolchain == "conda" and self.has("compiler", INSTALLED_PACKAGES)

    def has(self, name: str, specs: Sequence[str]) -> bool:
        return is_ready(self._prefix(name, specs))

    def environment(self, name: str, specs: Sequence[str]) -> Path:
        """The prefix that holds these conda packages, installed on first use."""
        return make_once(self._prefix(name, specs), lambda to: self._install(name, specs, to))

    def _prefix(self, name: str, specs: Sequence[str]) -> Path:
        return self.root / f"{name}-{digest(*specs)[:8]}"

    def _tools(self, name: str, specs: Sequence[str]) -> Tools:
        return Tools(None if self._settings.toolchain == "host" else self.environment(name, specs))

    def _install(self, name: str, specs: Sequence[str], prefix: Path) -> None:
        # rattler is slow to import, and is installed only on Linux.
        from onnx_bisect.builds import conda

        log.info("Installing the %s tools (once)", name)
        try:
            channel = self._settings.conda_channel
            conda.install(channel, specs, prefix, self.root / LISTINGS, LEFT_OUT.get(name, ()))
        except Exception as error:  # rattler's errors share no base class
            raise MachineError(
                f"Could not install the {name} tools from conda-forge: {error}. Check the network, "
                "set ONNX_BISECT_CONDA_CHANNEL to a mirror, or set ONNX_BISECT_TOOLCHAIN=host."
            ) from error
        remove_unread(prefix, name)
        if name.startswith(("compiler", "python")) and (program := self.run_tool("strip")):
            strip(prefix, program)


def _version(program: Path) -> bytes:
    return subprocess.run([program, "--version"], capture_output=True, check=False).stdout
