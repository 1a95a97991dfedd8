"""What ONNX Runtime needs and conda-forge does not have."""

import hashlib
import logging
import shutil
import subprocess
from pathlib import Path

import httpx

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.network import http_client
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.source import Dependency

log = logging.getLogger(__name__)

DEBIAN_SUITE = "trixie"
DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def safeint(settings: Settings) -> Path | None:
    """The folder of SafeInt.hpp, from Debian. None leaves it to the runtime's own list."""
    if not shutil.which("apt-get") or not DEBIAN_KEYRING.exists():
        return None

    def fill(folder: Path) -> None:
        package = from_debian(settings, "deb", ["download", "libsafeint-dev"], folder)
        subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)

    try:
        return make_once(settings.tools_dir / "safeint", fill) / "usr/include/safeint"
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


def download(settings: Settings, dependency: Dependency) -> Path:
    """The archive that the runtime's cmake/deps.txt names, checked against its hash there."""

    def fill(folder: Path) -> None:
        if not settings.runtime_downloads:
            raise MachineError(
                f"This ONNX Runtime needs {dependency.name} from {dependency.url}, and "
                "ONNX_BISECT_RUNTIME_DOWNLOADS is off."
            )
        log.info("Downloading %s", dependency.url)
        try:
            with http_client(follow_redirects=True, timeout=120) as client:
                content = client.get(dependency.url).raise_for_status().content
        except httpx.HTTPError as error:
            raise MachineError(
                f"This ONNX Runtime needs {dependency.name} from {dependency.url}, which could "
                f"not be downloaded: {error}"
            ) from error
        if hashlib.sha1(content).hexdigest() != dependency.sha1.lower():
            raise MachineError(f"{dependency.url} does not match its hash in cmake/deps.txt.")
        (folder / "archive").write_bytes(content)

    name = hashlib.sha1(dependency.sha1.encode()).hexdigest()
    return make_once(settings.tools_dir / "runtime-downloads" / name, fill) / "archive"
