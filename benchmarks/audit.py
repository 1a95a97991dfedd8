"""A listing audit of one release line, against one run of ONNX's own Python tests.

python -m benchmarks.audit [LINE UNTIL]
"""

import resource
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import Cost, ours
from onnx_bisect.builds.extras import extra_packages
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.python_tests import SUITE_FILE
from onnx_bisect.runners.python_tests import REQUIREMENTS
from onnx_bisect.workspace import Workspace

MOST = 2
TESTS_PASSED, TESTS_FAILED = 0, 1


def audit(home: Path, line: str, until: str) -> Cost:
    asked = ("--branch", line, "--until", until, "--list-only", "--repo", "published", "--json")
    return ours(home, "audit", *asked)


def plain_pytest(folder: Path, release: str) -> tuple[float, str]:
    """The CPU time of a release's suite on its wheel, and pytest's last line.

    It runs in the sandbox, since some of those tests would download models.
    """
    workspace = Workspace(Settings(home=folder / "home", repo="published"))
    history, sandbox = workspace.history, workspace.sandbox
    wheel = workspace.wheels.get("onnx", release, whole=True)
    extras = extra_packages(workspace.wheels, sandbox, wheel, REQUIREMENTS)
    assert extras and sandbox.bwrap
    for path, blob in history.trees.inputs(history.revision(release), SUITE_FILE).items():
        file = folder / "suite" / path.removeprefix("onnx/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(history.trees.read(blob))
    (folder / "suite/test/__init__.py").unlink(missing_ok=True)
    before = children_cpu()
    finished = sandbox.run(
        [wheel.python, "-S", "-m", "pytest", "-q", "--tb=no", "--continue-on-collection-errors"],
        cwd=folder / "suite",
        read=[*wheel.read, extras],
        write=[folder],
        env=wheel.env(extras),
        limits=sandbox.build_limits,
    )
    if finished.status not in (TESTS_PASSED, TESTS_FAILED):
        sys.exit(f"ONNX's tests did not run to their end:\n{finished.output[-3000:]}")
    return children_cpu() - before, finished.output.splitlines()[-1]


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(folder: Path, line: str = "1.17", until: str = "1.18.0") -> None:
    # Sources and wheels are fetched beforehand, for both sides.
    audit(folder / "fetching", line, until)
    cost = audit(folder / "home", line, until)
    if not cost.report["missing"]:
        sys.exit(f"The audit found nothing: {cost.report['headline']}")
    print(f"{'audit':12} {cost}  {cost.report['headline']}", flush=True)
    baseline, summary = plain_pytest(folder, cost.report["label"])
    print(f"{'pytest':12} {baseline:7.1f} CPU-s  {summary}")
    print(f"The audit takes {cost.cpu / baseline:.2f} times the CPU of the suite.")
    if cost.cpu > MOST * baseline:
        sys.exit(f"It should take at most {MOST} times.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch).resolve(), *sys.argv[1:])
