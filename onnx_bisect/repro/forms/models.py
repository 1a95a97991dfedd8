"""Turn one file, binary or text, into a model and the bytes to run."""

import re
import unicodedata
from pathlib import Path

import onnx
import onnx.parser
from google.protobuf import json_format, text_format
from google.protobuf.message import DecodeError

from onnx_bisect.repro.forms.files import MODEL_BYTES, TEXT_BYTES, size_text
from onnx_bisect.repro.forms.sniffing import Form, refusal

# Protobuf reads no deeper, and ONNX's text parser would overflow its stack.
NESTING = 100
TOO_DEEP = f"nests more than {NESTING} levels deep, which is the limit. Flatten its subgraphs."
COMMENTS = r"(?:\s|#[^\n]*+)*+"
MODEL_FIELDS = "|".join(field.name for field in onnx.ModelProto.DESCRIPTOR.fields)
TEXTPROTO = re.compile(rf"{COMMENTS}(?:{MODEL_FIELDS})\s*[:{{]")
FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")
STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"|#[^\n]*', re.DOTALL)


def read_model(path: Path, name: str, form: Form) -> tuple[onnx.ModelProto, bytes]:
    limit = TEXT_BYTES if form == "text" else MODEL_BYTES
    if path.stat().st_size > limit:
        cure = "as a binary .onnx" if form == "text" else "with save_as_external_data=True"
        raise refusal(name, f"is larger than {size_text(limit)}, the limit. Save it {cure}.")
    if form == "text":
        content = _parse_text(_text_of(path, name), name).SerializeToString()
    else:
        _check_framing(path, name)
        content = path.read_bytes()
    try:
        model = onnx.ModelProto.FromString(content)
    except DecodeError as error:
        damaged = "is damaged, or is not an ONNX model. Save or download it again, as binary."
        raise refusal(name, TOO_DEEP if "depth" in str(error).lower() else damaged) from error
    if not model.HasField("graph"):
        raise refusal(
            name,
            "has no graph: it is truncated, or is not an ONNX model. "
            "Save it with onnx.save(model, 'model.onnx').",
        )
    return model, content


def _check_framing(path: Path, name: str) -> None:
    """Step over the top-level fields, to tell a cut file from a foreign one without loading it."""
    size = path.stat().st_size
    foreign = refusal(name, "is not an ONNX model. Save one with onnx.save(model, 'model.onnx').")
    cut = refusal(name, f"is truncated after {size:,} bytes. Save or download it again.")
    with path.open("rb") as file:

        def varint() -> int:
            value = 0
            for shift in range(0, 70, 7):
                if not (byte := file.read(1)):
                    raise cut
                value |= (byte[0] & 0x7F) << shift
                if byte[0] < 0x80:
                    return value
            raise foreign

        while file.tell() < size:
            field, wire_type = divmod(varint(), 8)
            if field == 0 or wire_type not in (0, 1, 2, 5):
                raise foreign
            if wire_type == 0:
                varint()
                continue
            length = varint() if wire_type == 2 else {1: 8, 5: 4}[wire_type]
            if file.tell() + length > size:
                known = field in onnx.ModelProto.DESCRIPTOR.fields_by_number and wire_type == 2
                raise cut if known else foreign
            file.seek(length, 1)


def _text_of(path: Path, name: str) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal(name, f"is not UTF-8 (line {line}). Save it as UTF-8.") from error


def _parse_text(text: str, name: str) -> onnx.ModelProto:
    # Text that is copied from an issue may bring its code fence along.
    text = FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)
    code = STRING_OR_COMMENT.sub(lambda found: re.sub(r".", " ", found[0]), text)
    if _depth(code) > NESTING:
        raise refusal(name, TOO_DEEP)
    model = onnx.ModelProto()
    syntax = "JSON" if text.lstrip()[:1] == "{" else "ONNX text"
    try:
        if syntax == "JSON":
            return json_format.Parse(text, model)
        if TEXTPROTO.match(text):
            syntax = "textproto"
            return text_format.Parse(text, model)
        return onnx.parser.parse_model(text)
    except (json_format.ParseError, text_format.ParseError, onnx.parser.ParseError) as error:
        cause = f"has a syntax error in its {syntax}{_explain(error, text, code)}"
        raise refusal(name, cause) from error


def _depth(code: str) -> int:
    depth = deepest = 0
    for bracket in re.finditer(r"[{}()]", code):
        depth += 1 if bracket[0] in "{(" else -1
        deepest = max(deepest, depth)
    return deepest


def _explain(error: Exception, text: str, code: str) -> str:
    said = error.args[0]
    said = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
    reason = said.strip().splitlines()[-1 if isinstance(error, onnx.parser.ParseError) else 0]
    if position := re.search(r"^(\d+):\d+ |\bline:? (\d+)", said):
        line = int(position[1] or position[2])
    elif (field := re.search(r'field named ("\w+")', said)) and field[1] in text:
        line = text.count("\n", 0, text.index(field[1])) + 1
    else:
        return f": {reason[:300]!r}. Correct it, or send the binary model."
    cure = "Correct it, or send the binary model."
    lines = code.split("\n")
    if line <= len(lines) and (odd := re.search(r"[^\0-\x7f]", lines[line - 1])):
        cure = f"That line has a {unicodedata.name(odd[0], 'non-ASCII character')}: retype it."
    elif code.count("{") > code.count("}"):
        cure = "A brace is never closed: is the text truncated?"
    return f" at line {line}: {reason[:300]!r}. {cure}"
