"""The data that says how ONNX Runtime is built: build_scripts/runtime/recipe.toml."""

import tomllib
from functools import cache
from pathlib import Path

from onnx_bisect.build.toolchain import CONDA_PLATFORM
from onnx_bisect.run.sandbox import BUILD_SCRIPTS
from onnx_bisect.values import Value

SCRIPTS = BUILD_SCRIPTS / "runtime"


class Recipe(Value):
    packages: tuple[str, ...]
    sources: tuple[str, ...]
    unread: tuple[str, ...]
    cold_cpu_seconds: int
    options: dict[str, str]

    @property
    def specs(self) -> list[str]:
        return [package.format(platform=CONDA_PLATFORM) for package in self.packages]


RECIPE = Recipe.model_validate(tomllib.loads((SCRIPTS / "recipe.toml").read_text()))


@cache
def cmake_files() -> dict[str, bytes]:
    return read_files(SCRIPTS / "cmake")


def read_files(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}
