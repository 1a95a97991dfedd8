"""Install the compiler in a process of its own, while the releases are being run."""

import logging
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings

log = logging.getLogger(__name__)


class Prefetch:
    """A build that needs the compiler meanwhile waits for it, and reports any failure itself."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        settings = self._settings
        if self._process or settings.toolchain != "conda":
            return
        if not Toolchain(settings).has_compiler():
            log.info("Installing the compiler tools (once), in the background")
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, settings.tools_dir],
                env={**os.environ, "ONNX_BISECT_CONDA_CHANNEL": settings.conda_channel},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """If the answer needed no build after all, nobody waits for the download."""
        if self._process:
            self._process.kill()
            self._process.wait()


if __name__ == "__main__":
    with suppress(MachineError):
        Toolchain(Settings(tools=Path(sys.argv[1]), toolchain="conda")).compiler()
