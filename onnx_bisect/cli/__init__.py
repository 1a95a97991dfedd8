"""The command line. Commands import what they need when they run, so that --help is quick."""

import atexit
import gc
import os
import sys


def main() -> None:
    # Collecting frees nothing during imports, and nothing that matters at exit.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    # Looking for them reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # httpx does without its own command line, which is slow to import.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    from onnx_bisect.cli.app import app

    # typer would read the options of every command.
    named = [each for each in app.registered_commands if each.name in sys.argv[1:2]]
    if named:
        app.registered_commands, app.registered_groups = named, []
    app(prog_name="onnx-bisect")
