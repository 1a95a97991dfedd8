"""A step in Python files, cut into hunks: what they are, what they need, and how they rank."""

import ast
import re

import pytest

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.patch.changes import changes_between, edited
from onnx_bisect.patch.languages import is_python
from onnx_bisect.patch.moves import Moves
from onnx_bisect.patch.needs import Needs, as_errors, missing_names
from onnx_bisect.patch.relevance import Relevance

HELPER, OTHER = "onnx/helper.py", "onnx/other.py"


def changes(old: str, new: str):
    return changes_between({HELPER: old}, {HELPER: new})


def alone(old: str, new: str) -> list[str]:
    """The file after each hunk by itself."""
    edits = [edit for change in changes(old, new) for edit in change.edits]
    return [edited({HELPER: old}, [edit])[HELPER] for edit in edits]


def behaviour(source: str) -> tuple[list[str], set[str]]:
    """A module's statements in any order, without docstrings; and what it imports."""
    tree, imports = ast.parse(source), set()

    def kept(statement):
        if isinstance(statement, ast.Import | ast.ImportFrom):
            origin = getattr(statement, "module", None)
            imports.update(f"{origin} {ast.unparse(each)}" for each in statement.names)
            return False
        return not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))

    for node in reversed(list(ast.walk(tree))):
        if isinstance(getattr(node, "body", None), list):
            node.body = list(filter(kept, node.body))
        if isinstance(node, ast.ClassDef | ast.Module):
            node.body.sort(key=ast.dump)
    return [ast.dump(each) for each in tree.body], imports


def test_layout_quotes_comments_and_docstrings_are_no_change():
    old = "def f(a, b):\n    '''Old.'''\n    return g(a, 'x # y')  # why\n"
    new = (
        '# A licence\n\ndef f(\n    a,\n    b,\n):\n    """New\n    text."""\n'
        '    # Because.\n    return g(a, \\\n        "x # y")\n'
    )
    assert changes(old, new) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("x = (1)", "x = (1,)"),
        ("x = 'a b'", "x = 'ab'"),
        ("x = a // b", "x = a // c"),
        ("if a:\n    f()\ng()", "if a:\n    f()\n    g()"),
        ("@cache\ndef f():\n    pass", "def f():\n    pass"),
        ("class A(B):\n    x = 1", "class A(C):\n    x = 1"),
    ],
)
def test_small_changes_of_meaning_are_seen(old, new):
    edits = [edit for change in changes(old + "\n", new + "\n") for edit in change.edits]
    assert edited({HELPER: old + "\n"}, edits) == {HELPER: new + "\n"}


def test_hunks_that_are_only_valid_together_are_one():
    old = "def f():\n  a()\n  if x:\n    b()\n    c()\n  d()\n  e()\n"
    new = "def f():\n  a()\n  try:\n    b()\n    c()\n  except E:\n    pass\n  d()\n  e(1)\n"
    assert alone(old, new) == [new.replace("e(1)", "e()"), old.replace("e()", "e(1)")]


def test_a_long_insertion_is_offered_branch_by_branch():
    old = "def f(t):\n    if t == 0:\n        a()\n    else:\n        z()\n"
    branches = [f"    elif t == {n}:\n        b({n})\n        c({n})\n" for n in (1, 2, 3)]
    new = old.replace("    else", "".join(branches) + "    else")
    assert alone(old, new) == [old.replace("    else", f"{each}    else") for each in branches]


def test_methods_of_one_name_stay_apart():
    old = "class A:\n    def _run(self):\n        a()\nclass B:\n    def _run(self):\n        a()\n"
    (change,) = changes(old, old.removesuffix("a()\n") + "b()\n")
    assert (change.key, change.how) == (f"{HELPER}:B._run", "body")


def test_a_file_that_does_not_parse_still_has_hunks():
    assert alone("def f(:\n  'open\n", "def f():\n  pass\n") == ["def f():\n  pass\n"]


def test_a_change_needs_the_new_names_that_it_uses_and_no_others():
    old = {
        HELPER: "from onnx.other import a, gone\n\ndef fix():\n    return a()\n",
        OTHER: "def a():\n    pass\n",
        "onnx/far.py": "x = 1\n",
    }
    new = {
        HELPER: "from __future__ import annotations\nimport math\n"
        "from onnx.other import a, b, c\nfrom onnx.fresh import d\n\n"
        "LIMIT = 3\nUNUSED = 4\n\ndef fix():\n    return b(LIMIT, f'{d}')\n",
        OTHER: "def a():\n    pass\ndef b():\n    pass\ndef c():\n    pass\n",
        "onnx/far.py": "import b\nx = 1\nLIMIT = 5\n",
        "onnx/fresh.py": "d = 1\n",
    }
    found = changes_between(old, new)
    needed = Needs(found, (), Moves(old, found)).closure(c for c in found if c.name == "fix")
    assert edited(old, [edit for change in needed for edit in change.edits]) == {
        HELPER: "from __future__ import annotations\nfrom onnx.other import a, gone\n"
        "from onnx.other import b\nfrom onnx.fresh import d\n\n"
        "LIMIT = 3\n\ndef fix():\n    return b(LIMIT, f'{d}')\n",
        OTHER: "def a():\n    pass\ndef b():\n    pass\n",
        "onnx/fresh.py": "d = 1\n",
    }


def test_the_halves_of_a_move_go_together():
    old = {HELPER: "def f(x):\n    check(x)\n    a()\n    b()\n    use(x)\n"}
    found = changes_between(
        old, {HELPER: "def f(x):\n    a()\n    b()\n    check(x)\n    use(x)\n"}
    )
    deletion, insertion = found[0].edits
    assert Moves(old, found).closure([deletion]) == {deletion, insertion}


@pytest.mark.parametrize(
    ("message", "names"),
    [
        ("NameError: name 'pack' is not defined", ["pack"]),
        ("AttributeError: module 'onnx.subbyte' has no attribute 'pack'", ["pack"]),
        ("ImportError: cannot import name 'pack' from 'onnx.helper'", ["pack"]),
        ("ModuleNotFoundError: No module named 'onnx.pack'", ["pack"]),
        ("TypeError: Packer.pack() got an unexpected keyword argument 'signed'", ["pack"]),
        ("ValueError: 'pack' is too long", []),
    ],
)
def test_a_run_that_lacks_a_hunk_names_what_it_misses(message, names):
    frames = (Frame(function="f", file=HELPER, line=3),)
    kind = message.partition(":")[0]
    seen = Observation(outcome="error", exception=kind, message=message, traceback=frames)
    assert missing_names(as_errors(seen) or "") == names


def test_changes_rank_by_the_traceback_and_then_by_the_lines_that_ran():
    def module(*values):
        bodies = [
            "def idle():\n    return {}\n",
            "def aside(x):\n    if x:\n        return {}\n",
            "def ran():\n    return {}\n",
            "def caller():\n    return {}\n",
            "def raises():\n    return {}\n",
        ]
        return "".join(body.format(value) for body, value in zip(bodies, values, strict=True))

    def frames(*lines):
        return tuple(Frame(function="f", file=HELPER, line=line) for line in lines)

    old = module(*"abcde")
    seen = Observation(outcome="error", traceback=frames(11, 9), executed=frames(4, 7, 9, 11))
    relevance = Relevance({HELPER: old}, seen, ())
    scores = {each.name: relevance.of_change(each) for each in changes(old, module(*"vwxyz"))}
    assert list(scores) == ["idle", "aside", "ran", "caller", "raises"]
    assert list(scores.values()) == sorted(set(scores.values()))


def test_all_hunks_between_two_releases_make_the_later_python(workspace):
    history, top_level = workspace.history, re.compile(r"onnx/\w+\.py")
    old, new = (
        history.trees.input_texts(history.revision(each), top_level)
        for each in ("1.14.0", "1.17.0")
    )
    edits = [edit for change in changes_between(old, new) for edit in change.edits]
    made = old | edited(old, edits)
    assert len(edits) > 200
    changed = [path for path in new if is_python(path) and old.get(path) != new[path]]
    assert [path for path in changed if behaviour(made[path]) != behaviour(new[path])] == []
