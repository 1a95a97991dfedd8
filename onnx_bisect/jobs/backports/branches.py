"""Which release lines are maintained, and which releases of ONNX Runtime embed them."""

from collections import defaultdict

from packaging.version import Version

from onnx_bisect.runtime.targets import runtime_releases
from onnx_bisect.workspace import Workspace


def maintained(workspace: Workspace) -> list[str]:
    """Newest first."""
    settings = workspace.settings
    if named := settings.branches.replace(",", " ").split():
        return named
    lines = list(workspace.history.release_branches())[::-1]
    embedded = embedding_runtimes(workspace)
    newest = lines[: settings.maintained_lines]
    return [line for line in lines if line in newest or line in embedded]


def embedding_runtimes(workspace: Workspace) -> dict[str, list[str]]:
    """ONNX's release lines, and the maintained releases of the runtime that embed each."""
    finals = (
        each for each in runtime_releases(workspace.wheels) if not Version(each).is_prerelease
    )
    newest_of_line = list({line_of(each): each for each in finals}.values())[::-1]
    found = defaultdict(list)
    for runtime in newest_of_line[: workspace.settings.maintained_runtimes]:
        if pin := workspace.pins.embedded_onnx(runtime):
            found[line_of(pin.onnx)].append(runtime)
    return found


def line_of(name: str) -> str:
    """1.17 for 1.17.0, v1.17.0 and rel-1.17.0."""
    return ".".join(name.removeprefix("rel-").removeprefix("v").split(".")[:2])
