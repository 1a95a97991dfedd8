"""What it costs to build ONNX Runtime 1.21.0 for one small model, against release 603a638.

uv run python -m benchmarks.runtime_build [ARCHIVE]
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CHECKOUT, RELEASED, Cost, measure, released_checkout
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.dependencies import from_debian

MODEL = """
<ir_version: 8, opset_import: ["" : 17]>
g (float[4,8] x, float[8,3] w, float[3] b) => (float[4,3] y) {
    product = MatMul (x, w)
    shifted = Add (product, b)
    y = Relu (shifted)
}
"""
# An optimizer that rewrites the model, the kernel that then runs it, and one of the largest files.
CHANGED = (
    "onnxruntime/core/optimizer/matmul_add_fusion.cc",
    "onnxruntime/contrib_ops/cpu/fused_gemm.cc",
    "onnxruntime/core/graph/graph.cc",
)
# Both sides fetch their tools beforehand: a source with no project stops a build just after that.
EMPTY_SOURCE = ("VERSION_NUMBER", "cmake/deps.txt", "cmake/external")


class Program:
    """One version of onnx-bisect, with a home of its own."""

    def __init__(self, checkout: Path, home: Path) -> None:
        self._checkout = checkout
        self._home = home

    def run(self, model: Path, source: Path) -> Cost:
        asked = ["run", model, "--action", "ort-run", "--at", "1.17.0", "--runtime-src", source]
        cost = self._measure([sys.executable, "-m", "onnx_bisect", *asked, "--json"], self._home)
        if cost.report["outcome"] != "ok":
            sys.exit(f"The model did not run:\n{cost.output}")
        return cost

    def fetch_tools(self, source: Path) -> None:
        script = '"$0" -m onnx_bisect build --check --runtime-src "$1" || true'
        self._measure(["sh", "-c", script, sys.executable, source], self._home.with_name("spare"))

    def _measure(self, command: list[object], home: Path) -> Cost:
        env = {"ONNX_BISECT_HOME": str(home), "ONNX_BISECT_TOOLS": str(Settings().tools_dir)}
        return measure(command, self._checkout, env | {"ONNX_BISECT_REPO": "published"})


def unpack(archive: Path, folder: Path, *members: str) -> Path:
    folder.mkdir()
    wanted = ["--wildcards", "--no-wildcards-match-slash", *(f"*/{each}" for each in members)]
    measure(["tar", "-xf", archive, "-C", folder, "--strip-components=1", *wanted])
    return folder


def main(folder: Path, archive: Path | None) -> None:
    if not archive:
        request = ["source", "--download-only", "--tar-only", "onnxruntime"]
        archive = from_debian(Settings(), "deb-src", request, folder)
    source = unpack(archive, folder / "source")
    empty = unpack(archive, folder / "empty", *EMPTY_SOURCE)
    (model := folder / "model.onnxtxt").write_text(MODEL)
    before = Program(released_checkout(folder), folder / "before")
    today = Program(CHECKOUT, folder / "today")
    before.fetch_tools(empty)
    print(f"{(baseline := before.run(model, source))}  cold, at {RELEASED}", flush=True)
    today.fetch_tools(empty)
    cold = today.run(model, source)
    print(f"{cold}  cold: {cold.cpu / baseline.cpu:.2f} of that", flush=True)
    print(f"{today.run(model, source)}  again, with no change", flush=True)
    for path in CHANGED:
        with (source / path).open("a") as file:
            file.write(f"int changed_{Path(path).stem}() {{ return 1; }}\n")
        step = today.run(model, source)
        print(f"{step}  1/{cold.cpu / step.cpu:.0f} of cold, after a change to {path}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), Path(sys.argv[1]).resolve() if sys.argv[1:] else None)
