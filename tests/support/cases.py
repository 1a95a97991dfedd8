"""The real bugs in a `cases/bugs` folder."""

import json
from pathlib import Path

NAMES = (
    "function-missing-optional-input",
    "shape15-in-loop",
    "slice-empty-dim-reverse",
    "squeeze11-dynamic-no-axes",
    "attribute-zero-not-serialized",
    "convert-split-to-18",
    "convert-target-too-new",
    "dequantize-unknown-rank",
    "function-default-attribute",
    "inline-call-in-if-branch",
    "onehotencoder-after-custom-op",
    "opset-import-ai-onnx",
)


def load(shared: Path, name: str) -> dict:
    folder = shared / "cases" / "bugs" / name
    case = json.loads((folder / "case.json").read_text())
    expect = [word for each in case["expect"] for word in ("--expect", each)]
    arguments = [folder / "model.onnx", "--action", case["action"], *expect]
    return {**case, "model": folder / "model.onnx", "arguments": arguments}


def changed_lines(patch: str) -> int:
    rows = patch.splitlines()
    return sum(row.startswith(("+", "-")) and not row.startswith(("+++", "---")) for row in rows)


def changed_files(patch: str) -> set[str]:
    return {row.removeprefix("+++ b/") for row in patch.splitlines() if row.startswith("+++ b/")}
