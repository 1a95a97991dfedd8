"""Every way of failing ends as one message and an exit status, in JSON where that was asked for."""

import json
import shutil
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from typer.core import TyperGroup

from onnx_bisect.core.errors import BadInput, BisectError

INTERRUPTED = 130


class Refusing(TyperGroup):
    def main(self, args: Sequence[str] | None = None, *rest: Any, **named: Any) -> NoReturn:
        as_json = "--json" in (sys.argv if args is None else args)
        try:
            status = super().main(args, *rest, **{**named, "standalone_mode": False})
        except Exception as error:
            if not (refusal := _explain(error)):
                raise
            message, status = refusal
            if as_json:
                print(json.dumps({"error": message}))
            print(f"error: {message}", file=sys.stderr)
        if status == INTERRUPTED:
            print("Stopped. The same command goes on from here.", file=sys.stderr)
        sys.exit(status or 0)


def _explain(error: Exception) -> tuple[str, int] | None:
    from pydantic import ValidationError

    if isinstance(error, BisectError):
        return str(error), error.exit_status
    if hasattr(error, "format_message"):
        return f"{error.format_message()} See --help.", BadInput.exit_status
    if isinstance(error, ValidationError):
        is_setting = error.title.endswith("Settings")
        problems = [_problem(each["loc"], each["msg"], is_setting) for each in error.errors()]
        return "; ".join(problems), BadInput.exit_status
    if isinstance(error, OSError):
        place = f" ({error.filename})" if error.filename else ""
        return f"{error.strerror or error}{place}.", BisectError.exit_status
    if isinstance(error, ImportError) and not shutil.which("git"):
        # GitPython looks for it when it is imported.
        return "git is not installed, or not on PATH.", BisectError.exit_status
    return None


def _problem(place: tuple[int | str, ...], message: str, is_setting: bool) -> str:
    field = str(place[0]).removesuffix("_ref") if place else ""
    name = f"ONNX_BISECT_{field.upper()}" if is_setting else f"--{field.replace('_', '-')}"
    if message.startswith("String should match pattern") and not is_setting:
        message = "not a release, tag, branch or commit"
    return f"{name}: " * bool(field) + message.removeprefix("Value error, ")
