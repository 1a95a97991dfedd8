"""How long the command takes to refuse what is no model, under a 1 GiB cap on memory.

python -m benchmarks.refusals
"""

import io
import json
import pickle
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import onnx

from examples import EXAMPLES

TEXT = EXAMPLES[0].path.read_text()
CAP_KIB = 1 << 20


def binary() -> bytes:
    content: bytes = onnx.parser.parse_model(TEXT).SerializeToString()
    return content


def zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def external_model(location: str) -> bytes:
    model = onnx.parser.parse_model(TEXT)
    weight = model.graph.initializer.add(name="w", data_type=1, dims=[4], data_location="EXTERNAL")
    weight.external_data.add(key="location", value=location)
    content: bytes = model.SerializeToString()
    return content


def misnamed_inputs() -> bytes:
    tensor = onnx.helper.make_tensor("pixels", 1, [1], [0]).SerializeToString()
    return zipped({"m.onnx": binary(), "test_data_set_0/input_0.pb": tensor})


# A file's name, its content, and words that its refusal must have.
REFUSALS: dict[str, tuple[Callable[[], bytes], str]] = {
    "empty.onnx": (bytes, "is empty"),
    "cut.onnx": (lambda: binary()[:60], "truncated after 60 bytes"),
    "lfs.onnx": (lambda: b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    "page.onnx": (lambda: b"\n\n<!DOCTYPE html>\n<html>", "HTML page"),
    "pickle.onnx": (lambda: pickle.dumps({"weight": [1.0]}), "pickle"),
    "model.pt": (lambda: zipped({"model/data.pkl": pickle.dumps({})}), "PyTorch checkpoint"),
    "repro.py": (lambda: b"import onnx\nmodel = onnx.load('m'\n", "syntax error at line 2"),
    "utf16.txt": (lambda: TEXT.encode("utf-16"), "UTF-16"),
    "model.ort": (lambda: b"\x14\0\0\0ORTM" + bytes(20), ".ort format"),
    "alone.onnx": (lambda: external_model("w.data"), "'w.data' is missing"),
    "two.zip": (lambda: zipped({"a.onnx": binary(), "b.onnx": binary()}), "several models"),
    "inputs.zip": (misnamed_inputs, "'pixels', which matches no input"),
    "syntax.txt": (lambda: TEXT.replace("out = Neg", "out Neg").encode(), "at line 7"),
    "syntax.json": (lambda: b'{\n "irVersion": 8,\n "graph": {]\n}', "JSON at line 3"),
    "syntax.pbtxt": (lambda: b"ir_version: 8\ngraph {\n nod {}\n}", "textproto at line 3"),
}


def timed(*arguments: str | Path) -> tuple[float, subprocess.CompletedProcess[str]]:
    capped = ["sh", "-c", f'ulimit -v {CAP_KIB}; exec "$@"', "sh"]
    started = time.monotonic()
    done = subprocess.run(
        [*capped, sys.executable, "-m", "onnx_bisect", *arguments],
        capture_output=True,
        text=True,
        check=False,
    )
    return time.monotonic() - started, done


def main() -> None:
    baseline, _ = timed("--help")
    print(f"{'--help':14} {baseline:5.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        for name, (content, cause) in REFUSALS.items():
            Path(folder, name).write_bytes(content())
            seconds, done = timed("triage", Path(folder, name), "--json")
            if done.returncode != 2 or cause not in json.loads(done.stdout)["error"]:
                sys.exit(f"{name} was not refused for its cause: {done.stdout}{done.stderr}")
            print(f"{name:14} {seconds:5.2f} s  {seconds / baseline:4.1f} times --help")


if __name__ == "__main__":
    main()
