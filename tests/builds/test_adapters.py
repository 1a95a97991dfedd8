"""A slim converter has the adapters of the model's operators, and of those that they add."""

import pytest

from onnx_bisect.builds.adapters import CONVERTER, REGISTRY, slice_adapters
from onnx_bisect.core.observation import Scope

KNOWN = frozenset({"Add", "Cast", "Gemm", "Pad"})


def adapter(operator, body=""):
    return (
        f'class {operator}_1_2 {{\n  {operator}_1_2() : Adapter("{operator}") {{ {body} }}\n}};\n'
    )


def tree(*statements):
    headers = {
        f"{CONVERTER}adapters/add.h": adapter("Add", "create(kCast);"),
        f"{CONVERTER}adapters/cast.h": adapter("Cast"),
        f"{CONVERTER}adapters/gemm.h": adapter("Gemm", "create(kPad);"),
    }
    own = [f"registerAdapter(make_unique<{name}_1_2>());" for name in ("Add", "Cast", "Gemm")]
    lines = [*(f'#include "{path}"' for path in headers), "void all() {", *own, *statements, "}"]
    return headers | {REGISTRY: "\n".join(lines)}


def test_what_an_adapter_adds_is_adapted_too_and_the_rest_is_cut():
    cut, operators = slice_adapters(tree('registerAdapter(\n  "Pad", 1, 2);'), ["Add"], KNOWN)
    assert operators == {"Add", "Cast"}
    assert "cast.h" in cut.text and "Cast_1_2" in cut.text
    assert not any(word in cut.text for word in ("gemm.h", "Gemm", "Pad"))
    assert cut.origins == (1, 2, 4, 5, 6, 10)


@pytest.mark.parametrize(
    "statement",
    [
        'registerAdapter("Unknown", 1, 2);',
        "registerAdapter(name, 1, 2);",
        'if (wanted)\n  registerAdapter("Pad", 1, 2);',
        'registerAdapter("Pad", 1, 2, [](Node* node) {\n  change(node);\n});',
    ],
)
def test_a_statement_that_may_be_misread_stays(statement):
    assert statement in slice_adapters(tree(statement), ["Add"], KNOWN)[0].text


def test_only_the_proof_of_a_patch_has_every_adapter(workspace):
    commit, gemm = workspace.history.release("1.14.0"), f"{CONVERTER}adapters/gemm_7_6.h"

    def files(**more):
        scope = Scope(family="convert", operators=("Split",), **more)
        return workspace.builds.sources(commit, "", scope).files

    assert f"{CONVERTER}adapters/split_17_18.h" in files() and gemm not in files()
    assert gemm in files(changed=(f"{CONVERTER}adapters/split_17_18.h",))
