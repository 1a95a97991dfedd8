"""Programs that run in the sandbox are named by strings, which no import or type check follows."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DOTTED = re.compile(r"(onnx_bisect|build_scripts)(\.\w+)+")


def named_modules() -> set[str]:
    names, loggers = set(), set()
    for file in (ROOT / "onnx_bisect").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Call(ast.Attribute(_, "getLogger"), [logger]):
                    loggers.add(logger)
                case ast.Constant(str(text)) if DOTTED.fullmatch(text) and node not in loggers:
                    names.add(text)
                case ast.Call(
                    ast.Attribute(ast.Name("scripts"), "start"), [_, ast.Constant(script), *_]
                ):
                    names.add(f"build_scripts.bump.{script}")
    return names


NAMED = sorted(named_modules())


def test_the_names_are_found():
    assert {name.partition(".")[0] for name in NAMED} == {"onnx_bisect", "build_scripts"}


@pytest.mark.parametrize("name", NAMED)
def test_a_named_module_exists_and_is_a_program(name):
    path = ROOT.joinpath(*name.split("."))
    source = (path / "__main__.py" if path.is_dir() else path.with_suffix(".py")).read_text()
    assert '\nif __name__ == "__main__":\n' in source
    if name.startswith("onnx_bisect."):
        # The others import what only a wheel's environment has.
        __import__(name)
