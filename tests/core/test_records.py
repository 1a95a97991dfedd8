import pytest

from onnx_bisect.core.folders import READY, is_ready, make_once
from onnx_bisect.core.records import write_record


def test_a_write_that_fails_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    write_record(file := tmp_path / "kept.json", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_record(file, "new")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


def fill(folder):
    (folder / "build.json").write_text('{"error": null}')
    (folder / "probe").write_text("program")


@pytest.mark.parametrize(
    "damage",
    [
        {"build.json": ""},
        {"build.json": "\0" * 15},
        {"build.json": "{}"},
        {"build.json": None},
        {"probe": "prog"},
        {"build.json": "", READY: ""},
    ],
)
def test_a_damaged_folder_is_made_again(tmp_path, damage):
    folder = make_once(tmp_path / "build", fill)
    make_once(folder, pytest.fail)
    for name, content in damage.items():
        (folder / name).unlink() if content is None else (folder / name).write_text(content)
    assert not is_ready(folder)
    make_once(folder, fill)
    assert (folder / "build.json").read_text() == '{"error": null}'
    assert (folder / "probe").read_text() == "program"


def test_a_damaged_marker_costs_no_build(tmp_path):
    folder = make_once(tmp_path / "build", fill)
    (folder / READY).write_text("")
    assert make_once(folder, pytest.fail) == folder
