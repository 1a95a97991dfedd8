"""How two runs' outputs differ, and whether rounding explains that.

A `Difference` is measured with no tolerance in mind, so one stored comparison serves any.
"""

import math
from collections.abc import Sequence
from operator import attrgetter
from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.runtime.rounding import STEPS, Precision, Rounding

# The relative tolerance, and the absolute one as a share of the output's scale. The latter is
# needed because a sum of large terms that comes out near zero keeps their error.
WIDE = {"float64": (1e-6, 1e-7), "float32": (1e-3, 1e-4)}
MARGIN = 2
# An output that is all cancellation has no scale of its own.
LEAST_SCALE = 1e-2
# Rounding can tip an ArgMax or a comparison, but only for this share of the elements.
TIPPED = {"exact": 0.0, "float64": 0.0, "float32": 0.001}
TIPPED_BY_NARROW_TYPES = 0.05


class Difference(Value):
    """One output of one data set, where it is not the expected one bit for bit."""

    data_set: int = 0
    output: str = ""
    rounding: Rounding = Rounding()
    # Another shape, type or length, or another string. Then nothing else is measured.
    mismatch: str | None = None
    kind: Literal["real", "quantized", "discrete"] = "real"
    size: int = 0
    # How large the expected values are, leaving outliers aside.
    scale: float = 0
    # Elements where the two sides do not agree on a NaN or an infinity.
    unbounded: int = 0
    # Error, expected magnitude, and how many elements are about like this one.
    errors: tuple[tuple[float, float, int], ...] = ()
    # The element with the largest error: its index, what it is, and what was expected.
    worst: tuple[str, str, str] = ("", "", "")


class Deviation(Value):
    """A difference, held against a tolerance."""

    output: str
    data_set: int
    precision: Precision
    is_rounding: bool
    mismatch: str | None = None
    # `atol` alone, or `rtol` alone, would have to be this large. None where none would do.
    max_absolute: float | None = None
    max_relative: float | None = None
    # Of the elements, those beyond the tolerance. An estimate where they are many.
    share: float = 1
    size: int = 0
    rtol: float = 0
    atol: float = 0
    example: str = ""

    def __str__(self) -> str:
        where = f"Output {self.output!r}" + f" of data set {self.data_set}" * bool(self.data_set)
        if self.mismatch:
            return f"{where}: {self.mismatch}."
        how = "exactly" if self.precision == "exact" else f"in {self.precision}"
        allowed = f"rtol {self.rtol:.2g}, atol {self.atol:.2g}; it is computed {how}"
        if self.is_rounding and self.share:
            return f"{where}: {self._count} differ, which rounding in {self.precision} can tip."
        if self.max_absolute is None:
            return f"{where}: {self._count} differ, some by a NaN or an infinity ({self.example})."
        relative = " (relative: infinite)"
        if self.max_relative is not None:
            relative = f" ({self.max_relative:.3g} relative)"
        largest = f"{where} is off by up to {self.max_absolute:.3g}{relative}"
        if self.is_rounding:
            return f"{largest}, which is within the tolerance ({allowed})."
        return (
            f"{largest}: {self.example}. {self._count} are beyond the tolerance ({allowed}); "
            f"--atol {rounded_up(self.max_absolute)} would pass."
        )

    @property
    def badness(self) -> tuple[bool, float]:
        return not self.is_rounding, self.max_absolute or math.inf

    @property
    def _count(self) -> str:
        return f"{100 * self.share:.3g}% of its {self.size} values"


class Tolerance(Value):
    """The user's own bounds. One that is None follows from the precision."""

    rtol: float | None = None
    atol: float | None = None

    def worst(self, differences: Sequence[Difference]) -> Deviation | None:
        """A fault before rounding, then the largest. None where the outputs are identical."""
        return max(map(self.judge, differences), key=attrgetter("badness"), default=None)

    def judge(self, found: Difference) -> Deviation:
        precision = found.rounding.precision
        rtol, atol = _default_bounds(found)
        rtol = rtol if self.rtol is None else self.rtol
        atol = atol if self.atol is None else self.atol
        beyond = [count for error, size, count in found.errors if error > atol + rtol * size]
        affected = found.unbounded + max(sum(beyond), bool(beyond))
        may_tip = found.kind == "discrete" and self == Tolerance()
        tipped = TIPPED.get(precision, TIPPED_BY_NARROW_TYPES) * found.size * may_tip
        is_bounded = bool(found.errors) and not found.unbounded
        ratios = [error / size if size else math.inf for error, size, _ in found.errors]
        relative = max(ratios, default=math.inf)
        index, actual, expected = found.worst
        return Deviation(
            output=found.output,
            data_set=found.data_set,
            precision=precision,
            is_rounding=not found.mismatch and affected <= tipped,
            mismatch=found.mismatch,
            max_absolute=max(found.errors)[0] if is_bounded else None,
            max_relative=relative if is_bounded and math.isfinite(relative) else None,
            share=affected / found.size if found.size else 1,
            size=found.size,
            rtol=rtol,
            atol=atol,
            example=f"{index} is {actual}, not {expected}" if index else "",
        )


def rounded_up(number: float) -> str:
    """Two digits, and never less than the number."""
    rounded = float(f"{number:.2g}")
    if rounded < number:
        rounded += 10 ** (math.floor(math.log10(number)) - 1)
    return f"{rounded:g}"


def _default_bounds(found: Difference) -> tuple[float, float]:
    precision, walk = found.rounding.precision, math.sqrt(max(found.rounding.stages, 1))
    if found.kind == "quantized" and precision != "exact":
        return 0.0, math.ceil(walk)
    if found.kind != "real" or found.mismatch:
        return 0.0, 0.0
    scale = max(found.scale, LEAST_SCALE)
    if step := STEPS.get(precision):
        return MARGIN * step, MARGIN * step * walk * scale
    # An operator such as HannWindow makes real numbers out of integers.
    rtol, share = WIDE.get(precision, WIDE["float32"])
    return rtol, share * scale
