"""The data that says how ONNX Runtime is built: build_scripts/runtime/recipe.toml."""

import tomllib
from functools import cache

from pydantic import Field

from onnx_bisect.builds.toolchain import CONDA_PLATFORM
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.values import Value

SCRIPTS = BUILD_SCRIPTS / "runtime"
# The name that programs linked to the library ask for, and the one that -lonnxruntime finds.
LIBRARY_FILE, LINK_NAME = "libonnxruntime.so.1", "libonnxruntime.so"


class Library(Value):
    """Our copy of one of the runtime's dependencies. recipe.toml explains the fields."""

    package: str | None = None
    debian: str | None = None
    fits: tuple[str, ...]
    linked_to: tuple[str, ...] = ()
    headers: dict[str, str] = Field(default_factory=dict)


class Recipe(Value):
    packages: tuple[str, ...]
    sources: tuple[str, ...]
    unread: tuple[str, ...]
    central: tuple[str, ...]
    kernel_tables: tuple[str, ...]
    optional: tuple[str, ...]
    cpu_seconds_per_object: float
    options: dict[str, str]
    libraries: dict[str, Library]

    @property
    def specs(self) -> list[str]:
        return [package.format(platform=CONDA_PLATFORM) for package in self.packages]


RECIPE = Recipe.model_validate(tomllib.loads((SCRIPTS / "recipe.toml").read_text("utf-8")))


@cache
def cmake_files() -> dict[str, bytes]:
    """Our own files in a build tree, the probe's source among them."""
    folder = SCRIPTS / "cmake"
    paths = {str(path.relative_to(folder)): path for path in sorted(folder.rglob("*"))}
    paths |= {"probe.cc": SCRIPTS / "probe.cc", "crash_report.h": BUILD_SCRIPTS / "crash_report.h"}
    return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
