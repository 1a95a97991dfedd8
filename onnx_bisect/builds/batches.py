"""Which units are compiled together, as one file that includes them all.

Most of a small unit's time goes into the standard templates that every other unit instantiates
too. A batch does that once. It never decides that a commit is unbuildable: what fails in a batch
is compiled again by itself.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from onnx_bisect.builds.recipe import RECIPE, REGISTRATION, Sources, defines_operators
from onnx_bisect.patch.outline import WORD, blank_out, outline

DEFINED = re.compile(r"^\s*#\s*define\s+(\w+)", re.M)
UNDEFINED = re.compile(r"^\s*#\s*undef\s+(\w+)", re.M)
GUARD = re.compile(r"^\s*#\s*pragma\s+once", re.M)
SPECIALIZATION = re.compile(r"\btemplate\s*<\s*>")


@dataclass(frozen=True)
class Batch:
    # What is given to the compiler. For a single unit, that unit.
    source: str
    units: tuple[str, ...]

    @property
    def text(self) -> str:
        return "".join(f'#include "{unit}"\n' for unit in self.units)


def batches_of(sources: Sources, units: Sequence[str], alone: set[str]) -> list[Batch]:
    """Each unit joins the first batch of its part whose other units could not change it."""
    files, parts = sources.files, dict[str, list[list[str]]]()
    shared = frozenset[str]().union(*(_declared(files[p]) for p in files if p.endswith(".h")))
    single = [unit for unit in units if unit in alone or not _part_of(unit, sources)]
    for unit in sorted(set(units) - set(single), key=lambda each: _place(each, files)):
        batches = parts.setdefault(_part_of(unit, sources), [])
        fitting = (b for b in batches if not any(_affects(o, unit, files, shared) for o in b))
        if batch := next(fitting, None):
            batch.append(unit)
        else:
            batches.append([unit])
    joined = [
        Batch(f"probe/{part}-{number}.cc" if batch[1:] else batch[0], tuple(batch))
        for part, batches in sorted(parts.items())
        for number, batch in enumerate(batches)
    ]
    return [*(Batch(unit, (unit,)) for unit in single), *joined]


def likely_needed(sources: Sources) -> list[str]:
    """The spare units that cost little, since their part is compiled anyway."""
    parts = {_part_of(unit, sources) for unit in sources.units}
    return [unit for unit in sources.spare_units if _part_of(unit, sources) in parts - {""}]


def guarded(path: str, text: str) -> str:
    """Some headers define functions and have no guard. One at the end moves no line."""
    is_bare = path.startswith("onnx/") and path.endswith(".h") and not GUARD.search(text)
    has_code = is_bare and any(each.kind == "function" for each in outline(text))
    return f"{text}\n#pragma once\n" if has_code else text


def _part_of(unit: str, sources: Sources) -> str:
    """Empty for a unit that is compiled by itself, as a whole file of operators is worth."""
    if unit == REGISTRATION or unit in sources.origins:
        return "operators"
    if defines_operators(sources.files.get(unit, "")):
        return ""
    if unit == "probe/actions.cc" and RECIPE["entries"]["convert"] in sources.reach(unit):
        return "converter"
    return next((part for part, paths in RECIPE["batches"].items() if re.match(paths, unit)), "")


def _place(unit: str, files: Mapping[str, str]) -> tuple[bool, bool, bool, str]:
    """A specialization must come before its uses, and a header's macro stay until its last."""
    text = files.get(unit, "")
    return bool(_removed(text)), not unit.startswith("onnx/"), not SPECIALIZATION.search(text), unit


def _affects(earlier: str, later: str, files: Mapping[str, str], shared: frozenset[str]) -> bool:
    """Whether one mentions a name that the other keeps to itself, or has taken away."""
    first, second = files.get(earlier, ""), files.get(later, "")
    return not _words(second).isdisjoint((_own(first) - shared) | _removed(first))


@lru_cache(maxsize=1024)
def _own(text: str) -> frozenset[str]:
    """A member that is defined outside its class is of the kind "other", and hides nothing."""
    kinds = ("function", "constant", "declaration", "type")
    named = {each.name for each in outline(text) if each.kind in kinds or each.is_static}
    # Branches of an #if can unbalance the brackets, and make a statement look like a function.
    named -= {"if", "for", "while", "switch"}
    return frozenset(named | set(DEFINED.findall(text)) - set(UNDEFINED.findall(text)))


@lru_cache(maxsize=1024)
def _removed(text: str) -> frozenset[str]:
    return frozenset(UNDEFINED.findall(text)) - set(DEFINED.findall(text))


@lru_cache(maxsize=1024)
def _declared(header: str) -> frozenset[str]:
    return frozenset(each.name for each in outline(header))


@lru_cache(maxsize=1024)
def _words(text: str) -> frozenset[str]:
    return frozenset(WORD.findall(blank_out(text)))
