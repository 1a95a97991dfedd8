"""What changed in an operator, in words, and what follows from that."""

import pytest

from onnx_bisect.jobs.bump.changes import diff
from onnx_bisect.jobs.bump.grouping import FourRuns
from onnx_bisect.jobs.bump.kernels import lack_of
from onnx_bisect.jobs.bump.loads import OPEN_ENDED, Kernel
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.schemas import Schema
from onnx_bisect.jobs.bump.steps import steps_for, trial_of
from onnx_bisect.jobs.bump.suites import NodeTest
from onnx_bisect.jobs.bump.work import work_list

FLOAT, HALF, INT32, INT64 = (f"tensor({n})" for n in ("float", "float16", "int32", "int64"))
AXIS = {"type": "int", "required": False, "default": "0"}
X = {"name": "x", "type": "T", "optional": False}
INDEX = {"name": "index", "type": INT64, "optional": False}
OLD = {
    "name": "Op",
    "domain": "",
    "since_version": 13,
    "deprecated": False,
    "has_function": False,
    "constraints": {"T": [FLOAT, INT32]},
    "inputs": [X, INDEX],
    "outputs": [{**X, "name": "y"}],
    "attributes": {"axis": AXIS},
    "doc": "1",
    "texts": {"": "It picks. It is quick.", "axis": "Either 'add' or 'mul'."},
}
WIDER = {"constraints": {"T": [FLOAT, HALF, INT32]}}
NEW_ATTRIBUTE = {"attributes": {"axis": AXIS, "mode": {**AXIS, "type": "string", "default": '"a"'}}}


def edited(**fields):
    (row,) = diff([Schema(**OLD)], [Schema(**OLD | fields)])
    return row


def new_version(**fields):
    before = Schema(**OLD)
    (row,) = diff([before], [before, Schema(**OLD | {"since_version": 29} | fields)])
    return row


def said(row, **about):
    row = row.model_copy(update=about)
    (item,) = work_list([], [row.model_copy(update={"steps": steps_for(row)})])
    return item


def runs(name="test_op", after=None, types=()):
    about = {"case": "", "model": "", "data": "", "random": False, "plain": True}
    test = NodeTest(name=name, operators=["Op"], opsets={"": 29}, types=types, **about)
    return FourRuns(None, test, None, after, None, None)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        (NEW_ATTRIBUTE, ['new attribute `mode` (string, default `"a"`)']),
        ({"attributes": {}}, ["attribute `axis` is gone"]),
        (
            {"attributes": {"axis": {**AXIS, "default": "-1"}}},
            ["attribute `axis` goes from (int, default `0`) to (int, default `-1`)"],
        ),
        (WIDER, ["`T` also takes `float16`"]),
        ({"constraints": {"T": [FLOAT]}}, ["`T` no longer takes `int32`"]),
        ({"inputs": [X, INDEX, {**X, "name": "z", "optional": True}]}, ["new optional input `z`"]),
        ({"inputs": [X, {**INDEX, "optional": True}]}, ["input `index` becomes optional"]),
        ({"inputs": [X]}, ["input `index` is gone"]),
        ({"has_function": True}, ["it gains a function body"]),
        ({"deprecated": True}, ["it is deprecated"]),
        ({"doc": "2"}, []),
    ],
)
def test_each_change_is_named(fields, words):
    assert list(new_version(**fields).changes) == words


def test_a_type_that_another_input_took_already_counts_as_new():
    constraints = {**OLD["constraints"], "Tind": [INT32, INT64]}
    row = new_version(inputs=[X, {**INDEX, "type": "Tind"}], constraints=constraints)
    assert row.changes[-1] == "`index` also takes `int32`"
    assert said(row, state="too_new", older_kernel=13).steps == ("register", "extend_types")


def test_a_new_value_of_an_attribute_comes_before_a_rewritten_text():
    texts = {"": "This wholly rewritten line selects. It is quick.", "axis": "Also 'mean'."}
    row = new_version(doc="2", texts=texts)
    assert row.new_text == ("Also 'mean'.", "This wholly rewritten line selects.")
    lines = said(row, state="too_new", older_kernel=13).lines
    assert lines[0].startswith("Changed: only its text differs. **Register again**")
    assert lines[1].startswith("New in its text: `Also 'mean'.`")


def test_a_build_that_lists_no_attributes_is_not_called_unchanged():
    row = new_version(attributes=None, inputs=None, outputs=None, doc=None, texts=None)
    assert "attributes, inputs and text were not compared" in said(row, state="kernel").lines[0]


@pytest.mark.parametrize(
    ("fields", "about", "steps"),
    [
        ({}, {"state": "too_new", "older_kernel": 13}, ("register",)),
        (WIDER, {"state": "missing", "older_kernel": 13}, ("register", "extend_types")),
        (NEW_ATTRIBUTE, {"state": "too_new", "older_kernel": 13}, ("register", "extend_kernel")),
        ({"has_function": True}, {"state": "function", "older_kernel": 13}, ("register",)),
        ({"has_function": True}, {"state": "too_new"}, ("nothing",)),
        ({"has_function": True}, {"state": "blocked", "blocked_by": "Erf"}, ("unblock_body",)),
        ({"has_function": True}, {"state": "missing"}, ("write_kernel",)),
        ({}, {"state": "too_new"}, ("write_kernel",)),
        (WIDER, {"state": "kernel", "kernel_types_lacking": (HALF,)}, ("extend_types",)),
        (WIDER, {"state": "kernel"}, ("nothing",)),
        ({"deprecated": True}, {"state": "deprecated", "older_kernel": 13}, ("nothing",)),
        ({}, {"state": "unknown"}, ()),
    ],
)
def test_what_follows(fields, about, steps):
    item = said(new_version(**fields), **about)
    assert item.steps == steps
    assert item.section == ("done" if steps == ("nothing",) else "opset")


def test_an_edit_in_place_is_work_only_where_it_reaches_the_kernel():
    assert said(edited(**NEW_ATTRIBUTE)).steps == ("extend_kernel",)
    text = edited(doc="2")
    assert work_list([], [text.model_copy(update={"steps": steps_for(text)})]) == ()


@pytest.mark.parametrize(
    ("result", "passed", "steps"),
    [
        ({"outcome": "wrong_value", "atol_needed": 1e-8}, 2, ("register",)),
        ({"outcome": "wrong_value", "atol_needed": 0.5}, 1, ("register", "extend_kernel")),
        ({"outcome": "load_error", "message": "Rank 3"}, 1, ("register", "extend_kernel")),
        ({"outcome": "load_error", "message": "Type Error: Type 'int32' of"}, 1, ("register",)),
        ({"outcome": "not_fed"}, 1, ("register",)),
    ],
)
def test_the_old_kernel_is_tried_on_the_new_tests(result, passed, steps):
    items = {'["a", "", 13]': runs("a"), '["b", "", 13]': runs("b")}
    results = dict(zip(items, (Result(outcome="pass"), Result(**result)), strict=True))
    trial = trial_of(items, results)
    assert (trial.opset, trial.passed) == (13, passed)
    assert said(new_version(), state="too_new", older_kernel=13, trial=trial).steps == steps


def test_a_function_body_that_fails_is_not_called_nothing_to_do():
    lacking = Result(outcome="no_kernel", message="No Op registered for Log1p")
    trial = trial_of({'["a", "", 28]': runs("test_op_expanded")}, {'["a", "", 28]': lacking})
    item = said(new_version(has_function=True), state="too_new", trial=trial)
    assert item.steps == ("unblock_body",)
    assert (
        "0 of 1 test of its function body pass. The runtime has no kernel of `Log1p`"
        in item.lines[1]
    )


@pytest.mark.parametrize(
    ("versions", "step", "types"),
    [
        ([(13, OPEN_ENDED)], "register", ()),
        ([(29, OPEN_ENDED)], "extend_types", (HALF,)),
        ([], "write_kernel", ()),
    ],
)
def test_a_lacking_kernel_says_what_would_supply_it(versions, step, types):
    registry = [Kernel(operator="Op", domain="", versions=v, types=[FLOAT]) for v in versions]
    registry.append(Kernel(operator="Op", domain="com.microsoft", versions=(1, 99), types=[HALF]))
    after = Result(outcome="no_kernel", message="Could not find an implementation for Op(29) node")
    schemas = [Schema(**OLD | WIDER | {"since_version": 29})]
    lack = lack_of(runs(after=after, types=[HALF, INT64]), registry, schemas)
    assert (lack.version, lack.step, lack.types) == (29, step, types)
