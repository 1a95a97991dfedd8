"""Folders of repros, as people lay them out and type their case.json."""

import pytest

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.paths import KNOWN
from onnx_bisect.investigate.cases import folders
from tests.support.scripts import write

CLEAN = '{\n"action": "infer",\n"expect": ["float[2] y"]\n}\n'


def read(folder, text: bytes):
    return folders.read(write(folder, {"case.json": text, "model.onnx": b""}).parent)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        '{"action": "infer", "expect": "float[2] y", "runtime": null, "why": "Größe"}',
    ],
)
def test_a_case_file_as_saved_by_hand_means_the_same(tmp_path, text):
    assert read(tmp_path, text.encode()) == read(tmp_path, CLEAN.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.encode("utf-16"), "not JSON in UTF-8"),
        (b'{"action": "infer",}', "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "one JSON object"),
        (b'{"expects": "valid"}', "Write 'expect'"),
        (b'{"action": "guess"}', "action: "),
        (b'{"script": "../repro.py"}', "not beside it"),
    ],
    ids=range(7),
)
def test_a_case_file_that_cannot_be_used_says_why(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("files", "members"),
    [
        ("a.onnx b.py README.md ._a.onnx .git/x.py", ["a.onnx", "b.py"]),
        ("x/a/case.json x/b/case.json c/model.onnx", ["c", "x/a", "x/b"]),
        ("only/case.json", ["only"]),
        ("README.md", []),
        ("model.onnx test_data_set_0/input_0.pb", None),
        ("case.json a.py b.py", None),
    ],
)
def test_a_folder_is_one_repro_or_many(tmp_path, files, members):
    write(tmp_path, dict.fromkeys(files.split(), b""))
    found = folders.members_of(tmp_path)
    assert (found and [str(each.relative_to(tmp_path)) for each in found]) == members


def test_each_known_bug_says_what_is_done_to_it():
    known = [folders.read(each) for each in folders.members_of(KNOWN)]
    assert len(known) == 18
    assert all(each.path.is_file() and each.question.action for each in known)
