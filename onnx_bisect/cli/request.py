"""What a job's command was asked. The command only reads its arguments and returns this, so the
same arguments serve to run the job here (drive.py) and to send it to a service (submit.py).
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from onnx_bisect.cli.local_refs import PENDING, paths_among
from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.core.values import Value
    from onnx_bisect.investigate.cases.folders import Sent
    from onnx_bisect.investigate.job import Report
    from onnx_bisect.repro.repro import ScriptChoice

GATE_FAILED = 1


@dataclass(frozen=True)
class Gate:
    """`--fail-on`: the values of one key of the report that make the command exit with 1."""

    key: str
    values: tuple[str, ...]

    @classmethod
    def of(cls, key: str, typed: Collection[str] | None, known: Collection[str]) -> "Gate | None":
        values = tuple(value.strip() for each in typed or () for value in each.split(","))
        if unknown := [value for value in values if value not in known]:
            raise BadInput(f"--fail-on takes {', '.join(known)}; not {unknown[0]!r}.")
        return cls(key, values) if values else None

    def fails(self, report: "Report") -> bool:
        return getattr(report, self.key) in self.values


@dataclass(frozen=True)
class Request:
    kind: str
    options: "Value"
    model: Path | None = None
    inputs: Path | None = None
    # The settings that were given as options: repo, home and runtime_src.
    settings: Mapping[str, object] = field(default_factory=dict)
    output: str | Path | None = None
    gate: Gate | None = None
    git_bisect: bool = False
    as_json: bool = False
    # The options that a bump read from files, and the paths of those.
    files: Mapping[str, Path | None] = field(default_factory=dict)
    # The options that name a working tree or a wheel file, until local_refs.py has read those.
    local: Mapping[str, Path] = field(default_factory=dict)
    # For a script: --with and --unsafe-no-sandbox.
    packages: Sequence[str] = ()
    unsafe: bool = False
    runtime_build: str | None = None

    @property
    def script(self) -> "ScriptChoice":
        from onnx_bisect.repro.repro import ScriptChoice

        is_named = getattr(self.options, "action", None) == "script"
        return ScriptChoice(entry="" if is_named else None, packages=tuple(self.packages))

    @property
    def script_options(self) -> dict[str, object]:
        """As they would be typed again."""
        return {"with": list(self.packages), "unsafe_no_sandbox": self.unsafe or None}

    @classmethod
    def of(
        cls,
        kind: str,
        options: type["Value"],
        arguments: Mapping[str, Any],
        gate: Gate | None = None,
    ) -> Self:
        """Give each of a command's arguments to the option, setting or field that has its name."""

        def given(*names: str) -> dict[str, Any]:
            return {name: arguments[name] for name in names if arguments.get(name) is not None}

        local = paths_among(arguments)
        return cls(
            kind,
            options.model_validate(given(*options.model_fields) | dict.fromkeys(local, PENDING)),
            local=local,
            settings=given("repo", "home", "runtime_src"),
            gate=gate,
            **given("model", "inputs", "output", "git_bisect", "as_json", "packages", "unsafe"),
            **given("runtime_build"),
        )

    def with_repros(self, store: Callable[["Sent"], str]) -> "Request":
        """For a job on many repros: with their ids, which `store` gives, among its options."""
        return self

    def hand_over(self, report: "Report") -> None:
        """Give the report to whoever else asked for it."""

    def exit_status(self, report: "Report") -> int:
        return GATE_FAILED if self.gate and self.gate.fails(report) else report.exit_status()
