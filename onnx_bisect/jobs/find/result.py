"""The answer of `find`, and what it was asked."""

from dataclasses import dataclass

from onnx_bisect.investigate.answer import Answer


@dataclass(frozen=True)
class FindResult:
    headline: str
    repro: str
    model: str
    # "published", or the repository's path or URL.
    history: str
    # How many different builds the answer rests on.
    builds: int
    command: str
    answer: Answer
