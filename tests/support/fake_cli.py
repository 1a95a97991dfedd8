"""Our command line or Celery's, with the fake builder."""

import os
import runpy
import sys
from functools import partial
from pathlib import Path

import onnx_bisect.workspace
from tests.support.fake import FakeWorkspace

if __name__ == "__main__":
    if sys.argv[1] in ("serve", "worker", "celery"):
        import workers.worker

        fake = partial(
            FakeWorkspace,
            build_seconds=float(os.environ["FAKE_BUILD_SECONDS"]),
            ledger=Path(os.environ["FAKE_LEDGER"]),
        )
        workers.worker.Worker = partial(workers.worker.Worker, open_workspace=fake)
    else:
        onnx_bisect.workspace.Workspace = FakeWorkspace
    program = sys.argv.pop(1) if sys.argv[1] == "celery" else "onnx_bisect"
    runpy.run_module(program, run_name="__main__")
