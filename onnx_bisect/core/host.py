"""What the engine needs of the operating system."""

import os
import platform

from onnx_bisect.core.errors import MachineError

WAYS_TO_LINUX = {
    "Windows": "Run `wsl --install`, and install onnx-bisect inside WSL 2.",
    "Darwin": "Use a Linux virtual machine (`brew install lima`, then `limactl start`), or run "
    "the service in Docker with the project's docker-compose.yml.",
}


def require_linux(what: str) -> None:
    if (system := platform.system()) != "Linux":
        way = WAYS_TO_LINUX.get(system, "Use a Linux virtual machine.")
        raise MachineError(
            f"{what} needs Linux, where ONNX is built and models run in a sandbox. {way} From this "
            "machine, `onnx-bisect submit MODEL --server URL --wait` has a service do the work."
        )


def usable_cores() -> int:
    # Only Linux can say which cores this process may use.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
