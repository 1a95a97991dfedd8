"""A builder that reads a tree and says what it would do. Git and the search stay real.

Statements in the tree's C++ files decide, the first that applies:

    #error             does not build          too_old();     cannot take the model
    use(NAME);         needs define(NAME);     break_probe(); our probe fails
    other(MODEL);      another crash           crash(MODEL);  the crash, unless guard(MODEL);
    flaky(MODEL);      the crash, at times     refuse(MODEL); an error
    wrong(MODEL);      a wrong result          hang(MODEL);   runs out of time
    slow(all);         needs 100 seconds       hungry(all);   needs 16 GiB
    unsliceable();     our probe fails on a build that lacks any operator
    when_built(all);   the crash is another one, on builds alone

MODEL is the stem of a repro's name, or `all`. A release's wheel does what its tag's tree does.
A file onnx/defs/NAME.cc defines the operator NAME, and a slim build without NAME leaves it out.
For a package, the statements in Python files count too. fake_suite.py runs a tree's tests.
"""

import re
import zlib
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from onnx_bisect.builds.builds import Builds
from onnx_bisect.builds.recipe import Sources
from onnx_bisect.builds.record import LOG_FILE, RECORD_FILE, TESTED_FILE, BuildRecord
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.errors import BadInput, Cancelled
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.observation import PACKAGE, Frame, Observation, Produced
from onnx_bisect.core.values import digest
from onnx_bisect.history.trees import PYTHON_INPUT
from onnx_bisect.repro.repro import FACTS_FILE, MODEL_FILE, Facts, Repro
from onnx_bisect.repro.store import Record
from onnx_bisect.runners.targets import Targets
from onnx_bisect.sandbox.sandbox import Sandbox
from onnx_bisect.search.reruns import with_limits
from onnx_bisect.workspace import Workspace
from tests.support.fake_suite import run_fake_suite

INFER = "onnx/shape_inference/infer.cc"
OPERATORS = "onnx/defs/"
RIGHT = "float[2] y"
# A flaky crash shows in one attempt of this many, so that a test has one right answer.
FLAKY_PERIOD = 3
STALL = Observation(outcome="timeout", stage="infer", message="It did not finish in time.")
STATEMENTS = {
    "P": "",
    "F": "crash(all);",
    "f": "flaky(all);",
    "O": "other(all);",
    "E": "refuse(all);",
    "W": "wrong(all);",
    "U": "#error",
    "N": "too_old();",
    "T": "break_probe();",
    "H": "hang(all);",
}


def code(*statements: str, name: str = "infer") -> str:
    return f"void {name}() {{\n" + "".join(f"  {each}\n" for each in statements if each) + "}\n"


def plant(repo, letters: str, branch: str = "main") -> list[str]:
    """A commit for each letter of STATEMENTS; `d` changes only docs."""
    commits = []
    for letter in letters:
        number = str(len(repo._marks))
        changes = {"docs/notes.md": number}
        if letter != "d":
            changes = {INFER: code(STATEMENTS[letter]), "onnx/misc.cc": code(f"step({number});")}
        commits.append(repo.commit(changes, f"Change {number} (#{number})", branch))
    return commits


def released(repo, letters):
    """Each `|` releases the commit before it, as 1.1.0, 1.2.0 and so on."""
    commits = []
    *parts, rest = letters.split("|")
    for minor, part in enumerate(parts, 1):
        commits += plant(repo, part)
        repo.release(f"1.{minor}.0", commits[-1])
    return commits + plant(repo, rest)


def mended_in_turn(repo, last, fixes):
    """Commits 0 to `last`, with both ends released. `fixes[N]` is the one that mends model mN."""
    commits = []
    for number in range(last + 1):
        failing = [f"crash(m{model});" for model, fix in enumerate(fixes) if number < fix]
        commits.append(repo.commit({INFER: code(f"step({number});", *failing)}))
    repo.release("1.1.0", commits[0])
    repo.release("1.2.0", commits[-1])
    return commits


def crash(function: str) -> Observation:
    stack = (Frame(function=f"onnx::{function}", file=INFER, line=2),)
    return Observation(outcome="crash", signal="SIGSEGV", stage="infer", stack=stack)


def passing(shape: str = "float[2]") -> Observation:
    return Observation(outcome="ok", produced=Produced(types={"y": shape}))


def compiler_error(text: str) -> str | None:
    missing = set(re.findall(r"\buse\((\w+)\)", text)) - set(re.findall(r"define\((\w+)\)", text))
    if missing:
        return f"{INFER}:2:3: error: use of undeclared identifier '{min(missing)}'"
    return f"{INFER}:2:3: error: planted" if "#error" in text else None


def behave(text: str, model: str, attempt: int) -> Observation:
    def says(word: str) -> bool:
        return f"{word}(all)" in text or f"{word}({model})" in text

    if error := compiler_error(text):
        return Observation(outcome="unbuildable", stage="build", message=error, log=error)
    if "too_old()" in text:
        return Observation(outcome="not_applicable")
    if "break_probe()" in text:
        return Observation(outcome="tool_error", message="The probe ended without a result.")
    if says("hang"):
        return STALL
    if says("other"):
        return crash("elsewhere")
    is_unlucky = says("flaky") and (zlib.crc32(text.encode()) + attempt) % FLAKY_PERIOD == 0
    if (says("crash") or is_unlucky) and not says("guard"):
        return crash("infer")
    if says("refuse"):
        return Observation(outcome="error", stage="infer", message="Input 0 has no type.")
    return passing("float[3]" if says("wrong") else "float[2]")


class NoPrograms(Sandbox):
    def run(self, *arguments, **options):
        raise BadInput("The fake builder runs no programs.")


class TaggedWheels(Wheels):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def releases(self, package):
        if package != "onnx":
            return ["1.20.1"]
        tags = [ref for ref in self._workspace.history._refs if ref.startswith("refs/tags/v")]
        return sorted((tag.removeprefix("refs/tags/v") for tag in tags), key=Version)

    def has(self, package, version):
        return version in self.releases(package)

    def refresh(self):
        pass


class FakeBuilds(Builds):
    seconds = 0.0
    # Every build that ends, on any machine, adds a line to this file.
    ledger: Path | None = None

    def _gather(self, tree, scope):
        files = self._history.trees.input_texts(tree)
        if scope and scope.operators is not None:
            wanted = {*scope.changed, *(f"{OPERATORS}{name}.cc" for name in scope.operators)}
            files = {p: text for p, text in files.items() if p in wanted or OPERATORS not in p}
        return Sources(files, ())

    def text(self, commit, target):
        return "".join(self.sources(commit, target.patch, target.scope).files.values())

    def _build(self, target, folder):
        if self._sandbox.cancelled.wait(self.seconds):
            raise Cancelled("The build was stopped.")
        error = compiler_error(self.text(target.ref, target))
        record = BuildRecord(target=target, error=error, seconds=self.seconds)
        (folder / LOG_FILE).write_text(error or "Built.")
        (folder / RECORD_FILE).write_text(record.model_dump_json())
        if not error:
            (folder / TESTED_FILE).touch()
        if self.ledger:
            with self.ledger.open("a") as ledger:
                ledger.write(f"{target.identity}\n")


class FakeWorkspace(Workspace):
    wheels_class = TaggedWheels

    def __init__(self, settings, build_seconds: float = 0, ledger: Path | None = None) -> None:
        super().__init__(settings)
        self.sandbox = NoPrograms(settings, self.toolchain.run_tool)
        self.wheels = self.wheels_class(self)
        self.targets = Targets(settings, self.wheels, self)
        self.performed = []
        self._building = {"seconds": build_seconds, "ledger": ledger}

    @cached_property
    def builds(self):
        builds = FakeBuilds(self.settings, self.toolchain, self.sandbox, self.history, self.wheels)
        vars(builds).update(self._building)
        return builds

    def perform(self, request):
        self.performed.append(request)
        return with_limits(self.run(request), request.limits or self.limits)

    def perform_together(self, group):
        return {}

    def run(self, request):
        target = request.target
        if request.action == "python-tests":
            return run_fake_suite(self, request, compiler_error)
        if target.kind == "wheel":
            return self.on_wheel(request)
        if request.action in ("reference", "script"):
            return self.on_package(request, target.ref, target.wheel)
        if target.kind != "build":
            return Observation(outcome="ok")
        make_once(self.builds.folder(target), lambda to: self.builds._build(target, to))
        return self.on_commit(request, target.ref)

    def on_wheel(self, request):
        if request.target.ref not in self.wheels.releases("onnx"):
            self.history.refresh()
        commit = self.history.release(request.target.ref)
        if request.action in ("reference", "script"):
            return self.on_package(request, commit)
        return self.on_commit(request, commit)

    def on_package(self, request, commit, wheel=None):
        trees, patch = self.history.trees, request.target.patch
        python = trees.input_texts(trees.patched(commit, patch), PYTHON_INPUT)
        native = self.builds.sources(self.history.release(wheel) or commit, patch, PACKAGE).files
        return behave("".join([*python.values(), *native.values()]), "all", request.attempt)

    def on_commit(self, request, commit):
        if request.action.startswith("check"):
            return Observation(outcome="ok")
        model = Path(self.repros.get(request.repro).name).stem
        text, scope = self.builds.text(commit, request.target), request.target.scope
        limits = request.limits or self.limits
        if scope and scope.operators is not None and "unsliceable()" in text:
            wider = scope.model_copy(update={"operators": None})
            return Observation(outcome="tool_error", message="operator left out", wider_scope=wider)
        if request.target.is_build and "when_built(all)" in text and "crash(all)" in text:
            return crash("elsewhere")
        if "slow(all)" in text and limits.seconds < 100:
            return STALL
        if "hungry(all)" in text and limits.memory < 16 << 30:
            return Observation(outcome="error", stage="infer", message="std::bad_alloc")
        return behave(text, model, request.attempt)

    def store(self, name: str = "model", operators=("Relu",), script=None) -> Repro:
        """A repro whose bytes nothing reads."""
        folder = self.repros.root / digest(name)
        folder.mkdir(parents=True, exist_ok=True)
        facts = Facts(
            ir_version=8, opsets={"": 15}, operators=operators, functions=(), nodes=1, script=script
        )
        (folder / MODEL_FILE).write_text(name)
        (folder / FACTS_FILE).write_text(Record(name=f"{name}.onnx", facts=facts).model_dump_json())
        return self.repros.get(folder.name)
