"""Packages of a tiny project, made with the real compiler and imported by a real Python."""

import pytest

from onnx_bisect.builds.package_recipe import read_metadata
from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import PACKAGE, RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace
from tests.support.tiny_onnx import CHECKER, HELPER, tiny_onnx

COUNT = (
    "import onnx.helper; print(onnx.__version__, onnx.helper.count(onnx.ModelProto(ir_version=3)))"
)


@pytest.fixture
def opened(repo, warm_home):
    return lambda: Workspace(Settings(home=warm_home, repo=str(repo.save())))


def printed(workspace, target) -> str:
    package = workspace.packages.built(target)
    command = [package.python, "-S", "-c", COUNT]
    run = workspace.sandbox.run(command, cwd=package.folder, read=package.read, env=package.env())
    return run.output.strip()


@pytest.mark.parametrize(("library", "version"), [("nanobind", "1.20.0"), ("pybind11", "1.10.0")])
def test_a_commit_becomes_a_package_that_imports(repo, opened, library, version):
    commit = repo.commit(tiny_onnx(library, version))
    workspace = opened()
    assert printed(workspace, workspace.targets.build(commit, PACKAGE)) == f"{version} 8"


def test_a_change_to_python_compiles_nothing_and_one_to_cpp_does(repo, opened):
    commits = [
        repo.commit(tiny_onnx()),
        repo.commit({"onnx/test/helper_test.py": "", "docs/Notes.md": ""}),
        repo.commit({"onnx/helper.py": HELPER.replace("* 2", "* 3")}),
        repo.commit({"onnx/checker.cc": CHECKER.replace("+ 1", "+ 2")}),
    ]
    workspace = opened()
    first, untouched, python, cpp = (workspace.targets.build(each, PACKAGE) for each in commits)
    native = [workspace.packages.native_part(each).identity for each in (first, python, cpp)]
    assert first.identity == untouched.identity != python.identity
    assert native[0] == native[1] != native[2]
    assert [printed(workspace, each) for each in (python, cpp)] == ["1.20.0 12", "1.20.0 15"]
    patched = workspace.targets.build(
        commits[0], PACKAGE, workspace.history.trees.diff(commits[0], commits[3])
    )
    assert patched.identity == cpp.identity


@pytest.mark.parametrize(
    ("checker", "error"),
    [
        (CHECKER.replace("calls++", "visits++"), r"onnx/checker\.cc:9:3: error: .*'visits'"),
        (CHECKER.replace("int count(", "int counted("), r"undefined symbol: onnx::count\("),
    ],
    ids=["compiler", "linker"],
)
def test_a_fault_in_the_sources_is_unbuildable(repo, opened, checker, error):
    commit = repo.commit(tiny_onnx() | {"onnx/checker.cc": checker})
    workspace = opened()
    with pytest.raises(Unbuildable, match=error):
        workspace.packages.built(workspace.targets.build(commit, PACKAGE))


def test_a_damaged_file_of_a_package_is_made_again(repo, opened):
    commit = repo.commit(tiny_onnx() | {"onnx/damaged.py": ""})
    workspace = opened()
    target = workspace.targets.build(commit, PACKAGE)
    (workspace.packages.built(target).folder / "onnx/helper.py").write_text("")
    assert printed(workspace, target) == "1.20.0 8"


def test_a_traced_script_lists_the_python_lines_and_the_cpp_functions(repo, opened, tmp_path):
    commit = repo.commit(tiny_onnx())
    workspace = opened()
    (script := tmp_path / "repro.py").write_text(f"{COUNT}\nassert False\n")
    repro, target = workspace.repros.add(script), workspace.targets.build(commit, PACKAGE)
    request = RunRequest(repro=repro.id, action="script", target=target, options={"trace": "1"})
    seen = workspace.perform(request)
    assert (seen.outcome, seen.exception) == ("error", "AssertionError")
    places = {(each.file, each.line) for each in seen.executed}
    assert places >= {("onnx/helper.py", 5), ("onnx/checker.cc", 8)}
    assert not any(each.function.endswith("unused") for each in seen.executed)


def test_the_sanitizer_is_refused(repo, opened):
    commit = repo.commit(tiny_onnx())
    with pytest.raises(BadInput, match="Choose hardened or plain"):
        opened().targets.build(commit, PACKAGE, flavour="asan")


@pytest.mark.parametrize(
    ("files", "python", "more"),
    [
        (("1.12.0\r\n", "", ""), "3.9", ()),
        (("1.13.0", "", "six  # for Python 2\n\n-r more.txt\n"), "3.11", ("six",)),
        (
            ("1.30.0", '[project]\nrequires-python = ">=3.12"\ndependencies = ["a"]', "b"),
            "3.12",
            ("a",),
        ),
        (("1.20.0", "[project", ""), "3.11", ()),
    ],
)
def test_a_tree_names_its_python_and_its_dependencies(files, python, more):
    about = read_metadata(*files)
    assert (about.python, about.requirements) == (python, ("numpy", "protobuf", *more))
