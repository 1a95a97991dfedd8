"""Real tests on a real wheel, in the sandbox; and the kinds that their endings are given."""

from onnx_bisect.builds.extras import extra_packages
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.jobs.audit.sorting import sort
from onnx_bisect.runners.python_tests import REQUIREMENTS, Results, Selection, Vocabulary
from onnx_bisect.workspace import Workspace

FILE = "onnx/test/a_test.py"
TESTS = """
import ctypes, os, unittest
import onnx, pytest
from onnx import helper, of_next_year
from parameterized import parameterized
from neighbour import TWO

def model(operator, **opset):
    node = helper.make_node(operator, ["x"], ["y"])
    return helper.make_model(helper.make_graph([node], "g", [], []), **opset)

class T(unittest.TestCase):
    @parameterized.expand([(onnx.TensorProto.INT1,)])
    def test_undefined(self, _): pass

    @parameterized.expand([(2,), (3,)])
    def test_cases(self, n): self.assertEqual(n, TWO)

    def test_unchecked(self):
        with self.assertRaises(ValueError):
            model("Relu")

def test_crash(): ctypes.string_at(0)
def test_exit(): os._exit(0)
def test_hang():
    while True: pass
def test_import(): of_next_year()
def test_skipped(): pytest.skip()
def test_not_asked(): assert False
def test_default_opset(): assert model("Relu").opset_import[0].version == 17
def test_new_operator(): model("Gelu", opset_imports=[helper.make_opsetid("", 20)])
"""
KINDS = {
    "T::test_undefined": "feature",
    "T::test_cases_1": "wrong_result",
    "T::test_unchecked": "missing_check",
    "test_crash": "crash",
    "test_exit": "wrong_result",
    "test_hang": "crash",
    "test_import": "feature",
}


def test_each_test_ends_on_its_own_in_a_file_that_is_too_new_to_import(repo, tmp_path):
    commit = repo.commit({FILE: TESTS, "onnx/test/neighbour.py": "TWO = 2"})
    workspace = Workspace(Settings(home=tmp_path / "home", repo=str(repo.save())))
    wheel = workspace.targets.wheel("1.17.0")
    functions = [each.replace("::", ".").removesuffix("_1") for each in KINDS]
    functions += ["test_skipped", "test_default_opset", "test_new_operator"]
    older = Vocabulary(opsets={"": 17}, types=("UNDEFINED", "FLOAT"))
    chosen = Selection(commit=commit, functions={FILE: tuple(functions)}, older=older)
    # Installing has the usual limit; then a test gets half a second.
    package = workspace.wheels.get("onnx", "1.17.0", whole=True)
    extra_packages(workspace.wheels, workspace.sandbox, package, REQUIREMENTS)
    seen = workspace.perform(
        RunRequest(
            repro="",
            action="python-tests",
            target=wheel,
            options={"tests": chosen.model_dump_json()},
            limits=workspace.limits.model_copy(update={"seconds": 0.5}),
        )
    )
    results = Results.model_validate(seen.answer)
    cases = {each.id.removeprefix(f"{FILE}::"): each for each in results.cases}
    passing = cases["test_default_opset"]
    assert {name: sort(case, passing).kind for name, case in cases.items() if case.fails} == KINDS
    assert (cases["test_crash"].signal, cases["test_hang"].outcome) == ("SIGSEGV", "hung")
    assert (results.passed, cases["test_skipped"].outcome) == (3, "skipped")
    assert cases["test_new_operator"].newer == ("Gelu-20",)
    assert sort(cases["T::test_cases_1"], cases["test_new_operator"]).kind == "feature"
    assert "Gelu-20" in results.vocabulary.beyond(older)
