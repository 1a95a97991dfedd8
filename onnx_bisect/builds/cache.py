"""What the cache holds, and keeping it under its cap. Repros and results are never evicted."""

import contextlib
import os
import shutil
import time
from pathlib import Path

from filelock import Timeout

from onnx_bisect.builds.installed import damage_in_packages
from onnx_bisect.builds.toolchain import LISTINGS
from onnx_bisect.core.folders import READY, damage_in, lock_for
from onnx_bisect.core.records import is_json
from onnx_bisect.core.scratch import sweep_scratch
from onnx_bisect.core.settings import Settings

# A build that was used this recently may be about to run in another process.
IN_USE_SECONDS = 600


def parts(settings: Settings) -> dict[str, Path]:
    tools = settings.tools_dir
    inside = [path for path in sorted(settings.home.glob("*/")) if path != tools]
    return {path.name: path for path in inside} | {"tools": tools}


def size_of(folder: Path, *, share: bool = False) -> int:
    """Bytes on disk; hard links count once. With `share`, only this folder's part of each."""
    sizes = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(FileNotFoundError):
                about = os.lstat(f"{parent}/{name}")
                sizes[about.st_ino] = about.st_blocks * 512 // (about.st_nlink if share else 1)
    return sum(sizes.values())


def trim(settings: Settings, cap: int | None = None, in_use: float = IN_USE_SECONDS) -> int:
    """Evict the builds that were used longest ago; ccache keeps the other half of the cap itself.

    Returns the bytes freed.
    """
    cap = settings.cache_size // 2 if cap is None else cap
    remove_leftovers(settings)
    builds = [path for path in settings.home.glob("builds/*/") if not path.name.startswith(".")]
    # Many packages link one native part.
    sizes = {build: size_of(build, share=True) for build in builds}
    freed, excess = 0, sum(sizes.values()) - cap
    for used, build in sorted((_last_use(build), build) for build in builds):
        if freed >= excess or used > time.time() - in_use:
            break
        with contextlib.suppress(Timeout), lock_for(build).acquire(timeout=0):
            (build / READY).unlink(missing_ok=True)
            shutil.rmtree(build, ignore_errors=True)
            freed += sizes[build]
    return freed


def remove_leftovers(settings: Settings) -> None:
    """Remove the scratch folders and half-made builds of killed processes, and conda's lists."""
    home, listings = settings.home, settings.tools_dir / "conda" / LISTINGS
    if listings.exists():
        with contextlib.suppress(Timeout, OSError), lock_for(listings).acquire(timeout=0):
            shutil.rmtree(listings, ignore_errors=True)
    for parent in (None, home / "repros", home / "builds", *home.glob("bump/*/")):
        sweep_scratch(parent)
    for build in home.glob("builds/[!.]*/"):
        if not (build / READY).exists():
            with contextlib.suppress(Timeout), lock_for(build).acquire(timeout=0):
                if not (build / READY).exists():
                    shutil.rmtree(build, ignore_errors=True)


def damaged_files(settings: Settings) -> list[Path]:
    """One damaged file of each cache folder that has any. Each is made again on its next use."""
    home, tools = settings.home, settings.tools_dir
    found = [
        *map(damage_in_packages, _finished(tools, "wheels/*", "dependencies/*")),
        *map(
            damage_in, _finished(tools, "conda/*", "probes/*", "runtime-*/*", "safeint", "lib*-dev")
        ),
        *map(damage_in, _finished(home, "builds/*", "messages/*", "results/*", "sketches/*")),
        *map(damage_in, _finished(home, "bump/*/*", "runtime/*/*")),
    ]
    lone = [*tools.glob("index/*.json"), *home.glob("bump/results/*.json")]
    return [path for path in found if path] + [file for file in lone if not is_json(file)]


def _finished(root: Path, *patterns: str) -> list[Path]:
    markers = (marker for each in patterns for marker in root.glob(f"{each}/{READY}"))
    return [marker.parent for marker in markers if marker.parent.suffix != ".git"]


def _last_use(build: Path) -> float:
    try:
        return (build / READY).stat().st_mtime
    except FileNotFoundError:
        # Abandoned half-way, so it goes first. If it is being built, its lock protects it.
        return 0
