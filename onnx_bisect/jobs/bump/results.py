"""The result of one case, and what the runtime's words say of it."""

import re

from onnx_bisect.jobs.bump.rows import Run
from onnx_bisect.runtime.wording import TOO_NEW

NO_KERNEL = re.compile(
    r"Could not find an implementation for (?:the node )?(\w+)\((\d+)\)"
    r"|Failed to find kernel for (?:[\w.]*\.)?(\w+)\((\d+)\)"
    r"|(\w+)\(-?\d+\) is not a registered function/op"
    r"|No Op registered for (\w+)"
)
THIS_MACHINE = re.compile(r"Failed to construct locale|std::bad_alloc|Failed to allocate memory")
# The status, and where in the runtime's source it was raised.
NOISE = re.compile(
    r"\[ONNXRuntimeError\] : \d+ : \w+ : "
    r"|\S+\.(?:cc|h|cpp):\d+ [^\n]*?::[^\n]*?\)>?(?: const)?(?: \[[^]]*\])? (?=\S)"
)
# A kernel's constructor refused the node.
KERNEL_REFUSED = "Exception during initialization"
MAX_MESSAGE = 400


class Result(Run):
    # The least atol at which ORT's own runner would pass it. None where none would.
    atol_needed: float | None = None

    @property
    def is_this_machine(self) -> bool:
        return bool(THIS_MACHINE.search(self.message))

    @property
    def is_lasting(self) -> bool:
        """Whether the same case on the same runtime would end so on another day."""
        return self.outcome != "timeout" and not self.is_this_machine

    @property
    def found_kernels(self) -> bool:
        """Whether the runtime got as far as having a kernel for every node."""
        if self.outcome == "load_error":
            return KERNEL_REFUSED in self.message
        return self.outcome in ("pass", "wrong_value", "run_error", "not_fed")

    @property
    def lacking(self) -> str | None:
        """The operator whose kernel the runtime did not find."""
        found = NO_KERNEL.search(self.message) if self.outcome == "no_kernel" else None
        return found and next(filter(None, found.groups()))

    @property
    def lacking_version(self) -> int | None:
        found = NO_KERNEL.search(self.message) if self.outcome == "no_kernel" else None
        version = found and (found[2] or found[4])
        return int(version) if version else None

    def as_run(self) -> Run:
        message = " ".join(NOISE.sub("", self.message).split())
        cut = message if len(message) <= MAX_MESSAGE else f"{message[: MAX_MESSAGE - 1]}…"
        return Run(outcome=self.outcome, message=cut)


def classified(result: Result) -> Result:
    """Tell a model that is too new, and a missing kernel, from other errors."""
    if result.outcome == "load_error" and TOO_NEW.search(result.message):
        return result.model_copy(update={"outcome": "too_new"})
    if result.outcome in ("load_error", "run_error") and NO_KERNEL.search(result.message):
        return result.model_copy(update={"outcome": "no_kernel"})
    return result
