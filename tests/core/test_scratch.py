import subprocess
import sys
from pathlib import Path

from onnx_bisect.builds.cache import trim
from onnx_bisect.core.scratch import scratch_folder

HOLDER = """
import sys
from pathlib import Path
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.scratch import scratch_folder

home = Path(sys.argv[1])
with scratch_folder(home / "repros") as ours, scratch_folder() as shared:
    make_once(home / "builds/half", lambda build: input(f"{ours} {shared} {build}\\n"))
"""


def test_what_a_killed_process_left_is_removed_and_nothing_sooner(settings):
    command = [sys.executable, "-u", "-c", HOLDER, settings.home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        folders = [Path(each) for each in holder.stdout.readline().decode().split()]
        trim(settings)
        assert [each.is_dir() for each in folders] == [True] * 3
        holder.kill()
    trim(settings)
    assert not any(each.exists() for each in folders)
    assert list((settings.home / "repros").iterdir()) == []


def test_the_first_scratch_folder_of_a_process_sweeps_its_place(tmp_path):
    (tmp_path / ".scratch-left" / "inside").mkdir(parents=True)
    (tmp_path / "kept").mkdir()
    with scratch_folder(tmp_path) as folder:
        (folder / "file").touch()
    assert list(tmp_path.iterdir()) == [tmp_path / "kept"]
