"""Which of a tree's dependencies are our prebuilt ones, and which come from its cmake/deps.txt."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.recipe import RECIPE
from onnx_bisect.runtime.source import Dependency, RuntimeSource

ARCHIVE_ENDING = re.compile(r"(\.tar)?\.[a-z]\w*$")
DECLARATION = re.compile(r"fetchcontent_declare\s*\(\s*([\w.-]+)([^()]*)\)", re.I)
ADDRESS = re.compile(r"\$\{DEP_URL_(\w+)\}")
COMMENT = re.compile(r"#.*")
DECLARING_FILE = re.compile(r"cmake/(CMakeLists\.txt|external/[^/]+\.cmake)")
# A run of a build needs the C++ library, whatever else is ours.
ALWAYS = ("libstdcxx",)
# In the setting `runtime_ours`: no library is ours but those that it names.
NONE = "none"


@dataclass(frozen=True)
class Declaration:
    """How the tree tells FetchContent of a dependency."""

    content: str
    takes_installed: bool = False


@dataclass(frozen=True)
class Choice:
    """Where one dependency comes from."""

    name: str
    is_ours: bool
    # None where cmake/deps.txt does not list it.
    archive: Dependency | None
    declared: Declaration

    def __str__(self) -> str:
        library = RECIPE.libraries[self.name]
        asked = self.archive and version_of(self.archive)
        if not self.is_ours:
            return f"{asked}, from cmake/deps.txt"
        ours = library.package or f"Debian's {library.debian}"
        return f"ours, {ours}" + (f", for {asked}" if asked else "")


def choose(settings: Settings, source: RuntimeSource) -> list[Choice]:
    """For each of the recipe's libraries. The machine has no say in it."""
    archives = {each.name: each for each in source.dependencies()}
    declared, named = _declarations(source), _named_as_ours(settings)
    choices: dict[str, Choice] = {}
    for name, library in RECIPE.libraries.items():
        archive, declaration = archives.get(name), declared.get(name, Declaration(name))
        if not archive:
            is_ours = True
        elif name in named or NONE in named:
            is_ours = name in named
        else:
            is_ours = (
                version_of(archive) in library.fits
                and bool(library.headers or declaration.takes_installed)
                and all(choices[other].is_ours for other in library.linked_to)
            )
        choices[name] = Choice(name, is_ours, archive, declaration)
    return list(choices.values())


def packages_for(choices: Collection[Choice]) -> tuple[str, ...]:
    """What to install from conda-forge. A library that is not ours must not be found there."""
    ours = (RECIPE.libraries[each.name].package for each in choices if each.is_ours)
    return (*ALWAYS, *filter(None, ours))


def version_of(archive: Dependency) -> str:
    return ARCHIVE_ENDING.sub("", archive.url.rpartition("/")[2])


def _declarations(source: RuntimeSource) -> dict[str, Declaration]:
    found: dict[str, Declaration] = {}
    for path in sorted(filter(DECLARING_FILE.fullmatch, source.paths)):
        for content, arguments in DECLARATION.findall(COMMENT.sub("", source.text(path))):
            # A tree may declare one twice, as for CUDA with a patch and for others without.
            if (address := ADDRESS.search(arguments)) and not (
                address[1] in found and found[address[1]].takes_installed
            ):
                found[address[1]] = Declaration(content, "FIND_PACKAGE_ARGS" in arguments)
    return found


def _named_as_ours(settings: Settings) -> set[str]:
    names = set(settings.runtime_ours.lower().replace(",", " ").split())
    if unknown := sorted(names - {NONE, *RECIPE.libraries}):
        raise BadInput(
            f"ONNX_BISECT_RUNTIME_OURS names {', '.join(unknown)}. It takes none, or any of "
            f"{', '.join(RECIPE.libraries)}."
        )
    return names
