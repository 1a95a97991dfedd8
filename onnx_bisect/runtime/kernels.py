"""Reduced builds: only the kernels that a model uses, and the files that those need.

As in the runtime's own reduced-operator builds, the other operators are taken out of the kernel
tables. Ours puts a stand-in in the place of each (left_out.h), so a run tells when it needed more.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from onnx_bisect.core.observation import Scope, Target
from onnx_bisect.core.values import digest

# A comment matches first, so that an entry which is commented out is left alone.
ENTRY = re.compile(
    r"//.*|(?s:/\*.*?\*/)|"
    r"BuildKernelCreateInfo<\s*ONNX_OPERATOR_\w*CLASS_NAME\(\s*kCpuExecutionProvider\s*,"
    r"\s*(?P<domain>\w+)\s*,[^()\\]*,\s*(?P<operator>\w+)\s*\)\s*>(?!\s*\()"
)
ASKED_FOR = re.compile(r"^@@left-out (\w+)$", re.M)
UNDEFINED = re.compile(r"error: undefined symbol: (.+)")
KERNEL_SYMBOL = re.compile(r"kCpuExecutionProvider_(\w+?)_k\w+Domain_ver")
TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")
# How much of a reduced build's identity is that of the whole build. The rest names its operators.
SHARED_DIGITS = 16


class KernelsLeftOut(Exception):
    """A run asked for kernels that its build lacks, so how it ended means nothing."""

    def __init__(self, scope: Scope, operators: Collection[str]) -> None:
        super().__init__(f"This reduced build left out {', '.join(sorted(operators))}.")
        self.wider = kernel_scope([*(scope.operators or ()), *operators])


def kernel_scope(operators: Iterable[str]) -> Scope:
    return Scope(family="kernels", operators=tuple(sorted(set(operators))))


def reduced(target: Target, scope: Scope) -> Target:
    """The build of the same sources that has at least the kernels of `scope`."""
    identity = target.identity[:SHARED_DIGITS] + digest(*scope.operators or ())[:8]
    return target.model_copy(update={"identity": identity, "scope": scope})


def asked_for(output: str) -> set[str]:
    """The operators whose stand-ins a run reached."""
    return set(ASKED_FOR.findall(output))


def operators_in(table: str) -> set[str]:
    return {entry["operator"] for entry in ENTRY.finditer(table) if entry["operator"]}


def reduce_table(table: str, operators: Collection[str], header: str) -> str:
    """The table's source with a stand-in for every other operator. Its lines keep their numbers."""

    def replace(entry: re.Match[str]) -> str:
        if not entry["operator"] or entry["operator"] in operators:
            return entry[0]
        arguments = f"{entry['domain']}, ::onnx_bisect::name_{entry['operator']}"
        return f"::onnx_bisect::left_out<{arguments}>" + "\n" * entry[0].count("\n")

    others = sorted(operators_in(table) - set(operators))
    names = "".join(f'constexpr char name_{each}[] = "{each}";\n' for each in others)
    opening = f'#include "{header}"\nnamespace onnx_bisect {{\n{names}}}\n#line 1\n'
    return opening + ENTRY.sub(replace, table)


def registering(operators: Iterable[str], sources: Mapping[str, str]) -> set[str]:
    """The files that seem to register these operators. The linker shows what this misses."""
    if not (names := "|".join(map(re.escape, operators))):
        return set()
    return _matching(rf"(?:KERNEL|REG)[A-Z_0-9]*\([\s\\]*(?:{names})\s*[,)]", sources)


def defining(link_log: str, sources: Mapping[str, str]) -> set[str]:
    """Those of `sources` that may define what the linker missed. All, if none looks like it."""
    found: set[str] = set()
    for guesses in {tuple(_guesses(symbol)) for symbol in UNDEFINED.findall(link_log)}:
        found |= next(filter(None, (_matching(each, sources) for each in guesses)), set())
    return found or (set(sources) if UNDEFINED.search(link_log) else set())


def _guesses(symbol: str) -> Iterator[str]:
    """Patterns for the file that defines a symbol, the most telling first."""
    if kernel := KERNEL_SYMBOL.search(symbol):
        yield rf"[A-Z_]{{4}}\([^()]*\b{kernel[1]}\s*[,)]"
        yield rf"\b{kernel[1]}\b"
        return
    symbol = re.sub(r"\[abi:\w+\]", "", symbol)
    while (plain := TEMPLATE_ARGUMENTS.sub("", symbol)) != symbol:
        symbol = plain
    *outer, name = map(re.escape, symbol.partition("(")[0].split()[-1].split("::"))
    if symbol.startswith(("vtable for", "typeinfo for")):
        outer, name = [name], r"~?\w+"
    if outer:
        yield rf"(?m)^(?:\S.*)?\b{outer[-1]}(?:<.*>)?::{name}\b"
    yield rf"(?m)^(?:\w.*)?\b{name}(?:<.*>)?\("
    yield rf"\b{name}\b"


def _matching(pattern: str, sources: Mapping[str, str]) -> set[str]:
    search = re.compile(pattern).search
    return {path for path, text in sources.items() if search(text)}
