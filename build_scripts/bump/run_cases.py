"""Run cases one after another: run_cases REQUEST RESULTS.

RESULTS gets a line as each case ends, so after a crash its length names the case that was running.
"""

import ctypes
import json
import os
import pickle
import signal
import sys
from pathlib import Path

from build_scripts import crash_report


def main(request_path: str, results_path: str) -> None:
    request = json.loads(Path(request_path).read_text())
    if request["library"]:
        # A build's ONNX may be one whose newest opset is not released yet.
        os.environ["ALLOW_RELEASED_ONNX_OPSET_ONLY"] = "0"
        # Before numpy, which would bring in the system's libstdc++, older than the build's.
        ctypes.CDLL(request["library"])
    from build_scripts.bump.one_case import open_api, run_case

    api = open_api(request["library"])
    crash_report.install()
    crash_report.stage("run")
    with Path(results_path).open("w", buffering=1) as results:
        for path, ort_rtol in request["cases"]:
            signal.setitimer(signal.ITIMER_REAL, request["seconds"])
            result = run_case(api, pickle.loads(Path(path).read_bytes()), ort_rtol)
            results.write(json.dumps(result) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)
