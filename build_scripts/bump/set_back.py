"""Write cases again under an older opset: set_back REQUEST FOLDER.

A runtime then runs them with the kernels that it has. FOLDER gets each case as NAME-OPSET.
"""

import json
import pickle
import sys
from pathlib import Path

import onnx

# A runtime takes every type that it knows under any IR version.
OLD_IR_VERSION = 8


def set_back(content: bytes, domain: str, opset: int) -> bytes:
    model = onnx.ModelProto.FromString(content)
    model.ir_version = min(model.ir_version, OLD_IR_VERSION)
    for each in model.opset_import:
        if each.domain in (domain, domain or "ai.onnx"):
            each.version = min(each.version, opset)
    return model.SerializeToString()


def main(request_path: Path, folder: Path) -> None:
    for path, domain, opset in json.loads(request_path.read_text()):
        case = pickle.loads(Path(path).read_bytes())
        case.model = set_back(case.model, domain, opset)
        (folder / f"{Path(path).name}-{opset}").write_bytes(pickle.dumps(case, protocol=4))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
