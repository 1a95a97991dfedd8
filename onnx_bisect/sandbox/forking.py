"""Call ONNX on a model that may crash it. For sandboxed helpers only."""

import os
import pickle
import signal
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")
SECONDS = 30


@dataclass(frozen=True)
class Ended(Generic[T]):
    """What a call returned or raised. Both are None where it crashed or hung."""

    value: T | None = None
    error: str | None = None


def call_in_child(call: Callable[[], T]) -> Ended[T]:
    """Make the call in a child process. A fork costs a hundredth of a new import of onnx."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            signal.alarm(SECONDS)
            try:
                ended = Ended(call())
            except Exception as error:
                ended = Ended(error=str(error) or repr(error))
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(ended, pipe)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        content = pipe.read()
    result: Ended[T] = Ended() if os.waitpid(child, 0)[1] else pickle.loads(content)
    return result
