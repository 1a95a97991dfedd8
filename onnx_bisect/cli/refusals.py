"""Every way of failing ends as one message and an exit status, in JSON where that was asked for."""

import io
import json
import platform
import shutil
import sys
import traceback
from collections.abc import Sequence
from typing import Any, NoReturn

from onnx_bisect.cli import git_bisect
from onnx_bisect.cli.help import Grouped
from onnx_bisect.cli.printable import printable, without_backticks
from onnx_bisect.core.errors import BadInput, BisectError

INTERRUPTED = 130
# By pydantic's type of error, where its own message does not say what to type.
PLAINER = dict.fromkeys(("byte_size", "byte_size_unit"), "give a size, such as 512MiB or 8GiB")


class Refusing(Grouped):
    def main(self, args: Sequence[str] | None = None, *rest: Any, **named: Any) -> NoReturn:
        words = sys.argv[1:] if args is None else args
        as_json, for_git = "--json" in words, git_bisect.FLAG in words
        git_bisect.leave_callers_repository()
        if platform.system() == "Windows" and isinstance(sys.stdout, io.TextIOWrapper):
            # There a pipe or file gets a code page, which lacks most characters.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            status = super().main(args, *rest, **{**named, "standalone_mode": False})
        except Exception as error:
            if not (refusal := _explain(error)):
                if not for_git:
                    raise
                # Python would exit with 1, which git takes for a verdict on the commit.
                traceback.print_exc()
                sys.exit(git_bisect.ABORT)
            message, status = refusal
            status = git_bisect.status_of_refusal(status) if for_git else status
            if as_json:
                print(json.dumps({"error": message}))
            message = without_backticks(message) if sys.stderr.isatty() else message
            print(f"error: {printable(message)}", file=sys.stderr)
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
        problems = [
            _problem(each["loc"], PLAINER.get(each["type"], each["msg"]), is_setting)
            for each in error.errors()
        ]
        return "; ".join(problems), BadInput.exit_status
    if isinstance(error, OSError):
        place = f" ({error.filename})" if error.filename else ""
        return f"{error.strerror or error}{place}.", BisectError.exit_status
    if isinstance(error, ImportError) and not shutil.which("git"):
        # GitPython looks for it when it is imported.
        return "git is not installed, or not on PATH.", BisectError.exit_status
    return None


def _problem(place: tuple[int | str, ...], message: str, is_setting: bool) -> str:
    from onnx_bisect.investigate.arguments import flag_of

    field = str(place[0]) if place else ""
    name = f"ONNX_BISECT_{field.upper()}" if is_setting else flag_of(field)
    name = "RANGE" if name in ("--start", "--end") else name
    return f"{name}: " * bool(field) + message.removeprefix("Value error, ")
