"""The command line, with the fake builder in its workers."""

import os
import runpy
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
    runpy.run_module("onnx_bisect", run_name="__main__")
