"""What a build leaves in its folder, whether it succeeds or fails."""

from pathlib import Path

from onnx_bisect.core.errors import BisectError
from onnx_bisect.core.observation import Target
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value

RECORD_FILE, LOG_FILE, PROBE_FILE = "build.json", "build.log", "probe"
MODULE_FOLDER = "module"
# The size of each file in the folders of a package or its native part.
CONTENTS_FILE = "contents.json"
TESTED_FILE = "self-test-passed"
# Marks a build that another machine made.
IMPORTED_FILE = "imported"


class Unbuildable(BisectError):
    """The sources do not compile, or fail the self-test. The message is the first error."""

    def __init__(self, message: str, log: str = "") -> None:
        super().__init__(message)
        self.log = log


class BuildRecord(Value):
    target: Target
    # The first compiler error. None for a good build.
    error: str | None
    seconds: float


def build_folder(settings: Settings, target: Target) -> Path:
    return settings.home / "builds" / target.identity
