"""Shrinking a step to the hunks that fix the model. A build is a look at the patched text."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from onnx_bisect.core.observation import Frame
from onnx_bisect.patch.changes import changes_between, edited
from onnx_bisect.patch.shrink import Shrinker, Trial

FILE = "onnx/infer.cc"
FUNCTIONS, HUNKS = 6, 3
MARKS = [f"mark_{f}_{h}" for f in range(FUNCTIONS) for h in range(HUNKS)]


def source(marks=()) -> str:
    """Each mark is a call in a hunk of its own."""
    text = ""
    for f in range(FUNCTIONS):
        calls = (call for h in range(HUNKS) for call in (f"mark_{f}_{h}", f"stays{h}"))
        body = "".join(f"  {call}();\n" for call in calls if call in marks or "stays" in call)
        text += f"void function{f}() {{\n{body}}}\n"
    return text


def marks_in(text: str) -> set[str]:
    return set(re.findall(r"mark_\w+", text))


def shrink(new: str, build, budget: int = 500, ran=()):
    """The result, its text, and each set of hunks that was built."""
    old, tried = {FILE: source()}, []

    def attempt(edits):
        tried.append(edits)
        return build(edited(old, edits)[FILE])

    def entered(edits):
        lines = edited(old, edits)[FILE].split("\n")
        starts = (lines.index(f"void function{f}() {{") + 1 for f in ran)
        return [Frame(function="f", file=FILE, line=line) for line in starts]

    changes = changes_between(old, {FILE: new})
    shrunk = Shrinker(old, changes, attempt, budget, entered=entered).shrink()
    return shrunk, edited(old, shrunk.edits).get(FILE, ""), tried


def fixed_by(*cures):
    return lambda text: Trial(any(set(cure) <= marks_in(text) for cure in cures))


CURES = st.lists(st.sets(st.sampled_from(MARKS), min_size=1, max_size=4), min_size=1, max_size=3)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@seeded
@given(CURES)
def test_the_patch_fixes_and_no_hunk_can_go(cures):
    shrunk, text, tried = shrink(source(MARKS), fixed_by(*cures))
    assert shrunk.is_minimal
    assert marks_in(text) in cures
    assert not any(cure < marks_in(text) for cure in cures)
    assert len(set(tried)) == len(tried) == shrunk.trials


@seeded
@given(CURES, st.integers(0, 8))
def test_a_spent_budget_gives_a_patch_that_fixes_or_none(cures, budget):
    shrunk, text, tried = shrink(source(MARKS), fixed_by(*cures), budget)
    assert len(tried) <= budget
    assert not shrunk.edits or fixed_by(*cures)(text).fixes
    assert shrunk.is_minimal == (len(shrink(source(MARKS), fixed_by(*cures))[2]) <= budget)


@seeded
@given(CURES, st.sets(st.integers(0, FUNCTIONS - 1)))
def test_a_misleading_trace_costs_only_builds(cures, ran):
    shrunk, text, _ = shrink(source(MARKS), fixed_by(*cures), ran=ran)
    assert shrunk.is_minimal and marks_in(text) in cures


def test_changes_that_never_ran_go_in_one_build():
    new, build = source(MARKS[::HUNKS]), fixed_by(["mark_1_0", "mark_5_0"])
    (blind, text, _), (guided, same, _) = shrink(new, build), shrink(new, build, ran=(1, 5))
    assert text == same
    # Four to grow, one without the rest, and one without each of the two.
    assert guided.trials == 7 < blind.trials


def test_a_step_that_does_not_fix_gives_no_patch():
    shrunk, _, _ = shrink(source(MARKS), fixed_by())
    assert (shrunk.edits, shrunk.is_minimal) == (frozenset(), False)


def test_a_fix_that_is_ranked_first_takes_one_build():
    shrunk, text, _ = shrink(source(MARKS[::HUNKS]), fixed_by(["mark_0_0"]))
    assert (marks_in(text), shrunk.trials) == ({"mark_0_0"}, 1)


def test_a_new_helper_comes_with_the_hunk_that_calls_it():
    helper = "void mark_2_1() {\n}\n"

    def build(text):
        is_called = "  mark_2_1();" in text
        if is_called and helper not in text:
            return Trial(False, f"{FILE}:1:1: error: use of undeclared identifier 'mark_2_1'")
        return Trial(is_called)

    shrunk, text, _ = shrink(helper + "void unused() {\n}\n" + source(MARKS), build)
    assert shrunk.is_minimal
    assert text.split() == (helper + source(["mark_2_1"])).split()


def test_a_change_that_never_compiles_is_left_out():
    def build(text):
        if "mark_1_0" in text:
            line = text[: text.index("mark_1_0")].count("\n") + 1
            return Trial(False, f"{FILE}:{line}:3: error: expected expression")
        return fixed_by(["mark_2_2"])(text)

    assert marks_in(shrink(source(MARKS), build)[1]) == {"mark_2_2"}
