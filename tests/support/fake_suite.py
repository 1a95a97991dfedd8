"""ONNX's Python tests, for the fake builder. Which tests a commit adds is found for real.

The test `test_NAME` ends as the statements in the library's C++ and Python files say:

    crash(NAME);    crashes                  wrong(NAME);    fails an assertion
    accept(NAME);   raises no error, where the test expects one
    guard(NAME);    passes, whatever else is said of NAME
    half(NAME);     fails where it is said twice

A test whose body has `needs(WORD)` lacks an API, unless the library has `define(WORD);`. With
`new_type(WORD);` the library knows one more element type.
"""

import re

from onnx_bisect.core.observation import Observation
from onnx_bisect.history.python_tests import suite_files
from onnx_bisect.history.trees import PACKAGE_INPUT
from onnx_bisect.runners.python_tests import Case, Results, Selection, Vocabulary

ENDINGS = {
    "crash": {"outcome": "crashed", "signal": "SIGSEGV"},
    "wrong": {"outcome": "failed", "message": "AssertionError: 3 != 2"},
    "accept": {"outcome": "failed", "message": "Failed: DID NOT RAISE", "expected": "error"},
}


def suite_file(name: str, body: str = "pass") -> dict[str, str]:
    """A file with the one test `test_NAME`, as a change to commit."""
    return {f"onnx/test/{name}_test.py": f"def test_{name}():\n    {body}\n"}


def library_file(name: str, *statements: str) -> dict[str, str]:
    return {f"onnx/{name}.cc": "".join(f"{each}\n" for each in statements)}


def commit_fix(repo, name: str, message: str = "") -> str:
    """Mends what `crash(NAME);`, `wrong(NAME);` or `accept(NAME);` planted, and adds its test."""
    changes = library_file(f"{name}_guard", f"guard({name});") | suite_file(name)
    return repo.commit(changes, message or f"Mend {name}")


def commit_feature(repo, name: str) -> str:
    changes = library_file(name, f"define({name});") | suite_file(name, f"needs({name})")
    return repo.commit(changes, f"Add {name}")


def run_fake_suite(workspace, request, compiler_error) -> Observation:
    trees, target = workspace.history.trees, request.target
    texts = trees.input_texts(trees.patched(target.ref, target.patch), PACKAGE_INPUT)
    library = "".join(texts.values())
    if error := compiler_error(library):
        return Observation(outcome="unbuildable", stage="build", message=error, log=error)
    chosen = Selection.model_validate_json(request.options["tests"])
    tree = trees.patched(chosen.commit, chosen.patch)
    cases = [
        Case(id=f"{file}::test_{name}", function=f"test_{name}", **_ending(name, body, library))
        for file in suite_files(trees, tree)
        for name, body in re.findall(r"def test_(\w+)\(\):\n(.*)", trees.text(tree, file))
        if not chosen.functions or f"test_{name}" in chosen.functions.get(file, ())
        if not chosen.cases or {file, f"{file}::test_{name}"} & set(chosen.cases)
    ]
    results = Results(
        vocabulary=Vocabulary(opsets={"": 15}, types=re.findall(r"new_type\((\w+)\)", library)),
        cases=tuple(each for each in cases if each.fails or chosen.functions or chosen.cases),
        passed=sum(not each.fails for each in cases),
    )
    return Observation(outcome="ok", answer=results.model_dump())


def _ending(name: str, body: str, library: str) -> dict:
    for word in re.findall(r"needs\((\w+)\)", body):
        if f"define({word})" not in library:
            message = f"AttributeError: module 'onnx' has no attribute '{word}'"
            return {"outcome": "failed", "message": message, "lacks_api": True}
    said = [ending for word, ending in ENDINGS.items() if f"{word}({name})" in library]
    said += [ENDINGS["wrong"]] * (library.count(f"half({name})") > 1)
    return said[0] if said and f"guard({name})" not in library else {"outcome": "passed"}
