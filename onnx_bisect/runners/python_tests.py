"""One run of ONNX's own Python tests, from any commit, on any importable ONNX."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from onnx_bisect.builds.extras import Unsolvable, extra_packages
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import Value
from onnx_bisect.history.python_tests import SUITE_FILE, suite_files
from onnx_bisect.runners.bench import Bench
from onnx_bisect.sandbox.reading import LAST_WORDS, observe
from onnx_bisect.sandbox.sandbox import Sandbox

# What the tests of any release import, but for ONNX Runtime and PyTorch.
REQUIREMENTS = ("pytest", "parameterized", "ml-dtypes!=0.7.0", "packaging", "pillow")
MAX_RESULT_BYTES = 64 << 20


class Vocabulary(Value):
    """What one ONNX knows."""

    # The newest opset of each domain.
    opsets: dict[str, int]
    # Each version of each operator, as `Relu-14`.
    operators: tuple[str, ...] = ()
    types: tuple[str, ...]
    numpy: str = ""

    def beyond(self, older: "Vocabulary") -> tuple[str, ...]:
        """The operators and types that only this one has."""
        return tuple(sorted({*self.operators, *self.types} - {*older.operators, *older.types}))


class Selection(Value):
    """Which tests to run: by default, the commit's whole suite."""

    commit: str
    # A change to the suite's files.
    patch: str = ""
    # For each file, its tests as `Class.test_name`. These run even where the rest of their file
    # does not load; see build_scripts/pytest_probe/loading.py.
    functions: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    # Or else pytest's ids of single cases, and whole files.
    cases: tuple[str, ...] = ()
    # An older ONNX: its newest opset is the default, and each case lists what that one lacks.
    older: Vocabulary | None = None
    # A commit, whose numpy and protobuf replace those of the target.
    dependencies: str | None = None


class Case(Value):
    """How one case of a test ended. A file that does not load is a case too, with no function."""

    id: str
    function: str
    outcome: Literal["passed", "failed", "crashed", "hung", "skipped"]
    signal: str | None = None
    message: str = ""
    # It asks for a name or a signature that this ONNX does not have.
    lacks_api: bool = False
    raised_by_onnx: bool = False
    # It failed at a place where it expects an error, or a warning.
    expected: Literal["error", "warning"] | None = None
    # With `Selection.older`: the operators and types, and the opsets, that only this ONNX has.
    newer: tuple[str, ...] = ()
    newer_opsets: tuple[str, ...] = ()

    @property
    def file(self) -> str:
        return self.id.partition("::")[0]

    @property
    def fails(self) -> bool:
        return self.outcome not in ("passed", "skipped")


class Results(Value):
    vocabulary: Vocabulary
    # Of a whole suite, only those that fail.
    cases: tuple[Case, ...]
    passed: int


def why_not_run(sandbox: Sandbox) -> str | None:
    if sandbox.bwrap:
        return None
    return (
        f"A commit's tests are someone's code, so they run only in the sandbox. {sandbox.refusal}"
    )


def run_python_tests(bench: Bench, request: RunRequest, package: Wheel) -> Observation:
    """The option `tests` is a Selection, and the answer is Results."""
    chosen = Selection.model_validate_json(request.options["tests"])
    if chosen.dependencies:
        python, dependencies = bench.packages.dependencies(chosen.dependencies)
        if python != package.python:
            return Observation(outcome="not_applicable", message="Those need another Python.")
        package = replace(package, dependencies=dependencies)
    try:
        extras = extra_packages(bench.wheels, bench.sandbox, package, REQUIREMENTS)
    except Unsolvable as why:
        message = f"The tests' packages cannot be installed here. {why}"
        return Observation(outcome="not_applicable", stage="install", message=message)
    sites = [extras] if extras else []

    with scratch_folder() as folder:
        root, results = folder.resolve() / "tree", folder.resolve() / "results"
        files = _write_suite(bench, chosen, root)
        task = chosen.model_dump(include={"functions", "cases", "older"}) | {
            "files": files,
            "root": str(root),
            "onnx": str(package.folder),
            "seconds": bench.sandbox.run_limits.seconds,
        }
        results.mkdir()
        (results / "task.json").write_text(json.dumps(task))
        env = package.env(*sites, BUILD_SCRIPTS.parent) | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        finished = bench.sandbox.run(
            [package.python, "-S", "-m", "build_scripts.pytest_probe"],
            cwd=results,
            read=[*package.read, *sites],
            write=[folder.resolve()],
            env=env,
            limits=replace(bench.sandbox.run_limits, seconds=bench.settings.build_seconds),
        )
        seen = observe(finished, bench.sandbox)
        if seen.outcome != "ok":
            return seen
        try:
            found = _read(results, chosen, (root, package.folder))
        except (OSError, ValidationError):
            return Observation(outcome="tool_error", message="The tests spoilt their results.")
    return Observation(
        outcome="ok", seconds=seen.seconds, answer=found.model_dump(exclude_defaults=True)
    )


def _write_suite(bench: Bench, chosen: Selection, root: Path) -> list[str]:
    """Returns the files to collect tests from."""
    history = bench.history
    try:
        history.resolve(chosen.commit)
    except BadInput:
        history.refresh()  # The machine that planned this has fetched since this one did.
    tree = history.trees.patched(history.revision(chosen.commit), chosen.patch)
    for path, blob in history.trees.inputs(tree, SUITE_FILE).items():
        # With it, pytest would put the folder `onnx` on the path, and not the tests' own.
        if path != "onnx/test/__init__.py":
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(history.trees.read(blob))
    named = {*chosen.functions, *(each.partition("::")[0] for each in chosen.cases)}
    return [each for each in suite_files(history.trees, tree) if each in named or not named]


def _read(results: Path, chosen: Selection, folders: tuple[Path, ...]) -> Results:
    text = _written(results / "cases")
    for folder in folders:
        text = text.replace(f"{folder}/", "")
    cases = [_with_last_words(Case.model_validate_json(line)) for line in text.split("\n")[:-1]]
    is_whole = not chosen.functions and not chosen.cases
    return Results(
        vocabulary=Vocabulary.model_validate_json(_written(results / "vocabulary.json")),
        cases=tuple(each for each in cases if each.fails or not is_whole),
        passed=sum(each.outcome == "passed" for each in cases),
    )


def _written(file: Path) -> str:
    """The tests could have put anything there, and a link could lead anywhere."""
    if file.resolve() != file or not file.is_file():
        raise FileNotFoundError(file)
    with file.open(encoding="utf-8", errors="replace") as content:
        return content.read(MAX_RESULT_BYTES)


def _with_last_words(case: Case) -> Case:
    if case.outcome != "crashed":
        return case
    words = LAST_WORDS.search(case.message)
    return case.model_copy(update={"message": words[0] if words else ""})
