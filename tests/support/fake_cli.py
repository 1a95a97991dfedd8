"""Our command line or Celery's, with the fake builder in its workers."""

import os
import runpy
import sys
from functools import partial
from pathlib import Path

import workers.worker
from tests.support.fake import FakeWorkspace

if __name__ == "__main__":
    fake = partial(
        FakeWorkspace,
        build_seconds=float(os.environ["FAKE_BUILD_SECONDS"]),
        ledger=Path(os.environ["FAKE_LEDGER"]),
    )
    workers.worker.Worker = partial(workers.worker.Worker, open_workspace=fake)
    program = sys.argv.pop(1) if sys.argv[1] == "celery" else "onnx_bisect"
    runpy.run_module(program, run_name="__main__")
