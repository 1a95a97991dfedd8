"""What a user can ask of `reduce`, and its answer."""

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import Ref, RuntimeOptions
from onnx_bisect.repro.reduce.task import Reduction


class ReduceOptions(RuntimeOptions):
    # Where the model fails. Default: the release that `find` would chase.
    bad: Ref | None = None
    # Where it passes. Default: the fix of an earlier `find`, or else a release that passes.
    good: Ref | None = None
    # Replace names and weights.
    anonymize: bool = False


class ReduceReport(Report, Reduction):
    repro: str
    model: str
    action: str
    # Labels of where the small model was seen to fail, and to pass.
    bad: str
    good: str | None = None
    signature: str
    # How the small model fails.
    failure: Observation

    @property
    def good_title(self) -> str:
        """In ONNX Runtime the good side is often the older one."""
        return "Passes on" if is_runtime(self.action) else "Fixed on"

    def files(self) -> dict[str, str]:
        files = {
            "reduced.onnxtxt": self.text,
            "test_reduced.py": self.test,
            "issue_reduced.py": self.script,
        }
        return {name: text for name, text in files.items() if text}
