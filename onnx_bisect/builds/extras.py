"""The further packages that a script needs. Only wheels, so installing runs none of them."""

import re
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from onnx_bisect.builds.installed import damage_in_packages
from onnx_bisect.builds.wheels import UvFailed, Wheel, Wheels
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import digest
from onnx_bisect.core.versions import RULES
from onnx_bisect.sandbox.sandbox import Sandbox

PINS_FILE = "pins.txt"
UNSOLVABLE = re.compile(r"No solution found|URL dependenc")


class Unsolvable(Exception):
    """The index has no wheels that meet the requirements beside this ONNX."""


def extra_packages(
    wheels: Wheels, sandbox: Sandbox, package: Wheel, requirements: Sequence[str]
) -> Path | None:
    """A folder of what `requirements` need beyond the dependencies of `package`, if anything."""
    python = package.python
    present = {
        str(canonicalize_name(each.name)): each.version
        for each in distributions(path=[str(package.dependencies)])
    }

    def solve(folder: Path) -> None:
        needed = set(_solve(wheels, python, requirements, present))
        missing = needed - {f"{name}=={version}" for name, version in present.items()}
        (folder / PINS_FILE).write_text("\n".join(sorted(missing)))

    def install(folder: Path) -> None:
        wheels.install(folder, python, pins, "--no-deps")
        # Runs are read-only and could not keep bytecode. Compiling it imports nothing.
        compiling = ["-I", "-S", "-m", "compileall", "-qq", "-x", "/tests?/", str(folder)]
        sandbox.run([python, *compiling], cwd=folder, read=[python.parent.parent], write=[folder])

    installed = package.dependencies.parent
    asked = digest(package.dependencies.name, *requirements)
    solved = make_once(installed.with_name("solved") / asked, solve)
    if not (pins := (solved / PINS_FILE).read_text().split()):
        return None
    return make_once(installed / digest(str(python), *pins), install, damage_in_packages)


def _solve(
    wheels: Wheels, python: Path, requirements: Sequence[str], present: dict[str, str]
) -> list[str]:
    """ONNX keeps its numpy and protobuf, unless the script itself asks for others."""
    replaced = {
        name
        for each in map(Requirement, requirements)
        if (name := canonicalize_name(each.name)) in present and present[name] not in each.specifier
    }
    lists = {
        "wanted": requirements,
        "kept": [f"{name}=={version}" for name, version in present.items() if name not in replaced],
        "provided": [f"{name}; sys_platform == 'none'" for name in RULES["provided"]],
    }
    with scratch_folder() as scratch:
        wanted, kept, provided = files = [scratch / f"{each}.txt" for each in lists]
        for file, lines in zip(files, lists.values(), strict=True):
            file.write_text("\n".join(lines))
        options = [
            "--no-header",
            "--no-annotate",
            f"--constraints={kept}",
            f"--overrides={provided}",
        ]
        try:
            wheels.uv("compile", python, wanted, "-o", solved := scratch / "solved.txt", *options)
            return solved.read_text().split()
        except UvFailed as failure:
            if not UNSOLVABLE.search(failure.said):
                raise
            why = " ".join(re.sub(r"[^ -~]", " ", failure.said).split()).partition("hint:")[0]
            raise Unsolvable(why.removeprefix("error: ").strip()[:600]) from failure
