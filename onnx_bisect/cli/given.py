"""The repros that a command line names, as cases."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.investigate.cases.case import Case, Question
    from onnx_bisect.investigate.cases.folders import Sent

OnnxAction = Annotated[
    str | None,
    typer.Option(
        "--action",
        help="What to do to each model. Default: inference, checker and inliner.",
    ),
]
MayRefuse = Annotated[
    bool, typer.Option("--may-refuse", help="A clean error is a right result for these repros.")
]


@dataclass
class Taken:
    cases: list["Case"] = field(default_factory=list)
    # The members of folders that could not be read, each with the cause.
    unread: list[tuple[str, str]] = field(default_factory=list)
    # What is no path, and may be the name of a stored repro.
    names: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Given:
    typed: Sequence[Path] = ()
    # These hold for each repro that has no case.json.
    question: "Question | None" = None
    inputs: Path | None = None
    packages: Sequence[str] = ()

    @classmethod
    def of(cls, arguments: Mapping[str, Any]) -> "Given":
        from onnx_bisect.investigate.cases.case import Question

        names = ("action", "expect", "may_refuse", "baseline")
        question = Question.model_validate({n: arguments[n] for n in names if arguments.get(n)})
        packages = arguments.get("packages") or ()
        return cls(arguments["typed"] or (), question, arguments.get("inputs"), packages)

    def take(self, store: Callable[["Sent"], str], may_be_stored: bool = False) -> Taken:
        """Store each repro. A path that was typed must be usable; one in a folder need not be."""
        from onnx_bisect.investigate.cases import folders
        from onnx_bisect.repro.forms.beside import split_test

        taken, unused = Taken(), self._flags()
        # Each repro's path, and whether it was found in a folder.
        members: dict[Path, bool] = {}
        for path in dict.fromkeys(self.typed):
            if may_be_stored and len(path.parts) == 1 and not os.path.lexists(split_test(path)[0]):
                taken.names.append(str(path))
            else:
                found = folders.members_of(path)
                members |= {path: False} if found is None else dict.fromkeys(found, True)
        clashes = Counter(path.name for path in members)
        for path, is_in_folder in members.items():
            try:
                sent = folders.read(path)
                if sent.question is None:
                    sent, used = self._asked(sent)
                    unused -= used
                if clashes[sent.name] > 1:
                    sent = replace(sent, name=str(path))
                taken.cases.append(sent.case(store))
            except BadInput as error:
                if not is_in_folder:
                    raise
                taken.unread.append((_readable(path.name)[-200:], _readable(str(error))))
        _refuse_unused(unused)
        return taken

    def _flags(self) -> set[str]:
        asked = self.question.asked() if self.question else {}
        return {*asked, *["inputs"] * bool(self.inputs), *["with"] * bool(self.packages)}

    def _asked(self, sent: "Sent") -> tuple["Sent", set[str]]:
        """The repro with those options that suit its kind, and their names."""
        from onnx_bisect.investigate.cases.case import Question
        from onnx_bisect.repro.forms.beside import split_test
        from onnx_bisect.repro.forms.sniffing import is_script
        from onnx_bisect.repro.repro import ScriptChoice

        file, flags = split_test(sent.path)[0], self._flags()
        asked = self.question.asked() if self.question else {}
        is_named = asked.get("action") == "script"
        if os.access(file, os.R_OK) and is_script(file, file.name):
            flags &= {"with", "may_refuse", *["action"] * is_named}
        elif file.suffix == ".onnx" and file.is_file():
            flags -= {"with"}
        packages = tuple(self.packages) if "with" in flags else ()
        return replace(
            sent,
            inputs=self.inputs if "inputs" in flags else None,
            script=ScriptChoice(entry="" if is_named else None, packages=packages),
            question=Question.model_validate({n: v for n, v in asked.items() if n in flags}),
        ), flags


def _refuse_unused(options: set[str]) -> None:
    from onnx_bisect.investigate.arguments import flag_of

    for name in sorted(options):
        raise BadInput(
            f"{flag_of(name)} is for the {'scripts' if name == 'with' else 'models'} that you "
            "name as files, and there is none. A stored or known repro, and a folder with a "
            "case.json, says itself what is done to it."
        )


def _readable(text: str) -> str:
    return text.encode(errors="replace").decode()
