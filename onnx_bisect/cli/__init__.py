"""The command line. Commands import what they need when they run, so that --help is quick."""

import atexit
import gc
import sys


def main() -> None:
    # Collecting frees nothing during imports, and nothing that matters at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # httpx does without its own command line, which is a tenth of our start.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    from onnx_bisect.cli.app import app

    app(prog_name="onnx-bisect")
