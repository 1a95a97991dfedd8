"""What a user can say of the inputs that are made up, and of how outputs are compared."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from onnx_bisect.core.values import Value
from onnx_bisect.runtime.data_sets import Wishes
from onnx_bisect.runtime.differences import Tolerance
from onnx_bisect.runtime.oracle import Oracle

SIZE = r"[0-9]{1,10}"
MOST_WISHES = 1000


def _shape(text: str) -> str:
    name, sizes = _split(text, "input=1x512")
    numbers = re.split(r"\s*[xX\u00d7,]\s*", sizes.strip("[]() ").removesuffix(","))
    if numbers != [""] and not all(re.fullmatch(SIZE, each) for each in numbers):
        raise ValueError(f"{sizes!r} is not a shape; write its sizes as in {name}=1x512")
    return f"{name}={'x'.join(numbers)}"


def _dim(text: str) -> str:
    name, size = _split(text, "batch=8")
    if not re.fullmatch(SIZE, size):
        raise ValueError(f"{size!r} is not a size; write a whole number, as in {name}=8")
    return f"{name}={size}"


def _value(text: str) -> str:
    return "=".join(_split(text, "rate=16000"))


def _split(text: str, example: str) -> tuple[str, str]:
    name, _, rest = text.rpartition("=")
    if not name.strip():
        raise ValueError(f"{text!r} names nothing; write it as in {example}")
    return name.strip(), rest.strip()


def _once_each(wishes: tuple[str, ...]) -> tuple[str, ...]:
    named: dict[str, str] = {}
    for wish in wishes:
        if named.setdefault(name := wish.rpartition("=")[0], wish) != wish:
            raise ValueError(f"{name!r} is set twice, as {named[name]} and as {wish}")
    return tuple(named.values())


Bound = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Many = Field(max_length=MOST_WISHES), AfterValidator(_once_each)


class ComparingOptions(Value):
    # In place of the tolerances that follow from the model's precision.
    rtol: Bound | None = None
    atol: Bound | None = None
    # For inputs that are made up: NAME=1x512, DIMENSION=128 and NAME=16000.
    shape: Annotated[tuple[Annotated[str, AfterValidator(_shape)], ...], *Many] = ()
    dim: Annotated[tuple[Annotated[str, AfterValidator(_dim)], ...], *Many] = ()
    value: Annotated[tuple[Annotated[str, AfterValidator(_value)], ...], *Many] = ()

    def comparing(self) -> dict[str, object]:
        """Those of these options that were given."""
        return self.model_dump(include=set(ComparingOptions.model_fields), exclude_defaults=True)

    def oracle_for(self, repro: str) -> Oracle:
        shape, dim, value = (
            dict(each.rsplit("=", 1) for each in sorted(wishes))
            for wishes in (self.shape, self.dim, self.value)
        )
        sizes = {name: tuple(map(int, re.findall(SIZE, text))) for name, text in shape.items()}
        wishes = Wishes(sizes, {name: int(size) for name, size in dim.items()}, value)
        tolerance = Tolerance(rtol=self.rtol, atol=self.atol)
        return Oracle(repro=repro, wishes=wishes, tolerance=tolerance)
