"""Tell what a file is from its first bytes, since its name may mislead."""

import re
from pathlib import Path
from typing import Literal

from onnx_bisect.core.errors import BadInput

Form = Literal["binary", "text", "zip", "tar", "compressed"]

HEAD_BYTES = 8192
EXPORT = "torch.onnx.export(model, args, 'model.onnx')"
UTF_16 = "is UTF-16 or UTF-32 text. Save it as UTF-8."
# What the file starts with, and what to tell its sender.
BINARY_REFUSALS = (
    (rb"\xff\xfe|\xfe\xff|\0\0\xfe\xff|(?:[\t-~]\0){8}|(?:\0[\t-~]){8}", UTF_16),
    (
        rb"....ORTM",
        "is in ONNX Runtime's own .ort format, which ONNX cannot read. "
        "Send the .onnx model that it was converted from.",
    ),
    (
        rb"\x80[\x02-\x05]|\(dp\d+\n|c(?:copy_reg|copyreg|torch[\w.]*|collections)\n\w+\n",
        "is a Python pickle or PyTorch checkpoint, which is never loaded because it can run code. "
        f"Export the model: {EXPORT}, or onnx.save(model, 'model.onnx').",
    ),
    (rb"\x93NUMPY", "is a NumPy array, not a model. Give it with --inputs."),
    (rb"....TFL3", "is a TensorFlow Lite model. Convert it to ONNX, for instance with tf2onnx."),
    (rb"\x89HDF", "is an HDF5 (Keras) file. Convert it to ONNX, for instance with tf2onnx."),
    (rb'.{4}\0{4}\{"', f"holds safetensors weights and no graph. Export the model: {EXPORT}."),
    (
        rb"7z\xbc\xaf|Rar!|\x28\xb5\x2f\xfd",
        "is a 7z, RAR or Zstandard archive. Send a zip or a tar (plain, gz, bz2 or xz).",
    ),
)
TEXT_REFUSALS = (
    (rb"\A\s*\Z", "is empty. Save or download it again."),
    (
        rb"\Aversion https://git-lfs",
        "is a Git LFS pointer, not the model. Run `git lfs pull`, or download the file itself.",
    ),
    (
        rb"(?i)\A\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|div|script)[\s>])",
        "is an HTML page, not the model. Download the raw file ('Download raw file' on GitHub, "
        "/resolve/ in place of /blob/ on Hugging Face).",
    ),
    (rb"\A\{\\rtf", "is rich text (RTF). Save it as plain UTF-8 text."),
)
PYTHON = re.compile(
    r'\A#!.*python|"cell_type"'
    r"|^\s*(?:>>> )?(?:import [\w.]+|from [\w.]+ import |def \w+\(|\w+ = (?:onnx|helper|torch)\.)",
    re.MULTILINE,
)
IS_PYTHON = (
    "is a Python script, which is never run. Add onnx.save(model, 'model.onnx') before the call "
    "that fails, run it yourself and send model.onnx."
)


def refusal(name: str, cause: str) -> BadInput:
    return BadInput(f"{name!r} {cause}")


def form_of(path: Path, name: str) -> Form:
    """The file's format. Raises BadInput for a format that is known to hold no model."""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if re.match(rb"\x1f\x8b|BZh\d|\xfd7zXZ", head):
        return "compressed"
    if re.match(rb"ustar(?:\0|  \0)", head[257:]) and not head.startswith(b"\x08"):
        return "tar"
    for start, cause in BINARY_REFUSALS:
        if re.match(start, head, re.DOTALL):
            raise refusal(name, cause)
    # Protobuf's tags and short lengths are control characters, which text does not have.
    if re.search(rb"[\0-\x08\x0e-\x19]", head):
        return "binary"
    for pattern, cause in TEXT_REFUSALS:
        if re.search(pattern, head.removeprefix(b"\xef\xbb\xbf")):
            raise refusal(name, cause)
    return "text"
