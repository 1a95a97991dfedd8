"""How the sandbox starts one of our modules: helper_start MODULE ARGUMENT..."""

import gc
import os
import runpy
import sys

from onnx_bisect.sandbox.light_onnx import put_off_the_rest

# These seldom need more of onnx than its messages, its checker and its parser.
LIGHT = ("onnx_bisect.repro.summary", "onnx_bisect.repro.forms.intake")

if __name__ == "__main__":
    # Imports are most of a helper's time, and collecting during them frees nothing.
    gc.set_threshold(300_000)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    if (module := sys.argv.pop(1)) in LIGHT:
        put_off_the_rest()
    runpy.run_module(module, run_name="__main__", alter_sys=True)
    # Tearing down numpy and ONNX takes longer than some helpers do.
    sys.stdout.flush()
    os._exit(0)
