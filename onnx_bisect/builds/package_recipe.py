"""What a tree needs to become a Python package: its version, its Python and its native sources."""

import contextlib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from onnx_bisect.builds.recipe import OUR_FILES, RECIPE, Sources, with_includes
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.versions import RULES, normal_version
from onnx_bisect.history.trees import METADATA, Trees

SCRIPTS = BUILD_SCRIPTS / "onnx_package"
PACKAGE_RECIPE = tomllib.loads((SCRIPTS / "recipe.toml").read_text())
TRACE_UNIT, EXPORTS = "module/trace.cc", "module/exports.map"
# These two are among a module's sources, so that its identity names them.
PYTHON_FILE, LIBRARY_FILE = "module/python.txt", "module/library.txt"
MODULE_FILES = {
    path: (SCRIPTS / path.removeprefix("module/")).read_text() for path in (TRACE_UNIT, EXPORTS)
}
UNKNOWN_VERSION = "0.0.0"


@dataclass(frozen=True)
class Metadata:
    version: str
    # major.minor
    python: str
    requirements: tuple[str, ...]


def metadata_of(trees: Trees, tree: str) -> Metadata:
    return read_metadata(*(trees.text(tree, path) for path in METADATA))


@lru_cache(maxsize=256)
def read_metadata(version_number: str, pyproject: str, requirements: str) -> Metadata:
    """What cannot be read is left at its default: a commit with a typo there may still run."""
    version = normal_version(version_number.strip()) or UNKNOWN_VERSION
    project: dict[str, Any] = {}
    with contextlib.suppress(tomllib.TOMLDecodeError):
        project = tomllib.loads(pyproject).get("project", {})
    asked = list(PACKAGE_RECIPE["requirements"])
    for line in project.get("dependencies", requirements.splitlines()):
        with contextlib.suppress(InvalidRequirement):
            asked.append(str(Requirement(line.partition("#")[0])))
    return Metadata(version, _python(version, project.get("requires-python", "")), tuple(asked))


def gather_module(tree: Mapping[str, str], python: str) -> Sources:
    """The sources of the extension module. `tree` is the text of every input of a package."""
    native = {
        path: text
        for path, text in tree.items()
        if not path.endswith(".py") or path == "onnx/gen_proto.py"
    }
    chosen = {PYTHON_FILE: python, LIBRARY_FILE: repr(library_for(tree))}
    units = [path for path in native if path.endswith(".cc")]
    return with_includes(native | OUR_FILES | MODULE_FILES | chosen, [*units, TRACE_UNIT], [])


def library_for(tree: Mapping[str, str]) -> dict[str, Any]:
    """The recipe's entry for the library that the tree's bindings are written with."""
    bindings, libraries = tree.get(RECIPE["bindings"], ""), PACKAGE_RECIPE["libraries"]
    found: dict[str, Any] = next(
        (each for each in libraries if f"{each['name']}/" in bindings), libraries[-1]
    )
    return found


def _python(version: str, required: str) -> str:
    old = PACKAGE_RECIPE["old"]
    if SpecifierSet(old["versions"]).contains(Version(version), prereleases=True):
        return str(old["python"])
    pythons: list[str] = RULES["pythons"]
    with contextlib.suppress(InvalidSpecifier):
        pythons = [each for each in pythons if f"{each}.0" in SpecifierSet(required)] or pythons
    return pythons[0]
