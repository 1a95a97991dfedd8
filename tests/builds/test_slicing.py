"""Which sources a slim build gets, and which changes give it a new name."""

import pytest

from onnx_bisect.builds.recipe import gather
from onnx_bisect.builds.slicing import slice_operators, with_optional_operators
from onnx_bisect.core.observation import Scope

MATH, TENSOR = "onnx/defs/math/defs.cc", "onnx/defs/tensor/defs.cc"
SETS = "onnx/defs/operator_sets.h"
UTILS, CHECKER = "onnx/defs/math/utils.cc", "onnx/checker.cc"
OPERATORS = ("Add", "Neg", "Twice", "Pad", "Identity")


def operator(name: str, inference: str, version: int = 13) -> str:
    schema = f"OpSchema().TypeAndShapeInferenceFunction({inference})"
    return f"ONNX_OPERATOR_SET_SCHEMA(\n    {name},\n    {version},\n    {schema});\n"


def listing(name: str) -> str:
    return f"    fn(GetOpSchema<ONNX_OPERATOR_SET_SCHEMA_CLASS_NAME(Onnx, 13, {name})>());\n"


TREE = {
    MATH: f"""#include "onnx/defs/math/utils.h"
namespace onnx {{
// Helpers.
static int rank(Context& c) {{
  return math_rank;
}}
static void negate(Context& c) {{
  only_for_neg();
}}
void broadcast(Context& c) {{
  rank(c);
}}
{operator("Neg", "negate")}
{operator("Add", "broadcast")}
ONNX_OPERATOR_SET_SCHEMA(
    Twice,
    13,
    OpSchema().FunctionBody(R"ONNX({{ y = Add(x, x) }})ONNX"));
}}
""",
    "onnx/defs/math/old.cc": operator("Add", "old_add", version=7),
    TENSOR: f"""namespace onnx {{
static int rank(Context& c) {{
  return tensor_rank;
}}
{operator("Pad", "broadcast")}
{operator("Identity", "propagate")}
}}
""",
    SETS: "#pragma once\nclass OpSet_Onnx_ver13 {\n  static void ForEachSchema(Visit fn) {\n"
    + "".join(map(listing, OPERATORS))
    + "  }\n};\ninline void RegisterOnnxOperatorSetSchema() {\n  Register();\n}\n",
    "onnx/defs/schema.cc": '#include "onnx/defs/operator_sets.h"\nvoid registry() {}\n',
    "onnx/defs/math/utils.h": "void utility();\n",
    UTILS: "void utility() { useful(); }\n",
    "onnx/shape_inference/implementation.h": "void InferShapes();\n",
    "onnx/checker.h": "void check_model();\n",
    CHECKER: '#include "onnx/checker.h"\nvoid check_model() { strict(); }\n',
    "onnx/cpp2py_export.cc": "void bind() { python(); }\n",
}
ADD = Scope(family="infer", operators=("Add",))


def sliced(*operators: str, whole=()) -> tuple[str, set[str]]:
    files = {path: text for path, text in TREE.items() if "SET_SCHEMA(" in text}
    slices, defined = slice_operators(files, operators, whole)
    return "".join(each.text for each in slices.values()), defined


def test_an_operator_keeps_every_version_and_its_helpers_and_no_more():
    text, defined = sliced("Add", "NoSuchOperator")
    assert defined == {"Add"}
    assert all(part in text for part in ("old_add", "void broadcast", "math_rank", "#include"))
    assert not any(part in text for part in ("Neg", "only_for_neg", "Twice", "Pad", "Helpers"))
    assert text.count("{") == text.count("}")


def test_a_helper_is_followed_into_another_file_and_a_static_namesake_is_not():
    text, defined = sliced("Pad")
    assert defined == {"Pad"}
    assert ("math_rank" in text, "tensor_rank" in text) == (True, False)


def test_an_operator_inferred_through_its_body_brings_those_that_it_calls():
    assert sliced("Twice")[1] == {"Twice", "Add"}


def test_a_whole_file_keeps_what_no_wanted_operator_uses():
    assert "only_for_neg" in sliced("Identity", whole=[MATH])[0]


def test_a_line_of_a_slice_leads_back_to_the_whole_file():
    sources = gather(TREE, ADD)
    lines, whole = sources.files[MATH].splitlines(), TREE[MATH].splitlines()
    assert len(lines) < len(whole)
    assert [whole[sources.origin(MATH, n + 1) - 1] for n in range(len(lines))] == lines
    assert sources.origin(UTILS, 1) == 1


def test_only_the_kept_operators_are_registered():
    sources = gather(TREE, ADD)
    compiled = "".join(sources.files[unit] for unit in sources.units)
    assert [name for name in OPERATORS if listing(name) in compiled] == ["Add", "Identity"]
    assert sources.absent_operators == ("Neg", "Pad", "Twice")


def test_units_follow_the_scope():
    slim, full = gather(TREE, ADD), gather(TREE, None)
    assert UTILS in slim.spare_units
    assert CHECKER not in slim.files
    assert CHECKER in gather(TREE, Scope(family="check", operators=("Add",))).spare_units
    assert {UTILS, CHECKER, MATH} <= set(full.units)
    assert full.files[MATH] == TREE[MATH]
    assert "onnx/cpp2py_export.cc" not in full.files


def test_a_patched_header_has_every_unit_that_includes_it_compiled_whole():
    changed = ("onnx/checker.h", "onnx/defs/math/utils.h")
    sources = gather(TREE, Scope(family="infer", operators=("Add",), changed=changed))
    assert CHECKER in sources.units
    assert "only_for_neg" in sources.files[MATH]


@pytest.mark.parametrize(
    ("path", "old", "new", "is_new_build"),
    [
        (MATH, "math_rank", "math_rank + 1", True),
        ("onnx/defs/math/old.cc", "old_add", "older_add", True),
        (UTILS, "useful", "more_useful", True),
        ("onnx/defs/math/utils.h", "void", "int", True),
        ("onnx/cpp2py_export.cc", "python()", "check_model(proto, full_check)", True),
        (MATH, "only_for_neg();", "one();\n  two();", False),
        (MATH, "// Helpers.", "// Two lines\n// of comment.", False),
        (SETS, listing("Pad"), listing("Pad") + listing("Tile"), False),
        (CHECKER, "strict", "lenient", False),
        ("onnx/cpp2py_export.cc", "python", "other", False),
    ],
)
def test_a_build_is_new_only_where_what_it_reads_has_changed(path, old, new, is_new_build):
    assert old in TREE[path]
    changed = {**TREE, path: TREE[path].replace(old, new)}
    assert (gather(changed, ADD).digest != gather(TREE, ADD).digest) == is_new_build


@pytest.mark.parametrize("kind", ["kPad", 'Symbol("Pad")'])
def test_a_conversion_also_gets_the_operators_that_adapters_add(kind):
    tree = TREE | {"onnx/version_converter/convert.h": f"graph->create({kind});\n"}
    converting = gather(tree, Scope(family="check+convert", operators=("Add",)))
    assert converting.absent_operators == ("Neg", "Twice")
    assert "Pad" in gather(tree, ADD).absent_operators


def test_a_whole_build_can_leave_out_each_operator_and_keeps_its_lines():
    header = f"namespace ONNX_NAMESPACE {{\n{TREE[SETS]}}}\n"
    guarded = with_optional_operators(header)
    assert guarded.count("\n") == header.count("\n")
    assert guarded.startswith("bool probe_registers(const char*); namespace")
    assert all(
        f'if (probe_registers("{name}")) {listing(name).strip()}' in guarded for name in OPERATORS
    )
    assert with_optional_operators(TREE[SETS]) == TREE[SETS]
