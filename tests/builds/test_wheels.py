"""A wheel that is damaged on disk is installed again before anything runs on it."""

import platform
import shutil

import pytest

from onnx_bisect.builds.cache import damaged_files
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.index import PackageIndex
from tests.support.index import wheel

VERSION = "1.99.0"
NAME = f"onnx-{VERSION}-cp311-cp311-linux_{platform.machine()}.whl"


@pytest.fixture
def own(index, tmp_path):
    code = {"onnx/__init__.py": "from sums import answer\n", "onnx/test/left_packed.py": ""}
    index.files[NAME] = wheel("onnx", VERSION, code, requires=["sums"])
    index.files["sums-1-py3-none-any.whl"] = wheel("sums", "1", {"sums.py": "answer = 1234\n"})
    return Settings(home=tmp_path / "home", tools=tmp_path / "tools", index_url=index.url)


@pytest.fixture
def wheels(own, workspace):
    return Wheels(own, PackageIndex(own), workspace.toolchain, workspace.sandbox)


def cut(path):
    path.write_bytes(path.read_bytes()[:-3])


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("wheels/*/onnx/__init__.py", cut),
        ("wheels/*/onnx/__init__.py", lambda path: path.unlink()),
        ("wheels/*/*.dist-info", shutil.rmtree),
        ("wheels/*/onnx/__pycache__/*.pyc", cut),
        ("dependencies/*/sums.py", cut),
        ("dependencies/*/__pycache__/*.pyc", cut),
        ("dependencies/*/sums*", lambda p: shutil.rmtree(p) if p.is_dir() else p.unlink()),
    ],
)
def test_damage_is_mended_before_a_run(own, wheels, workspace, pattern, damage):
    wheels.get("onnx", VERSION)
    assert damaged_files(own) == []
    paths = list(own.tools_dir.glob(pattern))
    assert paths
    for path in paths:
        damage(path)
    assert damaged_files(own) or pattern.endswith(".pyc")
    mended = wheels.get("onnx", VERSION)
    command = [mended.python, "-S", "-c", "import onnx; print(onnx.answer)"]
    ran = workspace.sandbox.run(command, cwd=mended.folder, read=mended.read, env=mended.env())
    assert ran.output == "1234\n"


def test_only_damage_needs_the_index(index, wheels):
    folder = wheels.get("onnx", VERSION).folder
    # As version 0.1.0 left it.
    (folder / ".ready").write_text("")
    index.behaviour = 503
    assert wheels.get("onnx", VERSION).folder == folder
    cut(folder / "onnx/__init__.py")
    with pytest.raises(MachineError, match="Could not download"):
        wheels.get("onnx", VERSION)


def test_what_no_run_reads_stays_packed(index, wheels):
    files = {"onnx/__init__.py": "", "onnx/checker.cc": "", "onnx/test/a_test.py": ""}
    index.files[NAME] = wheel("onnx", VERSION, files, requires=["sums"])

    def unpacked(**extent):
        folder = wheels.get("onnx", VERSION, **extent).folder
        return {name for name in files if (folder / name).exists()}

    assert unpacked() == {"onnx/__init__.py"}
    assert unpacked(whole=True) == {"onnx/__init__.py", "onnx/checker.cc"}


def test_a_bare_wheel_has_the_bytecode_of_its_wrappers_alone(index, wheels):
    index.files[NAME] = wheel("onnx", VERSION, {"onnx/__init__.py": "", "onnx/checker.py": ""})
    compiled = wheels.bare("onnx", VERSION).folder.rglob("*.pyc")
    assert [file.name for file in compiled] == ["checker.cpython-311.pyc"]
