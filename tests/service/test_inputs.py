"""A repro's inputs can be downloaded, in a form that can be sent again."""

from io import BytesIO

import numpy as np

from tests.support.fake import released

MODEL = b'<ir_version: 8, opset_import: ["" : 15]> g (float[2] x) => (float[2] y) { y = Neg (x) }'


def test_downloaded_inputs_make_the_same_repro(repo, serve):
    released(repo, "P|")
    api = serve()

    def stored(**inputs):
        files = {"model": ("model.onnxtxt", MODEL), **inputs}
        return api.post("/repros", files=files, data={"kind": "none"}).json()["repro"]["id"]

    np.savez(arrays := BytesIO(), x=np.ones(2, np.float32))
    fed = stored(inputs=("inputs.npz", arrays.getvalue()))
    assert stored(inputs=("inputs.zip", api.get(f"/repros/{fed}/inputs").content)) == fed
    assert api.get(f"/repros/{stored()}/inputs").status_code == 404
