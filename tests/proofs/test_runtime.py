"""ONNX Runtime 1.21.0, from Debian's source package, built against ONNX trees."""

import pytest

from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.dependencies import from_debian
from tests.support import cases
from tests.support.manual.pages import BUILDS_ORT, PAGES, pages_with
from tests.support.manual.reader import follow
from tests.support.packages import CHECKER, sources, with_function

pytestmark = pytest.mark.proof

HOURS = 3 * 3600


@pytest.fixture(scope="module")
def source(warm_home):
    (folder := warm_home / "debian").mkdir(parents=True, exist_ok=True)
    request = ["source", "--download-only", "--tar-only", "onnxruntime"]
    return next(folder.iterdir(), None) or from_debian(Settings(), "deb-src", request, folder)


@pytest.fixture(scope="module")
def squeeze(shared):
    return cases.load(shared, "squeeze11-dynamic-no-axes")


@pytest.fixture(scope="module")
def patch(warm_cli, squeeze) -> str:
    return warm_cli.answer("find", *squeeze["arguments"], "--bad", "1.17.0")["patch"]


def test_it_is_built_against_its_own_onnx_and_then_with_a_patch(warm_cli, source, patch, tmp_path):
    built = warm_cli.answer("build", "--runtime-src", source, "--at", "1.17.0")
    assert {hunk["state"] for hunk in built["hunks"]} == {"applied"}
    (tmp_path / "fix.patch").write_text(patch)
    patched = warm_cli.answer(
        "build", "--runtime-src", source, "--at", "1.17.0", "--patch", tmp_path / "fix.patch"
    )
    print({"first": built["seconds"], "patched": patched["seconds"]})
    assert patched["library"] != built["library"]
    assert patched["compiled"] <= 5


def test_a_fix_in_onnx_is_proven_in_the_runtime(warm_cli, source, squeeze, patch):
    asked = ("--action", "ort-load", "--runtime-src", source)
    report = warm_cli.answer("find", squeeze["model"], *asked)
    assert (report["owner"], report["proven_in_runtime"]) == ("onnx", True), report["notes"]
    assert report["patch"] == patch
    assert "1.21.0" in report["affected_runtimes"]


def test_a_search_with_runtime_builds_names_the_planted_fix(warm_cli, source, repo, tmp_path):
    """The fault lies in code that ONNX Runtime calls and none of ONNX's own actions do."""
    tree, path = sources("1.17.0"), "onnx/defs/nn/old.cc"
    sound, marker = tree[path], b"ONNX_OPERATOR_SET_SCHEMA(\n    InstanceNormalization,\n    6,"
    head, _, tail = sound.partition(marker)
    call = b"propagateShapeAndTypeFromFirstInput(ctx);"
    # Only ONNX Runtime's inference context is of a class in its namespace.
    fault = b'if (strstr(typeid(ctx).name(), "onnxruntime")) fail_shape_inference("planted"); '
    faulty = b"#include <cstring>\n" + head + marker + tail.replace(call, fault + call, 1)
    assert b"planted" in faulty
    commits = [repo.commit(tree | {path: faulty}, "Import the sources")]
    for number in range(1, 6):
        tree[CHECKER] = with_function(tree[CHECKER], number)
        commits.append(repo.commit({path: sound} if number == 3 else {CHECKER: tree[CHECKER]}))
    model = tmp_path / "model.onnxtxt"
    model.write_text(
        '<ir_version: 8, opset_import: ["" : 15]>\n'
        "g (float[1,2,3] x, float[2] s, float[2] b) => (float[1,2,3] y) "
        "{ y = InstanceNormalization(x, s, b) }"
    )
    asked = ("--action", "ort-load", "--runtime-src", source, "--repo", repo.save())
    report = warm_cli.answer("find", model, *asked, "--bad", commits[0], "--good", commits[-1])
    assert (report["fix_commit"], report["owner"]) == (commits[3], "onnx")
    assert report["onnx_action"] is None


def test_a_celery_worker_builds_it_for_a_job_sent_over_rest(fleet, source, squeeze, warm_home):
    fleet.settings["runtime_src"] = source
    fleet.worker(home=warm_home), fleet.serve()
    job = fleet.curl(squeeze["model"], kind="run", action="ort-load", at="1.16.1")
    report = fleet.api.report(job, HOURS)
    assert report["outcome"] == "error"
    assert "MatMul" in report["message"]
    (build,) = fleet.api.items("/builds")
    assert (build["kind"], build["outcome"]) == ("runtime-build", "built")
    assert "1.16.1" in build["label"]


@pytest.mark.parametrize("name", pages_with(BUILDS_ORT))
def test_the_manuals_commands_that_build_it(name, request):
    follow(PAGES[name], [BUILDS_ORT], request)
