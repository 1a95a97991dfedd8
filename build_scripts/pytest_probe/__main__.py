"""python -S -m build_scripts.pytest_probe, in a folder that holds task.json.

See onnx_bisect/runners/python_tests.py, which writes that file and reads the two written here.
"""

import json
import os
import sys
from pathlib import Path

from .. import crash_report
from ..script_probe.failures import Places
from .isolation import Isolation
from .loading import Loader
from .novelty import Novelty, vocabulary
from .recording import Recorder

# Rewriting assertions and drawing tracebacks take longer than most of these tests do.
OPTIONS = ("-qq", "--tb=no", "--assert=plain", "--capture=no", "--continue-on-collection-errors")
WITHOUT = ("-p", "no:cacheprovider", "-p", "no:faulthandler")


def main() -> None:
    results = Path.cwd()
    task = json.loads((results / "task.json").read_text())
    places = Places(task["onnx"], task["root"])
    crash_report.stage("import")
    import pytest

    (results / "vocabulary.json").write_text(json.dumps(vocabulary()))
    novelty = Novelty(task["older"], places) if task["older"] else None
    loader = Loader(places, task["functions"])
    if task["functions"]:
        sys.meta_path.insert(0, loader)
    recorder = Recorder(results / "cases", places, loader, novelty, task["cases"])
    crash_report.stage("tests")
    os.chdir(places.files)
    status = pytest.main(
        [*task["files"], f"--rootdir={places.files}", "-c", os.devnull, *OPTIONS, *WITHOUT],
        plugins=[recorder, Isolation(recorder, results, task["seconds"])],
    )
    if status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR):
        crash_report.result(outcome="tool_error", message=f"pytest ended with {status!r}.")
    else:
        crash_report.result(outcome="ok")
    os._exit(0)


if __name__ == "__main__":
    main()
