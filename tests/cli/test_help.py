import shlex

import pytest
import typer

from onnx_bisect.cli.app import app
from onnx_bisect.cli.help import EXAMPLES

COMMANDS = typer.main.get_command(app).commands


def test_every_command_is_in_a_group(shell):
    assert set(EXAMPLES) == set(COMMANDS)
    text = shell("--help").text
    assert all(f"onnx-bisect {example}" in text for example in EXAMPLES.values())
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("name", EXAMPLES)
def test_its_example_is_accepted(name):
    first, *words = shlex.split(EXAMPLES[name])
    assert COMMANDS[name].make_context(first, words).info_name == name
