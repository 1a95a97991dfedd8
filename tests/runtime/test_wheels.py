"""Real wheels of ONNX Runtime."""

import tarfile
import zipfile

import pytest

from examples import EXAMPLES
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.pins import KNOWN
from onnx_bisect.runtime.source import open_source
from tests.support.cases import changed_files
from tests.support.packages import INFERENCE


@pytest.mark.proof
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


@pytest.mark.proof
def test_a_kernels_fault_is_the_runtimes(warm_cli, workspace, tmp_path):
    wheel = next(f for f in workspace.index.files("onnx") if f.version == "1.17.0" and f.is_wheel)
    with workspace.index.download(wheel) as content, zipfile.ZipFile(content) as archive:
        its_files = [name for name in archive.namelist() if "/test_reduce_max_empty_set/" in name]
        archive.extractall(folder := tmp_path / "test", its_files)
    report = warm_cli.answer("find", folder, "--action", "ort-run", "--runtime", "1.20.1")
    assert (report["owner"], report["first_fixed_runtime"]) == ("onnxruntime", "1.21.0")


def test_a_pin_is_read_from_a_wheel_and_says_when_it_is_only_near(workspace):
    named, guessed = workspace.pins.read_wheel("1.24.4"), workspace.pins.read_wheel("1.20.1")
    assert (named.onnx, named.exact) == (KNOWN["1.24.4"].onnx, True)
    assert (guessed.onnx[:5], guessed.exact) == ("1.16.", False)


@pytest.mark.parametrize(
    ("onnx", "runtime", "or_earlier"),
    [
        ("1.17.0", "1.21.0", False),
        ("1.14.1", "1.16.0", False),
        pytest.param("1.12.0", "1.12.0", False, id="before the oldest wheel that we run"),
        pytest.param("1.13.1", "1.15.0", True, id="only the line is known of the one before"),
        pytest.param("1.9.0", "1.8.0", True, id="nothing is known of the one before"),
    ],
)
def test_the_first_runtime_with_an_onnx_release(workspace, onnx, runtime, or_earlier):
    assert workspace.pins.first_runtime_with(onnx) == (runtime, or_earlier)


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
