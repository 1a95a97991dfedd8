"""Every way of sending a model gives the repro of the clean file."""

import gzip
import io
import tarfile
import zipfile

import numpy as np
import onnx
import pytest
from google.protobuf import json_format, text_format
from onnx import numpy_helper

from examples import EXAMPLES

ADD = """<ir_version: 8, opset_import: ["" : 15]>
g (float[4] x, float[4] z) => (float[4] y) <float[4] w = {1, 2, 3, 4}> { y = Sum (x, z, w) }"""
X, Z = np.arange(4, dtype=np.float32), np.ones(4, np.float32)


def zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return content.getvalue()


def from_a_mac(binary: bytes) -> dict[str, bytes]:
    return {
        "bug report/modèle.onnx": binary,
        "bug report/.DS_Store": b"\0\0\0\1Bud1",
        "bug report/README.md": b"It crashes.",
        "bug report/run.py": b"import onnx",
        "__MACOSX/bug report/._modèle.onnx": b"\0\5\26\7",
    }


def on_windows(text: str) -> bytes:
    return text.replace("\n", "\r\n").encode("utf-8-sig")


FORMS = {
    "model.onnx.txt": lambda text, model: model.SerializeToString(),
    "model.onnx.gz": lambda text, model: gzip.compress(model.SerializeToString()),
    "windows.txt": lambda text, model: on_windows(text),
    "pasted.md": lambda text, model: f"```onnx\n{text}```\n".encode(),
    "textproto.onnx": lambda text, model: on_windows(text_format.MessageToString(model)),
    "model.json": lambda text, model: on_windows(json_format.MessageToJson(model)),
    "mac.zip": lambda text, model: zipped(from_a_mac(model.SerializeToString())),
    "mac.tgz": lambda text, model: tarred(from_a_mac(model.SerializeToString())),
}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_every_form_is_the_clean_file(example, store, tmp_path):
    text = example.path.read_text()
    model = onnx.parser.parse_model(text)
    write(tmp_path, {name: form(text, model) for name, form in FORMS.items()})
    write(tmp_path / "folder", from_a_mac(model.SerializeToString()))
    clean = store.add(example.path)

    ids = {name: store.add(tmp_path / name).id for name in (*FORMS, "folder")}

    # Every run, and so every answer, is keyed by the id.
    assert ids == dict.fromkeys(ids, clean.id)
    assert onnx.load(store.get(clean.id).model) == model


def test_facts_count_what_is_in_functions(store):
    facts = store.add(EXAMPLES[0].path).facts
    assert (facts.nodes, facts.operators) == (3, ("Clip", "Limit", "Neg"))
    assert (facts.opsets, facts.functions) == ({"": 15, "demo": 1}, ("Limit",))


def test_a_binary_model_is_kept_as_the_bytes_that_came(store, tmp_path):
    # A second ir_version, which a parser takes and would not write back.
    content = onnx.parser.parse_model(ADD).SerializeToString() + b"\x08\x07"
    repro = store.add(write(tmp_path, {"m": content}) / "m")
    assert repro.model.read_bytes() == content


def test_external_data_comes_along_from_beside_the_model_or_in_an_archive(store, tmp_path):
    model = onnx.parser.parse_model(ADD)
    model.graph.initializer[0].CopyFrom(numpy_helper.from_array(X, "w"))
    folder = write(tmp_path / "sent", {"private.txt": b"no part of it"})
    onnx.save(model, folder / "m.onnx", save_as_external_data=True, location="w", size_threshold=0)
    write(tmp_path, {"m.zip": zipped({f"a/{f.name}": f.read_bytes() for f in folder.iterdir()})})

    repro = store.add(folder / "m.onnx")

    assert store.add(tmp_path / "m.zip").id == repro.id
    assert not (repro.folder / "private.txt").exists()
    for path, external in ((repro.model, True), (repro.loaded_model, False)):
        weight = onnx.load(path, load_external_data=external).graph.initializer[0]
        assert numpy_helper.to_array(weight).tolist() == X.tolist()
    (folder / "w").write_bytes(Z.tobytes())
    assert store.add(folder / "m.onnx").id != repro.id


def test_inputs_are_one_repro_however_they_come(store, tmp_path):
    def tensor(array, name=None):
        return numpy_helper.from_array(array, name).SerializeToString()

    model = {"m.onnxtxt": ADD.encode()}
    by_position = {"test_data_set_0/input_0.pb": tensor(X), "test_data_set_0/input_1.pb": tensor(Z)}
    by_name = {"data/input_0.pb": tensor(Z, "z"), "data/input_1.pb": tensor(X, "x")}
    write(tmp_path, model | {"position.zip": zipped(model | by_position)})
    write(tmp_path / "name", model | by_name)
    np.savez(tmp_path / "named.npz", z=Z, x=X.astype(">f4"))
    np.savez(tmp_path / "unnamed.npz", X, Z)

    repro = store.add(tmp_path / "position.zip")

    fed = onnx.load_tensor(repro.folder / "test_data_set_0" / "input_0.pb")
    assert (fed.name, numpy_helper.to_array(fed).tolist()) == ("x", X.tolist())
    assert store.add(tmp_path / "name").id == repro.id
    for inputs in ("named.npz", "unnamed.npz"):
        assert store.add(tmp_path / "m.onnxtxt", tmp_path / inputs).id == repro.id
    assert store.add(tmp_path / "m.onnxtxt").id != repro.id
