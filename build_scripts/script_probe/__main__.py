"""python -S -m script_probe, in a folder that holds task.json; see onnx_bisect/runners/script.py.

Results go to files in that folder, so that nothing which the script prints can pass for one.
"""

import faulthandler
import json
import os
import runpy
import site
import sys
import traceback
from pathlib import Path
from typing import Any, Dict

import crash_report  # type: ignore[import-not-found]

from . import native, tracing
from .failures import Places, describe
from .testing import run_tests


def run_script(program: Path, places: Places) -> Dict[str, Any]:
    try:
        runpy.run_path(str(program), run_name="__main__")
    except SystemExit as exit:
        if exit.code not in (None, 0):
            return describe(exit, places)
    except BaseException as error:
        traceback.print_exc()
        return describe(error, places)
    return {"outcome": "ok"}


def become(program: Path, task: Dict[str, Any]) -> None:
    """Set the interpreter up as `python PROGRAM` would find it."""
    ours = (str(Path.cwd()), str(Path(__file__).parent.parent))
    sys.path[:] = [each for each in sys.path if each not in ours]
    for folder in task["sites"]:
        site.addsitedir(folder)
    # After ONNX, so that no file of the script's can stand in for the code under test.
    sys.path.insert(1, str(program.parent))
    site.setquit()
    sys.argv[:] = [str(program)]
    os.chdir(program.parent)


def main() -> None:
    results, process = Path.cwd(), os.getpid()
    task = json.loads((results / "task.json").read_text())
    program, places = Path(task["program"]), Places(task["onnx"], task["files"])
    channel = os.open("report", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    crash_report.install(channel)
    become(program, task)
    tracer = tracing.Tracer(places, results / "executed") if task["trace"] else None
    native.watch(tracer, results / "caught" if task["catch"] else None)
    crash_report.stage("script")
    # Says where a script hangs, before it is ended.
    faulthandler.dump_traceback_later(task["seconds"] / 4, repeat=True, file=channel)
    if tracer:
        tracer.start()
    test = task["test"]
    ending = run_script(program, places) if test is None else run_tests(program, test, places)
    faulthandler.cancel_dump_traceback_later()
    if os.getpid() == process:
        crash_report.result(**ending)
    # An ordinary exit, since some crashes come only when the interpreter shuts down.
    sys.exit(ending["outcome"] != "ok")


main()
