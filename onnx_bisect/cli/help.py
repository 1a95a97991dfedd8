"""`--help`: the commands in groups, each with an example."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

PROGRAM = "onnx-bisect"
# Each group's title, and an example of each of its commands.
GROUPS = {
    "When a model fails": {
        "demo": "demo",
        "find": "find model.onnx",
        "triage": "triage model.onnx --inputs inputs.npz",
        "run": "run model.onnx --at 1.14.0 --action infer",
        "reduce": "reduce model.onnx -o small.onnx",
    },
    "For a release of ONNX or ONNX Runtime": {
        "audit": "audit --branch 1.17 --list-only",
        "backports": "backports model.onnx --branch 1.17",
        "bump": "bump --from 1.17.0 --to 1.18.0 --runtime 1.22",
        "build": "build --runtime-src ../onnxruntime --at main",
    },
    "To gate a change": {
        "check": "check --known --base main --at pull/123",
        "repros": "repros list",
    },
    "The service": {
        "serve": "serve --port 8000",
        "submit": "submit model.onnx --kind triage --wait",
        "worker": "worker --slots build=2",
        "tokens": "tokens create ci",
        "notify": "notify --test",
    },
    "This machine": {
        "doctor": "doctor",
        "cache": "cache --trim",
        "warm": "warm 1.22.0..main",
    },
}
EXAMPLES = {name: example for group in GROUPS.values() for name, example in group.items()}
NAME_COLUMN = 13


class Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, examples in GROUPS.items():
            formatter.write(f"\n{title}:\n")
            for name, example in examples.items():
                summary = (self.commands[name].help or "").partition("\n")[0]
                formatter.write(f"  {name}".ljust(NAME_COLUMN) + f"{summary}\n")
                formatter.write(" " * NAME_COLUMN + f"$ {PROGRAM} {example}\n")


class WithExample(TyperCommand):
    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        formatter.write(f"\nExample:\n  {PROGRAM} {EXAMPLES[self.name or '']}\n")
