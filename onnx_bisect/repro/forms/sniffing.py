"""Tell what a file is from its first bytes, since its name may mislead."""

import re
from pathlib import Path
from typing import Literal

from onnx_bisect.core.errors import BadInput

Form = Literal["binary", "text", "zip", "tar", "compressed"]

HEAD_BYTES = 8192
NUMBERED = re.compile(r"(input|output)_(\d{1,6})\.pb")
# Protobuf's tags and short lengths are control characters, which text does not have.
CONTROL = re.compile(rb"[\0-\x08\x0e-\x19]")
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
    (
        rb'\A\s*\{\s*"(?:cells|nbformat)"|"cell_type"',
        "is a notebook. Save its code as a script: jupyter nbconvert --to script.",
    ),
    (rb"\A\{\\rtf", "is rich text (RTF). Save it as plain UTF-8 text."),
)
SCRIPT_BYTES = 4 << 20
PYTHON = re.compile(
    r"\A#!.*python|^[ \t]*(?:>>> )?(?:import [\w.]+(?: as \w+)?[ \t]*(?:[,;#]|$)"
    r"|from [\w.]+ import |def \w+\(|\w+ = (?:onnx|helper)\.[a-z_.]+\()",
    re.MULTILINE,
)
FENCE_LINE = re.compile(r"^[ \t>]*(?:```|~~~)[ \t]*(py)?", re.MULTILINE | re.IGNORECASE)
# ONNX text, JSON, a textproto or a web page. Their strings may quote Python.
NOT_PYTHON = re.compile(r"(?:\s|#[^\n]*+)*+(?:[<{]|(?:ir_version|producer_name|graph)\s*[:{])")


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
    if CONTROL.search(head):
        return "binary"
    for pattern, cause in TEXT_REFUSALS:
        if re.search(pattern, head.removeprefix(b"\xef\xbb\xbf")):
            raise refusal(name, cause)
    return "text"


def is_data(path: Path) -> bool:
    return path.suffix.lower() in (".npz", ".npy") or bool(NUMBERED.fullmatch(path.name))


def is_script(path: Path, name: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
        if CONTROL.search(head):
            return False
        return is_python((head + file.read(SCRIPT_BYTES)).decode("utf-8-sig", "replace"), name)


def is_python(text: str, name: str) -> bool:
    """Whether it is Python, or Markdown with Python in it. The name decides only a doubt."""
    text = text.replace("\r", "\n")
    has_python = bool(PYTHON.search(text))
    if name.lower().endswith((".md", ".markdown")) or not NOT_PYTHON.match(text):
        is_tagged = any(fence[1] for fence in FENCE_LINE.finditer(text))
        return has_python or is_tagged or name.lower().endswith(".py")
    # An issue's template starts with a comment.
    return has_python and text.lstrip().startswith("<!--") and bool(FENCE_LINE.search(text))
