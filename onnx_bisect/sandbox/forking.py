"""Call ONNX on a model that may crash it. For sandboxed helpers only."""

import os
import pickle
import signal
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from onnx_bisect.core.errors import OUT_OF_MEMORY

T = TypeVar("T")


# No dataclasses here, whose import is a tenth of a small helper.
class Children:
    """What holds for all the children of this helper."""

    seconds: float = 30
    # One of them ran out of time or memory, so the helper's answer may lack something.
    cut_short: bool = False


CHILDREN = Children()


class Ended(NamedTuple, Generic[T]):
    """What a call returned or raised. Both are None where it crashed or hung."""

    value: T | None = None
    error: str | None = None
    # It was stopped at its time limit, which says little about the model.
    timed_out: bool = False


def call_in_child(call: Callable[[], T]) -> Ended[T]:
    """Make the call in a child process. A fork costs a hundredth of a new import of onnx."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            signal.setitimer(signal.ITIMER_REAL, CHILDREN.seconds)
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
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status in (-signal.SIGKILL, -signal.SIGTERM):
        # The machine did that, as for lack of memory. Dying alike tells our caller so.
        os.kill(os.getpid(), -status)
    timed_out = status == -signal.SIGALRM
    result: Ended[T] = Ended(timed_out=timed_out) if status else pickle.loads(content)
    CHILDREN.cut_short |= timed_out or bool(OUT_OF_MEMORY.search(result.error or ""))
    return result
