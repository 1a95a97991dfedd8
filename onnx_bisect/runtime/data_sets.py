"""What the helpers that make and read a repro's data share with their callers. No pydantic."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

# In the folder of a repro's data: the inputs that were made up, as a repro of their own.
SAVED_FOLDER = "saved"


@dataclass(frozen=True)
class Wishes:
    """What the user has said of the inputs that are made up, by name."""

    shape: dict[str, tuple[int, ...]] = field(default_factory=dict)
    dim: dict[str, int] = field(default_factory=dict)
    value: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.shape or self.dim or self.value)


def data_file(folder: Path, side: Literal["inputs", "expected", "outputs"], number: int) -> Path:
    return folder / f"{side}_{number}"
