"""Which caches of compiled objects a build may read, and which it may write."""

from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.core.folders import make_once
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest


@dataclass(frozen=True)
class ObjectCaches:
    # ccache's variables, and the folders that the sandbox mounts for them.
    env: dict[str, str]
    write: tuple[Path, ...] = ()
    read: tuple[Path, ...] = ()


def object_caches(settings: Settings, proposal: str | None) -> ObjectCaches:
    """A pull request or working tree reads the common caches, and writes only to one of its own."""
    local = settings.home / "ccache"
    remote = settings.ccache_remote
    shared = [Path(remote.removeprefix("file:"))] if remote else []

    def env(folder: Path, *others: str) -> dict[str, str]:
        size = f"{settings.cache_size // 2 // 1024}Ki"
        more = {"CCACHE_REMOTE_STORAGE": " ".join(others)} if others else {}
        return {"CCACHE_DIR": str(folder), "CCACHE_MAXSIZE": size, **more}

    if proposal is None:
        return ObjectCaches(env(local, *(f"file:{each}" for each in shared)), (local, *shared))
    # It lies among the builds, so that it is evicted as they are.
    own = make_once(settings.home / "builds" / f"objects-{digest(proposal)}", lambda _: None)
    readable = {each: f"file:{each}|read-only" for each in shared}
    # The host's ccache may be too old to read one local cache from another.
    if settings.toolchain == "conda":
        readable = {local: f"{local.as_uri()}|read-only|layout=local", **readable}
    readable = {folder: entry for folder, entry in readable.items() if folder.is_dir()}
    return ObjectCaches(env(own, *readable.values()), (own,), tuple(readable))
