import pytest

from examples import EXAMPLES
from onnx_bisect.core.records import Damaged


def test_a_damaged_repro_is_restored_when_its_model_is_given_again(store):
    repro = store.add(EXAMPLES[0].path)
    record, model = repro.folder / "repro.json", repro.model.read_bytes()
    record.write_text("")
    with pytest.raises(Damaged, match=f"{record} is empty"):
        store.get(repro.id)
    assert store.add(EXAMPLES[0].path) == store.get(repro.id) == repro
    repro.model.write_bytes(model[:20])
    assert store.add(EXAMPLES[0].path).model.read_bytes() == model
