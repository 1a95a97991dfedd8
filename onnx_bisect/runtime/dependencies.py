"""Fetches what ONNX Runtime needs and conda-forge does not give. No build has a network."""

import hashlib
import logging
import shutil
import subprocess
from pathlib import Path

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.lazy import httpx
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.recipe import RECIPE
from onnx_bisect.runtime.source import Dependency

log = logging.getLogger(__name__)

DEBIAN_SUITE = "trixie"
DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def debian_prefix(settings: Settings, package: str) -> Path | None:
    """Where this package of Debian's is unpacked. None leaves it to the runtime's own list."""
    if not shutil.which("apt-get") or not DEBIAN_KEYRING.exists():
        return None

    def fill(folder: Path) -> None:
        file = from_debian(settings, "deb", ["download", package], folder)
        subprocess.run(["dpkg-deb", "--extract", file, folder], check=True)

    try:
        return make_once(settings.tools_dir / package, fill) / "usr"
    except MachineError as error:
        log.warning("%s", error)
        return None


def from_debian(settings: Settings, kind: str, request: list[str], folder: Path) -> Path:
    """The one file that apt-get fetches into `folder`. The system's own lists are not touched."""
    with scratch_folder() as state:
        sources = Path(state, "sources.list")
        sources.write_text(
            f"{kind} [signed-by={DEBIAN_KEYRING}] {settings.debian_mirror} {DEBIAN_SUITE} main\n"
        )
        Path(state, "lists", "partial").mkdir(parents=True)
        options = {
            "Dir::Etc::SourceList": sources,
            "Dir::Etc::SourceParts": "/dev/null",
            "Dir::State::Lists": f"{state}/lists",
            "Dir::Cache": state,
        }
        apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in options.items())]
        for words in (["update", "--error-on=any"], request):
            done = subprocess.run(apt + words, cwd=folder, capture_output=True, text=True)
            if done.returncode:
                raise MachineError(
                    f"Could not fetch {request[-1]} from Debian: {done.stderr.strip()} "
                    "ONNX_BISECT_DEBIAN_MIRROR names the mirror."
                )
    return next(path for path in folder.iterdir() if path.is_file())


def fetch(settings: Settings, dependency: Dependency) -> Path:
    """The archive that the runtime's cmake/deps.txt names, checked against its hash there."""

    def fill(folder: Path) -> None:
        local = _local_copy(settings, dependency)
        content = local.read_bytes() if local else _download(settings, dependency)
        if (found := hashlib.sha1(content).hexdigest()) != dependency.sha1.lower():
            raise MachineError(
                f"{local or dependency.url} has the SHA-1 {found}, but cmake/deps.txt gives "
                f"{dependency.sha1} for {dependency.name}. {_cure(settings, dependency)}"
            )
        (folder / "archive").write_bytes(content)

    name = hashlib.sha1(dependency.sha1.encode()).hexdigest()
    return make_once(settings.tools_dir / "runtime-downloads" / name, fill) / "archive"


def _in_mirror(dependency: Dependency) -> str:
    """The layout is that of ONNX Runtime's own mirror: the URL without its scheme."""
    return dependency.url.rpartition("://")[2].lstrip("/")


def _local_copy(settings: Settings, dependency: Dependency) -> Path | None:
    places = [settings.runtime_mirror / _in_mirror(dependency)] if settings.runtime_mirror else []
    if (path := Path(dependency.url.removeprefix("file://"))).is_absolute():
        places.append(path)
    return next((place for place in places if place.is_file()), None)


def _download(settings: Settings, dependency: Dependency) -> bytes:
    needs = f"This ONNX Runtime needs {dependency.name} from {dependency.url}"
    cure = _cure(settings, dependency)
    if not dependency.url.startswith(("https://", "http://")):
        raise MachineError(f"{needs}, and there is no such file. {cure}")
    if not settings.runtime_downloads:
        raise MachineError(f"{needs}, and ONNX_BISECT_RUNTIME_DOWNLOADS is off. {cure}")
    from onnx_bisect.core.network import http_client

    log.info("Downloading %s", dependency.url)
    try:
        with http_client(follow_redirects=True, timeout=120) as client:
            return client.get(dependency.url).raise_for_status().content
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        why = str(error).partition("\n")[0]
        raise MachineError(f"{needs}, which could not be downloaded: {why}. {cure}") from error


def _cure(settings: Settings, dependency: Dependency) -> str:
    place = _in_mirror(dependency)
    if settings.runtime_mirror:
        cure = f"Put that archive at {settings.runtime_mirror / place}."
    else:
        cure = f"Set ONNX_BISECT_RUNTIME_MIRROR to a folder that has that archive as {place}."
    if dependency.name in RECIPE.libraries:
        cure += f" Or try our own copy: name {dependency.name} in ONNX_BISECT_RUNTIME_OURS."
    return cure
