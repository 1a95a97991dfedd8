"""The places that the manual names and a reader has. The tests make their own of each."""

from collections.abc import Callable
from pathlib import Path

import pytest

from tests.support.packages import sources
from tests.support.servers import free_port

RELEASES_IN_THE_CLONE = ("1.13.0", "1.13.1", "1.14.0")


def stand_ins(request: pytest.FixtureRequest, folder: Path) -> dict[str, Callable[[], object]]:
    """Each is made when a command first names it."""
    fixture = request.getfixturevalue
    return {
        "8000": free_port,
        "postgresql://bisect:PASSWORD@db.example/bisect": lambda: fixture(
            "postgres"
        ).new_database(),
        "redis://queue.example:6379/0": lambda: fixture("redis").url,
        "https://hooks.slack.com/services/YOUR/WEBHOOK": lambda: fixture("slack").url,
        "/mnt/shared": lambda: folder / "shared",
        "~/src/onnxruntime": lambda: fixture("source"),
        "~/src/onnx": lambda: _clone(fixture("repo")),
        "DATA": lambda: fixture("shared"),
    }


def _clone(repo) -> Path:
    """A commit and a tag for each of a few releases, with that release's sources."""
    tree = {}
    for release in RELEASES_IN_THE_CLONE:
        removed, tree = dict.fromkeys(tree), sources(release)
        repo.point(f"refs/tags/v{release}", repo.commit(removed | tree, f"ONNX {release}"))
    repo.save()
    repo.git("reset", "--quiet", "--hard")
    return repo.path
