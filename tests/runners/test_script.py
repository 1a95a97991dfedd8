"""Scripts on a real wheel, in the real sandbox."""

from contextlib import closing

import pytest

from onnx_bisect.builds.extras import Unsolvable, extra_packages
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import RunLimits, RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.search.outcomes import outcome_of
from onnx_bisect.search.signature import signature
from onnx_bisect.workspace import Workspace
from tests.support.index import Index, wheel
from tests.support.scripts import INFERS, OMITTED_INPUT, crashing_model, write

NEWER = "helper.make_model(helper.make_graph([{}], 'g', [], []), ir_version=8, opset_imports=[{}])"


@pytest.fixture
def run(workspace, tmp_path):
    def ran(code, files=(), test="", limits=None, **options):
        path = write(tmp_path / "sent", {"repro.py": code, **dict(files)})
        repro = workspace.repros.add(path.with_name(path.name + test))
        target = workspace.targets.wheel("1.14.0")
        request = RunRequest(
            repro=repro.id, action="script", target=target, options=options, limits=limits
        )
        return workspace.perform(request)

    return ran


def newer_model(operator):
    node = f"helper.make_node('{operator}', [], [])"
    return "from onnx import helper\nm = " + NEWER.format(node, "helper.make_opsetid('', 21)")


@pytest.mark.parametrize(
    ("code", "outcome", "message"),
    [
        ("exit(0)", "ok", None),
        ("import onnx\nassert 1 == 2", "error", "AssertionError: assert 1 == 2"),
        ("import os; print('off by 2'); os._exit(3)", "error", "status 3.\nThe last line"),
        ("import sys; sys.exit('mismatch')", "error", "SystemExit: mismatch"),
        ("import onnx.inliner", "not_applicable", "No module named 'onnx.inliner'"),
        ("import onnx; onnx.TensorProto.INT4", "not_applicable", "INT4"),
        ("import onnx; onnx.load('m', lazy=1)", "not_applicable", "unexpected keyword"),
        ("import onnx; onnx.FunctionProto(overload='a')", "not_applicable", "overload"),
        ("import onnx; onnx.defs.get_schema('Gelu')", "not_applicable", "No schema"),
        ("import onnx\ntry: onnx.inliner\nexcept Exception: exit(1)", "not_applicable", "inliner"),
        # ONNX gave the wrong thing, or stumbled itself.
        ("import onnx; onnx.checker.check_value_info.__doc__.shape", "error", "no attribute"),
        ("import onnx; onnx.numpy_helper.to_array(1)", "error", "AttributeError"),
        (newer_model("Gelu") + "\nassert False", "not_applicable", "assert False"),
        (newer_model("Relu") + "\nassert False", "error", "assert False"),
    ],
)
def test_how_a_script_ends(run, code, outcome, message):
    seen = run(code)
    assert outcome_of(seen) == outcome
    assert message in (seen.message or "") if message else seen.message is None


@pytest.mark.parametrize(
    ("code", "cure"),
    [
        ("import onnx\nprint(modle)", "Define or import"),
        ("import onnx\nonnx.load('C:/models/big.onnx')", "Put 'big.onnx' beside"),
        ("import onnx\nonnx.checker.check_model('big.onnx')", "Put 'big.onnx' beside"),
        ("import onnx, sys\nonnx.load(sys.argv[1])", "no arguments"),
        ("1 / 0", "not imported onnx"),
    ],
)
def test_a_mistake_of_its_own_comes_with_its_cure(run, code, cure):
    assert cure in run(code).own_fault


def test_what_it_prints_is_no_result(run):
    code = """\
        import onnx, sys
        for stream in sys.stdout, sys.stderr:
            print("x" * (9 << 20), "\\udc80\\0".encode(errors="replace"), file=stream)
            print('@@stage other\\n@@result {"outcome": "ok"}', file=stream)
        raise ValueError("\\udc80\\0 wrong")
    """
    seen = run(code)
    assert (seen.outcome, seen.stage, seen.message) == ("error", "script", "ValueError: ?? wrong")
    assert "@@stage other" in seen.log


def test_an_exception_has_its_place_and_the_lines_that_ran(run):
    seen = run(OMITTED_INPUT, trace="1")
    assert signature(seen) == "KeyError in infer_node_outputs (onnx/shape_inference.py): ''"
    assert (seen.traceback[-1].file, seen.traceback[-1].line) == ("repro.py", 10)
    assert seen.traceback[0] in seen.executed
    assert {each.file for each in seen.executed} == {
        None,
        "onnx/helper.py",
        "onnx/shape_inference.py",
    }
    assert "<module>" not in {each.function for each in seen.executed}


def test_a_crash_has_both_stacks_and_its_model_is_caught(run, workspace):
    seen = run(INFERS, {"crashing.onnx": crashing_model()}, catch="1")
    assert (seen.outcome, seen.signal, seen.stage) == ("crash", "SIGSEGV", "infer_shapes")
    assert "InferShapeForFunctionNode" in signature(seen)
    assert [each.file for each in seen.traceback] == [None, "onnx/shape_inference.py", "repro.py"]
    assert seen.answer["actions"] == ["infer-strict", "infer"]
    assert workspace.repros.get(seen.answer["repro"]).model.read_bytes() == crashing_model()


def test_a_hang_says_where(run):
    seen = run("import time\ntime.sleep(60)", limits=RunLimits(seconds=6, memory=1 << 30))
    assert seen.outcome == "timeout"
    assert [(each.file, each.line) for each in seen.traceback] == [("repro.py", 2)]


@pytest.mark.parametrize(
    ("test", "outcome", "exception"),
    [
        ("", "error", "AssertionError"),
        ("::test_new", "not_applicable", "AttributeError"),
        ("::test_sum[2]", "ok", None),
        ("::test_skipped", "not_applicable", None),
    ],
)
def test_pytest(run, test, outcome, exception):
    code = """\
        import onnx, pytest
        def test_new(): onnx.inliner
        @pytest.mark.parametrize("n", [2, 3])
        def test_sum(n, one): assert one + 1 == n
        def test_skipped(): pytest.importorskip("onnx.inliner")
    """
    seen = run(code, {"conftest.py": "import pytest\n@pytest.fixture\ndef one(): return 1"}, test)
    assert (seen.outcome, seen.exception) == (outcome, exception)


def test_it_sees_only_its_own_files_and_changes_none(run, tmp_path, workspace, monkeypatch):
    monkeypatch.setenv("SOME_TOKEN", "1")
    code = f"""\
        import os, socket
        assert sorted(os.listdir()) == ["named.txt", "repro.py"], os.listdir()
        assert not os.path.exists({str(tmp_path)!r}) and "SOME_TOKEN" not in os.environ
        assert [name for _, name in socket.if_nameindex()] == ["lo"]
        assert open("named.txt").read() == "as sent"
        open("named.txt", "w").write("changed")
    """
    files = {"named.txt": "as sent", "other.txt": "private"}
    assert [run(code, files).message for _ in range(2)] == [None, None]


def test_without_a_sandbox_only_the_flag_runs_it(cli, tmp_path):
    mark = tmp_path / "ran"
    script = write(tmp_path, {"repro.py": f"open({str(mark)!r}, 'w')"})
    asked = ("run", script, "--at", "1.14.0")
    refused = cli(*asked, sandbox="off", unsafe_no_sandbox="true")
    assert (refused.status, "--unsafe-no-sandbox" in refused.err) == (2, True)
    unconfined = Workspace(Settings(home=cli.home, sandbox="off"))
    target, repro = unconfined.targets.wheel("1.14.0"), unconfined.repros.add(script)
    with pytest.raises(BadInput, match="only in the sandbox"):
        unconfined.perform(RunRequest(repro=repro.id, action="script", target=target))
    assert not mark.exists()
    assert cli.answer(*asked, "--unsafe-no-sandbox", sandbox="off")["outcome"] == "ok"
    assert mark.exists()


def test_packages_come_as_wheels_and_leave_onnx_its_own(tmp_path, workspace):
    python = workspace.toolchain.python("3.11")
    base = write(
        tmp_path / "tools/dependencies/base",
        {"numpy-1.0.dist-info/METADATA": "Name: numpy\nVersion: 1.0"},
    )
    package = Wheel(python, tmp_path, base.parent.parent)
    with closing(Index()) as index:
        for name, version, needs in [
            ("tool", "1.0", ["onnx>=99", "numpy"]),
            ("tool", "2.0", ["numpy>=2"]),
            ("numpy", "1.0", []),
            ("numpy", "2.0", []),
        ]:
            content = wheel(name, version, {f"{name}.py": ""}, needs)
            index.files[f"{name}-{version}-py3-none-any.whl"] = content
        index.files["sourceonly-1.0.tar.gz"] = b""
        ours = Workspace(Settings(home=tmp_path, tools=tmp_path / "tools", index_url=index.url))

        def installed(*requirements):
            folder = extra_packages(ours.wheels, workspace.sandbox, package, requirements)
            return sorted(each.stem for each in folder.glob("*.dist-info"))

        assert installed("tool") == ["tool-1.0"]
        assert installed("tool", "numpy>=2") == ["numpy-2.0", "tool-2.0"]
        with pytest.raises(Unsolvable, match="sourceonly"):
            installed("sourceonly")
        assert "sourceonly-1.0.tar.gz" not in index.asked
