"""Models that are links, as in the Hugging Face cache."""

import os

import numpy as np
import pytest

from benchmarks.refusals import external_model
from onnx_bisect.core.errors import BadInput

WEIGHTS = bytes(range(16))


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(os.path.relpath(target, path.parent))
    return path


@pytest.fixture
def plain(tmp_path):
    (folder := tmp_path / "plain").mkdir()
    (folder / "model.onnx").write_bytes(external_model("model.onnx_data"))
    (folder / "model.onnx_data").write_bytes(WEIGHTS)
    return folder


@pytest.fixture
def snapshot(plain, tmp_path):
    cache = tmp_path / "models--someone--tiny"
    (cache / "blobs").mkdir(parents=True)
    files = {f"onnx/{each.name}": each.read_bytes() for each in plain.iterdir()}
    for number, (name, content) in enumerate({**files, "config.json": b"{}"}.items()):
        (blob := cache / "blobs" / f"{number:040x}").write_bytes(content)
        link(cache / "snapshots/abc" / name, blob)
    return cache / "snapshots/abc"


def test_every_way_to_name_it_gives_the_same_repro(store, plain, snapshot, tmp_path):
    ways = [
        snapshot / "onnx/model.onnx",
        snapshot,
        link(tmp_path / "a/latest.onnx", plain / "model.onnx"),
        link(tmp_path / "b/latest.onnx", snapshot / "onnx/model.onnx"),
    ]
    for way in ways:
        repro = store.add(way)
        assert (repro.name, (repro.folder / "model.onnx_data").read_bytes()) == (way.name, WEIGHTS)
    assert len(list(store.root.glob("[!.]*"))) == 1


def test_inputs_keep_the_name_of_their_link(store, plain, tmp_path):
    with (tmp_path / "blob").open("wb") as file:
        np.save(file, np.zeros(1, np.float32))
    repro = store.add(plain, link(tmp_path / "data/level.npy", tmp_path / "blob"))
    assert list(repro.folder.glob("test_data_set_0/input_*.pb"))


@pytest.mark.parametrize("named", ["onnx/model.onnx", "."])
def test_other_links_still_lead_nowhere_else(store, snapshot, tmp_path, named):
    (tmp_path / "private").write_bytes(WEIGHTS)
    (snapshot / "onnx/model.onnx_data").unlink()
    link(snapshot / "onnx/model.onnx_data", tmp_path / "private")
    with pytest.raises(BadInput, match=r"outside the model's folder|leads out of its folder"):
        store.add(snapshot / named)


def test_a_link_that_a_helper_left_is_not_followed(store, plain):
    with store.scratch() as scratch, pytest.raises(BadInput, match="leads out of its folder"):
        store.add(link(scratch / "result/model.onnx", plain / "model.onnx").parent)
