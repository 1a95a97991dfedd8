"""Which changes need which others to compile."""

import pytest

from onnx_bisect.patch.changes import changes_between
from onnx_bisect.patch.moves import Moves
from onnx_bisect.patch.needs import Needs

MAIN, OTHER, HEADER = "onnx/main.cc", "onnx/other.cc", "onnx/shared.h"
OLD = {
    MAIN: "#include <map>\nvoid fix() {\n}\nvoid known() {\n}\nvoid widen(int a) {\n}\n",
    OTHER: "void unrelated() {\n}\n",
    HEADER: "void widen(int a);\n",
}
NEW = {
    MAIN: '#include <map>\n#include "onnx/fresh.h"\n'
    "void deeper() {\n}\nvoid helper() {\n  deeper();\n}\n"
    "void fix() {\n  helper();\n  known();\n  elsewhere();\n}\n"
    "void known() {\n  more();\n}\nvoid widen(long a) {\n}\n",
    OTHER: "void elsewhere() {\n}\nvoid unrelated() {\n}\n",
    HEADER: "void widen(long a);\n",
    "onnx/fresh.h": "int fresh();\n",
}
CHANGES = changes_between(OLD, NEW)
NEEDS = Needs(CHANGES, {"fix", "known", "widen", "unrelated"}, Moves(OLD, CHANGES))


def named(*names: str) -> set:
    found = {each for each in CHANGES if each.name in names}
    assert {each.name for each in found} == set(names)
    return found


def test_a_change_needs_the_new_names_that_it_can_see_and_theirs():
    assert NEEDS.closure(named("fix")) == named("fix", "helper", "deeper")


def test_new_parameters_need_the_declaration_too():
    needed = NEEDS.closure(each for each in named("widen") if each.path == MAIN)
    assert {each.path for each in needed} == {MAIN, HEADER}


def test_dropping_a_change_drops_those_that_need_it():
    assert set(CHANGES) - set(NEEDS.without(CHANGES, named("deeper"))) == named(
        "fix", "helper", "deeper"
    )


@pytest.mark.parametrize(
    "log",
    [
        f"{MAIN}:9:3: error: use of undeclared identifier 'elsewhere'",
        f"./{MAIN}:9:3: error: \u2018onnx::elsewhere\u2019 was not declared in this scope",
        "mold: error: undefined symbol: onnx::elsewhere()",
        "main.cc:(.text+0x5): undefined reference to `onnx::elsewhere()'",
    ],
)
def test_an_error_asks_for_the_change_that_it_names_once(log):
    assert NEEDS.remedy(named("fix"), log) == named("elsewhere")
    assert NEEDS.remedy(CHANGES, log) == set()


def test_an_unknown_name_asks_for_the_new_includes_of_its_file_and_their_headers():
    remedy = NEEDS.remedy(named("fix"), f"{MAIN}:9:3: error: no member named 'optional'")
    assert {(each.kind, each.path) for each in remedy} == {
        ("include", MAIN),
        ("file", "onnx/fresh.h"),
    }
    assert NEEDS.remedy(named("fix"), f"{OTHER}:1:1: error: no member named 'optional'") == set()
