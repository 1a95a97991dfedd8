import shutil

import pytest

from onnx_bisect.builds.wheel_files import WheelFiles
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.versions import is_wheel_file, normal_version
from tests.support.wheel_files import repack, write_wheel

ONNX = {"onnx/__init__.py": "one = 1\n"}


def test_a_file_goes_by_its_content_and_not_by_its_name(tmp_path):
    files = WheelFiles(tmp_path / "home")
    first = files.add("onnx", write_wheel(tmp_path / "a.whl", ONNX, version="1.30rc1+cpu"))
    assert first.startswith("1.30.0rc1+file") and is_wheel_file(first)
    assert normal_version(first) == first
    assert files.add("onnx", shutil.copy(tmp_path / "a.whl", tmp_path / "a (1).whl")) == first
    changed = {"onnx/__init__.py": "one = 2\n"}
    second = files.add("onnx", write_wheel(tmp_path / "a.whl", changed, version="1.30rc1+cpu"))
    python, folder = files.find("onnx", second)
    assert (python, (folder / "onnx/__init__.py").read_text()) == ("3.11", "one = 2\n")
    assert second != first and not files.find("onnxruntime", first)


def test_giving_the_file_again_mends_what_was_unpacked(tmp_path):
    files, file = WheelFiles(tmp_path / "home"), write_wheel(tmp_path / "a.whl", ONNX)
    _, folder = files.find("onnx", files.add("onnx", file))
    (folder / "onnx/__init__.py").write_text("")
    files.add("onnx", file)
    assert (folder / "onnx/__init__.py").read_text() == "one = 1\n"


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda file: None, "Cannot read .*No such file"),
        (lambda file: file.mkdir(), "Cannot read .*directory"),
        (lambda file: file.write_text("<html>"), "is not a wheel"),
        (lambda file: write_wheel(file, ONNX, version="soon"), "is not a wheel"),
        (lambda file: write_wheel(file, {}, name="numpy"), "a wheel of numpy, and not of onnx"),
        (lambda file: write_wheel(file, ONNX, tag="cp311-cp311-win_amd64"), "built for .*win_amd"),
    ],
)
def test_a_file_that_cannot_run_here_is_refused_with_the_cause(tmp_path, make, said):
    make(tmp_path / "a.whl")
    with pytest.raises(BadInput, match=said):
        WheelFiles(tmp_path / "home").add("onnx", tmp_path / "a.whl")


@pytest.mark.parametrize(("package", "version"), [("onnx", "1.14.0"), ("onnxruntime", "1.20.1")])
def test_a_file_imports_as_a_release_does(workspace, tmp_path, package, version):
    wheels = workspace.wheels
    name = wheels.add_file(package, repack(wheels.get(package, version).folder, tmp_path / "a.whl"))
    assert wheels.has(package, name) and name not in wheels.releases(package)
    wheel = wheels.get(package, name)
    command = [wheel.python, "-S", "-c", f"import {package}; print({package}.__file__)"]
    ran = workspace.sandbox.run(command, cwd=wheel.folder, read=wheel.read, env=wheel.env())
    assert ran.output.startswith(str(workspace.settings.home / "wheel-files"))
