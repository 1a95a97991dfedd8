"""Real builds of tests/support/tiny_runtime.py, with real CMake, ninja and clang in the sandbox."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from onnx_bisect.api import complete
from onnx_bisect.builds.toolchain import (
    COMPILER_PACKAGES,
    LIBSTDCXX,
    RUN_PACKAGES,
    TRIPLE,
    Toolchain,
    Tools,
)
from onnx_bisect.core.records import write_record
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.jobs.build_runtime.report import BuildOptions
from onnx_bisect.runtime import builds, dependencies, tree
from onnx_bisect.runtime.recipe import cmake_files
from onnx_bisect.workspace import Workspace
from tests.support import tiny_runtime
from tests.support.repository import Repo

PRECOMPILED = ("arithmetic.h", "common.h", "graphs.h", "schemas.h")


@pytest.fixture(scope="session")
def compiler(_own_settings) -> Tools:
    """The clang that other tests have fetched already, under the names that the recipe calls."""
    packages = [each for each in COMPILER_PACKAGES if not each.startswith(("libproto", "ccache"))]
    packages += [RUN_PACKAGES[1], "cmake=3.31"]
    prefix = Toolchain(Settings()).environment("runtime-tests", packages)
    flags = (
        f"--no-default-config --sysroot={prefix}/{TRIPLE}/sysroot -B{prefix}/bin "
        f"--gcc-install-dir={prefix}/lib/gcc/{TRIPLE}/{LIBSTDCXX} -static-libstdc++ -static-libgcc"
    )
    for name in ("clang", "clang++"):
        if not (script := prefix / "bin" / name).exists():
            (program,) = prefix.glob("bin/clang++-*")
            write_record(script, f'#!/bin/sh\nexec {program} {flags} "$@"\n')
        script.chmod(0o755)
    return Tools(prefix)


@dataclass
class Tiny:
    folder: Path
    onnx: Repo

    def workspace(self, source=None, **settings) -> Workspace:
        """`source` is the runtime's files, where they are to be written or changed."""
        places = {
            "home": self.folder / "home",
            "repo": str(self.onnx.save()),
            "runtime_src": str(tiny_runtime.write(self.folder / "ort", source or {})),
            "runtime_mirror": self.mirror,
        }
        return Workspace(Settings(**places | settings))

    @property
    def mirror(self) -> Path:
        return self.folder / "mirror"

    def build(self, workspace: Workspace, **options):
        return complete(workspace, "build", None, BuildOptions(**options))


@pytest.fixture
def tiny(compiler, repo, tmp_path, monkeypatch) -> Tiny:
    def libraries(settings, toolchain, packages) -> Tools:
        prefix = tmp_path / f"libraries-{digest(*packages)}"
        return Tools(prefix if prefix.exists() else tiny_runtime.install(prefix, packages))

    monkeypatch.setattr(tree, "runtime_tools", lambda *_: compiler)
    monkeypatch.setattr(tree, "runtime_libraries", libraries)
    monkeypatch.setattr(builds, "runtime_libraries", libraries)
    monkeypatch.setattr(dependencies, "debian_prefix", lambda *_: None)
    monkeypatch.setitem(cmake_files(), "probe.cc", tiny_runtime.PROBE.encode())
    for header in PRECOMPILED:
        monkeypatch.setitem(cmake_files(), header, b"")
    repo.point("refs/tags/v1.17.0", repo.commit(tiny_runtime.ONNX))
    return Tiny(tmp_path, repo)
