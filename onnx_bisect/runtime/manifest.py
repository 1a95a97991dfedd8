"""Changes to the build.ninja that CMake wrote, which cost no new run of CMake."""

import re
from collections.abc import Collection, Mapping

ARCHIVE = re.compile(r"^build \S+\.a: .*", re.M)
# Ninja writes a space within a path as "$ ".
WORD = re.compile(r"(?:\$.|[^ $])+")
STATEMENT = re.compile(r"^build ((?:\$.|[^ $:])+): CXX_COMPILER.*\n(?:  .*\n)*", re.M)
PRECOMPILED_HEADER = re.compile(r' -Xclang -include(?:-pch)? -Xclang (?:"[^"]*"|\S+)')
HEADER_IN_USE = re.compile(r"-include-pch -Xclang .*?([^/]+/[^/]+\.pch)")
MACRO = re.compile(r' "?-D(\S+)')


def with_other_macros(commands: Mapping[str, str]) -> set[str]:
    """The objects whose macros are not those of their precompiled header. Clang lets that pass."""
    headers = {
        "/".join(output.split("/")[-2:]): set(MACRO.findall(command))
        for output, command in commands.items()
        if output.endswith(".pch")
    }
    return {
        output
        for output, command in commands.items()
        if (used := HEADER_IN_USE.search(command))
        and headers.get(used[1]) != set(MACRO.findall(command))
    }


def without_objects(manifest: str, objects: Collection[str]) -> str:
    """These objects are in no library, so nothing asks for them to be compiled."""

    def thinned(archive: re.Match[str]) -> str:
        return " ".join(word for word in WORD.findall(archive[0]) if _path(word) not in objects)

    return ARCHIVE.sub(thinned, manifest) if objects else manifest


def without_precompiled_header(manifest: str, objects: Collection[str]) -> str:
    """These objects see only what their sources include."""

    def plain(statement: re.Match[str]) -> str:
        is_meant = _path(statement[1]) in objects
        return PRECOMPILED_HEADER.sub("", statement[0]) if is_meant else statement[0]

    return STATEMENT.sub(plain, manifest) if objects else manifest


def _path(word: str) -> str:
    return re.sub(r"\$(.)", r"\1", word)
