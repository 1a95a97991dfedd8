"""Real wheels of ONNX Runtime."""

import tarfile

import pytest

from examples import EXAMPLES
from onnx_bisect.runtime.pins import KNOWN, first_runtime_with, read_wheel
from onnx_bisect.runtime.source import open_source
from onnx_bisect.settings import Settings
from tests.support.cases import changed_files
from tests.support.packages import INFERENCE


def test_a_crash_in_a_session_is_onnxs_and_inlining_avoids_it(warm_cli):
    report = warm_cli.answer("find", EXAMPLES[0].path, "--action", "ort-load")
    assert report["affected_runtimes"] == ["1.15.0", "1.15.1"]
    assert (report["owner"], report["first_fixed_runtime"]) == ("onnx", "1.16.0")
    assert changed_files(report["patch"]) <= set(INFERENCE)
    assert report["patch"] == warm_cli.answer("demo")["patch"]
    assert not report["proven_in_runtime"]
    assert "--runtime-src" in " ".join(report["notes"])
    (inlined,) = [each for each in report["workarounds"] if "inlin" in each["name"]]
    assert inlined["works"] and inlined["repro"]


def test_a_kernels_fault_is_the_runtimes(warm_cli, workspace):
    wheel = workspace.wheels.get("onnx", "1.17.0").folder
    folder = wheel / "onnx/backend/test/data/node/test_reduce_max_empty_set"
    report = warm_cli.answer("find", folder, "--action", "ort-run", "--runtime", "1.20.1")
    assert (report["owner"], report["first_fixed_runtime"]) == ("onnxruntime", "1.21.0")


@pytest.mark.parametrize("version", ["1.20.1", "1.24.4"])
def test_the_pin_that_is_read_from_a_wheel_is_the_tables(workspace, version):
    assert read_wheel(workspace, version).onnx == KNOWN[version].onnx


def test_the_first_runtime_with_an_onnx_release(workspace):
    assert first_runtime_with(workspace, "1.17.0") == "1.21.0"


def test_a_source_is_read_from_a_folder_or_an_archive(tmp_path):
    (root := tmp_path / "onnxruntime-9" / "cmake").mkdir(parents=True)
    (root / "CMakeLists.txt").write_text("")
    (root / "deps.txt").write_text("# A table\nonnx;https://host.invalid/tags/v1.17.0.zip;abc\n")
    (root.parent / "VERSION_NUMBER").write_text("9.0.0\n")
    with tarfile.open(archive := tmp_path / "source.tar.gz", "w:gz") as tar:
        tar.add(root.parent, root.parent.name)
    for place in (root.parent, archive):
        source = open_source(Settings(home=tmp_path / "home", runtime_src=str(place)))
        assert (source.version, source.pinned_onnx()) == ("9.0.0", "1.17.0")
