"""Runs a pytest file, or one test of it, and keeps the exceptions."""

import importlib
from pathlib import Path
from typing import Any, Dict, List

from .failures import Places, describe

OPTIONS = ("-q", "--tb=short", "--capture=no", "--import-mode=importlib")
# The cache would be thrown away, and the fault handler would replace ours.
WITHOUT = ("-p", "no:cacheprovider", "-p", "no:faulthandler")


class Recorder:
    """A pytest plugin."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self.failures: List[Dict[str, Any]] = []
        self.passed = 0
        self.skipped: List[str] = []

    def pytest_exception_interact(self, call: Any) -> None:
        error = call.excinfo.value
        if type(error).__name__ == "CollectError":
            error = error.__cause__ or error
        self.failures.append(describe(error, self._places))

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.passed += report.when == "call" and (report.passed or hasattr(report, "wasxfail"))
        self.pytest_collectreport(report)

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped and isinstance(report.longrepr, tuple):
            self.skipped.append(report.longrepr[2])


def run_tests(program: Path, test: str, places: Places) -> Dict[str, Any]:
    """The first failure decides. A test that cannot run here leaves the others' passes moot."""
    recorder = Recorder(places)
    # A test that is singled out is the repro, even where it is marked as expected to fail.
    chosen = [f"{program.name}::{test}", "--runxfail"] if test else [program.name]
    try:
        pytest = importlib.import_module("pytest")
    except ImportError as error:
        return {"outcome": "tool_error", "message": f"pytest cannot be imported: {error}"}
    status = pytest.main([*chosen, *OPTIONS, *WITHOUT], plugins=[recorder])
    if recorder.failures:
        return min(recorder.failures, key=lambda each: each["outcome"] != "error")
    if status == pytest.ExitCode.TESTS_FAILED:
        return {"outcome": "error", "exception": "Failed", "message": "A test failed."}
    if recorder.passed:
        return {"outcome": "ok"}
    why = recorder.skipped[0] if recorder.skipped else f"pytest ended with {status!r}"
    return {"outcome": "not_applicable", "message": f"No test ran. {why}"}
