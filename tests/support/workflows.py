"""Runs the commands of a GitHub workflow and of our action. Other actions are only noted."""

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tests.support.stack import ROOT

WORKFLOWS = ROOT / "examples" / "workflows"
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
OURS = "./.onnx-bisect"
EXPRESSION = re.compile(r"\$\{\{(.*?)\}\}", re.S)
TOKEN = re.compile(r"'[^']*'|&&|\|\||!(?!=)|\b[a-z]+\.[\w.*-]+")
OPERATORS = {"&&": " and ", "||": " or ", "!": " not "}
FUNCTIONS = {
    "cancelled": lambda: False,
    "contains": lambda text, part: part in text,
}


@dataclass
class Runner:
    # The checkout of ONNX, and that of onnx-bisect.
    workspace: Path
    action: Path
    temp: Path
    event: str
    used: list[str] = field(default_factory=list)
    status: int = 0
    log: str = ""

    @property
    def summary(self) -> str:
        return (self.temp / "summary.md").read_text()

    @property
    def saved_cache(self) -> bool:
        return any(each.startswith("actions/cache/save") for each in self.used)

    def workflow(self, name: str, **matrix: str) -> "Runner":
        (job,) = yaml.safe_load((WORKFLOWS / name).read_text())["jobs"].values()
        return self._steps(job["steps"], {f"matrix.{key}": each for key, each in matrix.items()})

    def use(self, inputs: dict[str, str]) -> "Runner":
        values = {name: each["default"] for name, each in ACTION["inputs"].items()} | inputs
        known = {f"inputs.{name}": each for name, each in values.items()}
        return self._steps(ACTION["runs"]["steps"], known)

    def _steps(self, steps: list[dict], known: dict) -> "Runner":
        known |= {"github.event_name": self.event, "runner.temp": str(self.temp)}
        known |= {"runner.environment": "self-hosted"}
        for step in steps:
            condition = EXPRESSION.sub(r"\1", step.get("if", "True"))
            if (self.status and "cancelled()" not in condition) or not _value(condition, known):
                continue
            if step.get("uses") == OURS:
                self.use(_filled(step["with"], known))
            elif "uses" in step:
                self.used.append(step["uses"])
            else:
                assert not EXPRESSION.search(step["run"]), "Pass values in as variables."
                self._run(step["run"], _filled(step.get("env", {}), known))
        return self

    def _run(self, script: str, env: dict[str, str]) -> None:
        github = {"ACTIONS": "true", "ACTION_PATH": self.action}
        github |= {"STEP_SUMMARY": self.temp / "summary.md"}
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script],
            cwd=self.workspace,
            env=os.environ | env | {f"GITHUB_{name}": str(each) for name, each in github.items()},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.status, self.log = done.returncode, self.log + done.stdout


def _value(expression: str, known: dict):
    def in_python(token: re.Match) -> str:
        return token[0] if token[0][0] == "'" else OPERATORS.get(token[0]) or repr(known[token[0]])

    return eval(TOKEN.sub(in_python, expression).strip(), dict(FUNCTIONS))


def _filled(values: dict[str, str], known: dict) -> dict[str, str]:
    return {
        name: EXPRESSION.sub(lambda found: _value(found[1], known), text)
        for name, text in values.items()
    }
