"""Which hunks are halves of one move, and that shrinking never parts them."""

import pytest

from onnx_bisect.patch.changes import changes_between, edited
from onnx_bisect.patch.moves import Moves
from onnx_bisect.patch.shrink import Shrinker, Trial
from tests.support.fake import code

A, B = "onnx/a.cc", "onnx/b.cc"
MOVED = "ctx.output()->mutable_shape();"
MANY = [f"step({number});" for number in range(7)]


def f(*statements):
    return code(*statements, name="f")


def g(*statements):
    return code(*statements, name="g")


def operator(name, *statements):
    body = "".join(f"  {each}\n" for each in statements)
    return f"ONNX_OPERATOR_SET_SCHEMA({name}, 1, OpSchema().Infer([] {{\n{body}}}));\n"


def shrunk(old, new, fixes, reach=(A, B)):
    """The files after the smallest patch for which `fixes` holds."""
    changes = changes_between(old, new)

    def attempt(edits):
        files = {**old, **edited(old, edits)}
        text = "".join(files.values())
        if "g();" in text and "void g" not in text:
            return Trial(False, f"{A}:2:3: error: use of undeclared identifier 'g'")
        return Trial(fixes(files))

    ranked = [each for each in changes if each.path in reach]
    found = Shrinker(old, ranked, attempt, 60, Moves(old, changes)).shrink()
    assert found.is_minimal
    return {**old, **edited(old, found.edits)}


def no_longer_first(files):
    return not files[A].partition("{\n")[2].lstrip().startswith(MOVED)


MOVES = {
    "within a definition": (
        {A: f(MOVED, "a();", "b();", "c();")},
        {A: f("a();", "b();", MOVED, "c();")},
    ),
    "and broken over lines": (
        {A: f(MOVED, "a();", "b();")},
        {A: f("a();", "b();", "ctx.output()", "    ->mutable_shape();  // Moved.")},
    ),
    "into a new block": (
        {A: f(MOVED, "a();", "b();")},
        {A: f("a();", "b();", f"if (known) {{ {MOVED} }}")},
    ),
    "between definitions": (
        {A: f(MOVED, "a();") + g("b();")},
        {A: f("a();") + g("b();", MOVED)},
    ),
    "between files": (
        {A: f(MOVED, "a();"), B: g("b();")},
        {A: f("a();"), B: g("b();", MOVED)},
    ),
    "to each caller": (
        {A: f(MOVED, "a();"), B: g("f();") + code("f();", name="h")},
        {A: f("a();"), B: g("f();", MOVED) + code("f();", MOVED, name="h")},
    ),
    "into a new helper": (
        {A: f(MOVED, "a();", "b();"), B: code("c();")},
        {A: f("a();", "b();", "g();"), B: code("c();") + g(MOVED) + "\n"},
    ),
}


@pytest.mark.parametrize("name", MOVES)
def test_a_deletion_that_fixes_the_model_brings_its_insertion(name):
    old, new = MOVES[name]
    noise = {"onnx/c.cc": code("x();", name="other")}, {"onnx/c.cc": code("y();", name="other")}
    patched = shrunk(old | noise[0], new | noise[1], no_longer_first, reach=(A, B, "onnx/c.cc"))
    assert patched == new | noise[0]


def test_an_insertion_that_fixes_the_model_brings_its_deletion():
    old, new = MOVES["between definitions"]
    assert shrunk(old, new, lambda files: MOVED in files[A].partition("void g")[2]) == new


def test_the_other_half_may_lie_outside_the_files_of_a_slim_build():
    old, new = MOVES["between files"]
    assert shrunk(old, new, no_longer_first, reach=[A]) == new


def test_other_hunks_of_the_same_definition_still_go():
    old = {A: f(MOVED, "a();", "b();", "c();", "d();")}
    new = {A: f("a();", "b();", MOVED, "c();", "tidy();", "d();")}
    assert shrunk(old, new, no_longer_first) == {A: f("a();", "b();", MOVED, "c();", "d();")}


def test_a_part_of_a_large_hunk_keeps_the_statement_that_another_part_puts_back():
    old, new = {A: f(MOVED)}, {A: f(*MANY, f"if (known) {{ {MOVED} }}")}
    patched = shrunk(old, new, lambda files: MANY[2] in files[A])
    assert patched == {A: f(MANY[2], f"if (known) {{ {MOVED} }}")}


def test_a_function_that_moved_is_not_just_removed():
    old, new = {A: f("a();") + g("b();"), B: code()}, {A: g("b();"), B: code() + f("a();") + "\n"}
    assert shrunk(old, new, lambda files: "void f" not in files[A]) == new


LOOK_ALIKES = {
    "a common statement": (
        f("if (x) {", "return false;", "}", "a();", "b();", "c();", "d();"),
        f("a();", "b();", "c();", "d();", "if (y) { return false; }"),
    ),
    "the parts of a loop's head": (
        f("for (int i = 0; i < n; ++i) x(i);", "a();", "b();"),
        f("a();", "b();", "for (int i = 0; i < m; ++i) y(i);"),
    ),
    "two operators": (
        operator("Abs", MOVED, "a();") + operator("Neg", "b();"),
        operator("Abs", "a();") + operator("Neg", "b();", MOVED),
    ),
    "two unrelated rewrites": (
        f("auto d = add();") + g("auto* d = add();"),
        f("auto* d = add();") + g("auto d = add();"),
    ),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_what_only_looks_moved_stays_apart(name):
    old, new = ({A: text} for text in LOOK_ALIKES[name])
    changes = changes_between(old, new)
    one, other = (edit for change in changes for edit in change.edits)
    moves = Moves(old, changes)
    assert (moves.closure([one]), moves.closure([other])) == ({one}, {other})


def test_a_patch_of_one_half_is_recognised():
    old, new = MOVES["within a definition"]
    moves = Moves(old, changes_between(old, new))
    assert moves.is_split_by(changes_between(old, {A: f("a();", "b();", "c();")}))
    assert not moves.is_split_by(changes_between(old, new))
