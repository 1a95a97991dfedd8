"""Real scripts on real packages: patches, planted commits, and every release."""

import pytest
from packaging.version import Version

from onnx_bisect.api import complete
from onnx_bisect.core.settings import Settings
from onnx_bisect.jobs.run.report import RunOptions
from onnx_bisect.workspace import Workspace
from tests.proofs.test_scripts import NAMES, load
from tests.support.cases import changed_files, changed_lines
from tests.support.packages import sources, with_function

pytestmark = pytest.mark.proof

WRITES_TWICE = """
import onnx.checker, onnx.parser
model = onnx.parser.parse_model('''<ir_version: 8, opset_import: ["" : 17]>
g (float[2] x) => (float[2] y) { y = Relu(x)  y = Neg(x) }''')
try:
    onnx.checker.check_model(model)
except onnx.checker.ValidationError:
    pass
else:
    raise AssertionError("y is written twice, and the checker lets it pass")
"""
UTILS, PRINTER = "onnx/utils.py", "onnx/defs/printer.cc"
CHECKERS = ("onnx/checker.cc", "onnx/checker.py")
# What the planted history starts with in place of 1.17.0's own code.
FAULTS = {
    PRINTER: (b"if ((graph.initializer_size() > 0) || (graph", b"if ((graph"),
    CHECKERS[0]: (b"if (lex_ctx.this_or_ancestor_graph_has(output)) {", b"if (false) {"),
    CHECKERS[1]: (b"        C.check_model(\n", b"        full_check and C.check_model(\n"),
}


@pytest.mark.parametrize("name", NAMES)
def test_a_script_gives_a_small_patch(warm_cli, shared, name):
    script, case = load(shared, name)
    report = warm_cli.answer("find", script, "--bad", case["bad"])
    assert report["first_fixed_release"] == case["first_fixed_release"]
    assert report["patch"], report["notes"]
    print(name, changed_lines(report["patch"]), "lines", report["builds"], "builds")
    assert changed_files(report["patch"]) <= set(case["fix_files"])
    assert changed_lines(report["patch"]) <= 60


def test_planted_fixes_in_python_in_cpp_and_in_both_are_named(warm_cli, shared, repo, tmp_path):
    tree = sources("1.17.0")
    faulty = {path: tree[path].replace(*change) for path, change in FAULTS.items()}
    assert all(faulty[path] != tree[path] for path in FAULTS)
    (own := tmp_path / "writes_twice.py").write_text(WRITES_TWICE)
    fixes = {
        load(shared, "extract-omitted-names")[0]: {UTILS: sources("1.18.0")[UTILS]},
        load(shared, "printer-drops-initializers")[0]: {PRINTER: tree[PRINTER]},
        own: {path: tree[path] for path in CHECKERS},
    }

    def carry_on():
        for number in range(len(repo._marks), len(repo._marks) + 2):
            status, helper = "onnx/common/status.cc", "onnx/helper.py"
            repo.commit({status: with_function(tree[status], number)})
            repo.commit({helper: tree[helper] + b"\nSTEP = %d\n" % number})
            repo.commit({"docs/Notes.md": str(number)})

    first, planted = repo.commit(tree | faulty), {}
    for script, files in fixes.items():
        carry_on()
        planted[script] = repo.commit(files)
    carry_on()
    for script, files in fixes.items():
        ends = ("--bad", first, "--good", repo.tips["main"], "--repo", repo.save())
        report = warm_cli.answer("find", script, *ends)
        assert (report["status"], report["fix_commit"]) == ("fixed", planted[script])
        assert changed_files(report["patch"]) == set(files)


@pytest.mark.parametrize("line", [f"1.{minor}" for minor in range(10, 25)])
def test_every_release_builds_as_a_package_and_agrees_with_its_wheel(shared, warm_home, line):
    workspace = Workspace(Settings(home=warm_home))
    repros = [workspace.repros.add(load(shared, name)[0]) for name in NAMES]

    def outcomes(**options):
        reports = [complete(workspace, "run", each, RunOptions(**options)) for each in repros]
        return [(each.outcome, each.signature) for each in reports]

    releases = [
        each
        for each in workspace.wheels.releases("onnx")
        if each.startswith(f"{line}.") and not Version(each).is_prerelease
    ]
    assert releases
    for release in releases:
        built = outcomes(at=release, build=True)
        print(release, *(outcome for outcome, _ in built), flush=True)
        assert not {"unbuildable", "tool_error"} & {outcome for outcome, _ in built}
        assert built == outcomes(at=release)
