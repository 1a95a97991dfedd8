"""The difference between two trees, definition by definition."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onnx_bisect.patch.changes import changes_between, edited

FILE, OLD_FILE = "onnx/defs/defs.cc", "onnx/defs/old.cc"


def function(name: str, *statements: str, parameters: str = "") -> str:
    return f"void {name}({parameters}) {{\n" + "".join(f"  {s}\n" for s in statements) + "}\n"


def between(old: str, new: str):
    return changes_between({FILE: old}, {FILE: new})


def applied(old: str, edits) -> str:
    return edited({FILE: old}, edits).get(FILE, old)


F, G = function("f", "one();"), function("g", "two();")


@pytest.mark.parametrize(
    ("new", "changes"),
    [
        (G + F, set()),
        ("// Why.\nvoid f()\n{\n    one( );  // How.\n}\n" + G, set()),
        (function("f", "three();") + G, {("f", "body")}),
        (function("f", "one();", parameters="int n") + G, {("f", "interface")}),
        (F + function("h"), {("g", "removed"), ("h", "added")}),
    ],
    ids=["moved", "reformatted", "body", "parameters", "replaced"],
)
def test_only_changes_to_code_count(new, changes):
    assert {(each.name, each.how) for each in between(F + G, new)} == changes


def test_a_change_inside_a_string_counts():
    assert between(function("f", 'fail("a");'), function("f", 'fail("b");'))


def test_overloads_pair_by_their_parameters():
    of_int, of_text = (function("f", "one();", parameters=each) for each in ("int n", "Text t"))
    (change,) = between(of_int + of_text, of_text.replace("one", "two") + of_int)
    assert applied(of_int + of_text, change.edits) == of_int + of_text.replace("one", "two")


def test_each_method_of_a_class_is_a_change_of_its_own():
    old = f"class Graph {{\n public:\n{F}{G}}};\n"
    changes = between(old, old.replace("one", "uno").replace("two", "dos"))
    assert [each.name for each in changes] == ["f", "g"]


def test_an_operator_that_moves_to_another_file_is_changed_where_it_was():
    schema = "ONNX_OPERATOR_SET_SCHEMA(\n    Pad,\n    13,\n    OpSchema().Infer(before));\n"
    mended = schema.replace("before", "after")
    old = {FILE: F + schema, OLD_FILE: G}
    assert changes_between(old, {FILE: F, OLD_FILE: G + schema}) == []
    (change,) = changes_between(old, {FILE: F, OLD_FILE: G + mended})
    assert edited(old, change.edits) == {FILE: F + mended}


def test_a_new_file_comes_whole_and_a_vanished_one_stays():
    (change,) = changes_between({OLD_FILE: G}, {FILE: F})
    assert edited({OLD_FILE: G}, change.edits) == {FILE: F}


def test_the_two_ends_of_a_new_block_are_one_hunk():
    old = function("f", "a();", "b();", "c();", "d();")
    (change,) = between(old, function("f", "if (x) {", "a();", "b();", "}", "c();", "e();"))
    assert [applied(old, [edit]) for edit in change.edits] == [
        function("f", "if (x) {", "a();", "b();", "}", "c();", "d();"),
        function("f", "a();", "b();", "c();", "e();"),
    ]


def test_a_long_insertion_is_offered_statement_by_statement():
    branches = ("if (x) {", "a();", "}", "else {", "b();", "}")
    (change,) = between(F, function("f", "first();", *branches, "last();", "one();"))
    assert [len(edit.lines) for edit in change.edits] == [1, len(branches), 1]


CALLS = st.sampled_from([f"call{number}();" for number in range(5)])
STATEMENTS = st.recursive(
    CALLS, lambda inner: st.lists(inner, max_size=3).map(lambda s: "\n".join(["if (x) {", *s, "}"]))
)
FILES = st.dictionaries(st.sampled_from("abcd"), st.lists(STATEMENTS, max_size=5), min_size=1)


def source(functions: dict[str, list[str]]) -> str:
    return "".join(function(name, *functions[name]) for name in sorted(functions))


def definitions(text: str) -> list[str]:
    return sorted("".join(text.split()).split("void"))


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(FILES.map(source), FILES.map(source))
def test_all_hunks_together_give_the_new_code(old, new):
    edits = [edit for change in between(old, new) for edit in change.edits]
    assert definitions(applied(old, edits)) == definitions(new)
