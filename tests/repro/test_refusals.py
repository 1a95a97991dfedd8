"""What is no usable model is refused, with the cause and the cure."""

import io
import pickle
import tarfile
import zipfile

import numpy as np
import onnx
import pytest

from benchmarks.refusals import REFUSALS, external_model, zipped
from examples import EXAMPLES
from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro.forms.files import ENTRIES, FOLDER_DEPTH

TEXT = EXAMPLES[0].path.read_text()
BINARY = onnx.parser.parse_model(TEXT).SerializeToString()


def link_to(target: str) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        entry = tarfile.TarInfo("m.onnx")
        entry.type, entry.linkname = tarfile.SYMTYPE, target
        archive.addfile(entry)
    return content.getvalue()


def bomb() -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("m.onnx", bytes(129 << 20))
    return content.getvalue()


PAST_LIMITS = {
    "up.zip": (lambda: zipped({"../m.onnx": BINARY}), "leads outside its folder"),
    "link.tar": (lambda: link_to("../elsewhere.onnx"), "holds a link"),
    "up.onnx": (lambda: external_model("../w"), "outside the model's folder"),
    "many.zip": (lambda: zipped({str(n): b"" for n in range(ENTRIES + 1)}), "10,000 entries"),
    "deep.zip": (lambda: zipped({"d/" * FOLDER_DEPTH + "m.onnx": BINARY}), "nested more than"),
    "bomb.zip": (bomb, "100 times its size"),
    "nested.zip": (lambda: zipped({"m.zip": zipped({"m.onnx": BINARY})}), "archive inside"),
    "readme.zip": (lambda: zipped({"README.md": TEXT[:200].encode()}), "holds no ONNX model"),
    "notes.zip": (lambda: zipped({"notes.txt": b"It crashes."}), "holds no ONNX model"),
    "typo.zip": (lambda: zipped({"m.txt": TEXT.encode()[:-9]}), "'m.txt' has a syntax error"),
    "cut.zip": (lambda: zipped({"m.onnx": BINARY})[:-30], "truncated or damaged archive"),
    "deep.txt": (lambda: b"g (" + b"seq(" * 50_000, "levels deep"),
    "quotes.txt": (lambda: TEXT.replace('"demo"', "“demo”").encode(), "QUOTATION MARK"),
}
CASES = REFUSALS | PAST_LIMITS


@pytest.mark.parametrize("name", CASES)
def test_the_refusal_names_the_cause_and_leaves_nothing(name, store, tmp_path):
    content, cause = CASES[name]
    (tmp_path / name).write_bytes(content())
    before = set(store.root.glob("[!.]*"))
    with pytest.raises(BadInput, match=cause):
        store.add(tmp_path / name)
    assert set(store.root.glob("[!.]*")) == before


def test_a_link_to_external_data_elsewhere_is_refused(store, tmp_path):
    (tmp_path / "elsewhere").write_bytes(bytes(16))
    (folder := tmp_path / "sent").mkdir()
    (folder / "w").symlink_to(tmp_path / "elsewhere")
    (folder / "m.onnx").write_bytes(external_model("w"))
    with pytest.raises(BadInput, match="outside the model's folder"):
        store.add(folder / "m.onnx")


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"Level": np.zeros(1)}, "'Level', which matches no input.* 'level', 'ceiling'"),
        ({"level": np.array([{}], dtype=object)}, "pickled Python objects"),
    ],
)
def test_unusable_inputs(arrays, cause, store, tmp_path):
    np.savez(tmp_path / "inputs.npz", **arrays)
    with pytest.raises(BadInput, match=cause):
        store.add(EXAMPLES[0].path, tmp_path / "inputs.npz")


def test_pickled_inputs_are_not_loaded(store, tmp_path):
    (tmp_path / "inputs.npz").write_bytes(pickle.dumps({"level": 1}))
    with pytest.raises(BadInput, match=r"numpy\.savez"):
        store.add(EXAMPLES[0].path, tmp_path / "inputs.npz")


def test_a_missing_file_and_an_unknown_id(store, tmp_path):
    with pytest.raises(BadInput, match="No such file"):
        store.add(tmp_path / "gone.onnx")
    with pytest.raises(BadInput, match="No repro has the id"):
        store.get("../repros")
