"""Commits of an ONNX Runtime that do what their files say. Git and the search stay real.

Statements in the runtime's tree, or in the ONNX that it is built against, decide. Besides those
of tests/support/fake.py there are:

    misfuse();   gives other outputs, unless the optimizer Fuse is off
    misrun();    gives other outputs
    needs(X);    does not build unless ONNX has define(X);
"""

from onnx_bisect.core.observation import Observation
from onnx_bisect.runtime.requests import level_of, setup_of
from onnx_bisect.runtime.results import Drawing, Ran
from tests.support.fake import behave
from tests.support.fake_runtime import ENDINGS, NODES, Releases, Runtime
from tests.support.repository import Repo

FUSION = "onnxruntime/core/optimizer/fuse.cc"
KERNEL = "onnxruntime/core/providers/cpu/nn/pool.cc"
SESSION = "onnxruntime/core/session/session.cc"
CUDA = "onnxruntime/core/providers/cuda/pool.cc"
DEPS = "cmake/deps.txt"
HEADS = {FUSION: 'Fuse::Fuse() : Rule("Fuse") {}\n', KERNEL: "REGISTER_KERNEL(MaxPool, 12);\n"}
# What a commit of `plant` writes, and where.
LETTERS = {
    ".": (SESSION, ""),
    "c": (CUDA, ""),
    "d": ("docs/notes.md", ""),
    "o": (FUSION, ""),
    "O": (FUSION, "misfuse();"),
    "k": (KERNEL, ""),
    "K": (KERNEL, "misrun();"),
    "!": (KERNEL, "crash(all);"),
    "f": (KERNEL, "flaky(all);"),
    "e": (KERNEL, "refuse(all);"),
    "U": (SESSION, "#error"),
    "C": (CUDA, "misrun();"),
}


def pinning(onnx: str) -> dict[str, str]:
    name = f"refs/tags/v{onnx}" if "." in onnx else onnx
    return {DEPS: f"onnx;https://example.invalid/onnx/archive/{name}.zip;0\n"}


def start(ort: Repo, onnx: str = "1.1.0", version: str = "2.0.0") -> str:
    return ort.commit({"VERSION_NUMBER": version, **HEADS, **pinning(onnx)}, "Start")


def plant(ort: Repo, letters: str, branch: str = "main") -> list[str]:
    """A commit for each letter. Its statement stays until another commit writes that file."""
    commits = []
    for letter in letters:
        (path, statement), number = LETTERS[letter], len(ort._marks)
        text = f"{HEADS.get(path, '')}step({number});\n{statement}\n"
        commits.append(ort.commit({path: text}, f"Change <b>{number}</b> (#{number})", branch))
    return commits


class WithNightlies(Releases):
    def nightlies(self):
        return list(self._workspace.nightlies)

    def has(self, package, version):
        return version in self._workspace.nightlies or super().has(package, version)


class Commits(Runtime):
    """`nightlies` gives each nightly wheel's letter, and the commit that it names, if any."""

    wheels_class = WithNightlies
    letters, cures, nightlies = "A", ({"Fuse"},), {}

    @property
    def built(self) -> list[str]:
        """The commit of the runtime in each build that was run, in order."""
        targets = {each.target.identity: each.target for each in self.performed}
        return [each.runtime_commit for each in targets.values() if each.is_build]

    def run(self, request):
        target = request.target
        if target.ref in self.nightlies and request.action != "compare":
            letter, commit = self.nightlies[target.ref]
            said = Observation(outcome="ok", answer={"commit": commit})
            return said if request.action == "built-from" else self.giving(letter)
        if target.kind != "runtime-build" or request.action in ("compare", "optimizers"):
            return super().run(request)
        trees, setup = self.history.trees, setup_of(request)
        files = self.runtime_sources.at(target.runtime_commit).files().values()
        text = b"".join(files).decode().replace("needs(", "use(")
        text += "".join(trees.input_texts(trees.patched(target.ref, target.patch)).values())
        seen = behave(text, "all", request.attempt)
        if setup.draw:
            drawn = Ran(drawing=Drawing(before=NODES[1:], after=NODES[1:]))
            return Observation(outcome="ok", answer=drawn.as_answer())
        if seen.outcome == "unbuildable":
            return seen
        if request.action == "ort-load":
            return Observation(outcome="ok")
        if seen.outcome != "ok":
            return ENDINGS["!" if seen.outcome == "crash" else "e"]
        is_fused = "Fuse" not in setup.disabled and level_of(request) != "disable"
        return self.giving("B" if "misrun()" in text or ("misfuse()" in text and is_fused) else "A")
