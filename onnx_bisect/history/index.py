"""The user's package index: which versions exist, and their files."""

import contextlib
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import IO

import httpx
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version
from pydantic import TypeAdapter

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value, digest

LISTING_SECONDS = 3600
SIMPLE_JSON = "application/vnd.pypi.simple.v1+json"


class PackageFile(Value):
    name: str
    version: str
    url: str
    sha256: str | None
    uploaded: str | None

    @property
    def is_wheel(self) -> bool:
        return self.name.endswith(".whl")


LISTING = TypeAdapter(list[PackageFile])


class PackageIndex:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._listings: dict[str, list[PackageFile]] = {}

    @cached_property
    def url(self) -> str:
        return (self._settings.index_url or _pip_index() or "https://pypi.org/simple").rstrip("/")

    def files(self, package: str) -> list[PackageFile]:
        """The package's wheels and source archives, from a listing up to an hour old if online."""
        if package not in self._listings:
            path = self._listing_path(package)
            with lock_for(path):
                if not path.exists() or time.time() - path.stat().st_mtime > LISTING_SECONDS:
                    self._fetch(package, path)
                self._listings[package] = LISTING.validate_json(path.read_bytes())
        return self._listings[package]

    def versions(self, package: str) -> list[str]:
        return sorted({file.version for file in self.files(package)}, key=Version)

    def refresh(self, package: str) -> None:
        path = self._listing_path(package)
        with lock_for(path):
            self._fetch(package, path)
        self._listings.pop(package, None)

    @contextlib.contextmanager
    def download(self, file: PackageFile) -> Iterator[IO[bytes]]:
        """The file's bytes, checked against the index's hash, in a temporary file."""
        with tempfile.TemporaryFile() as content:
            try:
                with self._client.stream("GET", file.url) as response:
                    response.raise_for_status()
                    content.writelines(response.iter_bytes())
            except httpx.HTTPError as error:
                raise MachineError(f"Could not download {file.name}: {_why(error)}.") from error
            content.seek(0)
            if file.sha256 and hashlib.file_digest(content, "sha256").hexdigest() != file.sha256:
                raise MachineError(f"{file.name} does not match the index's hash. Try again.")
            content.seek(0)
            yield content

    @cached_property
    def _client(self) -> httpx.Client:
        index = httpx.URL(self.url)
        sign = httpx.BasicAuth(index.username, index.password)

        def authenticate(request: httpx.Request) -> httpx.Request:
            # Listings are stored without credentials; only the index's own host gets them.
            ours = index.userinfo and request.url.host == index.host
            return next(sign.auth_flow(request)) if ours else request

        return httpx.Client(auth=authenticate, follow_redirects=True, timeout=120)

    def _listing_path(self, package: str) -> Path:
        index = digest(self._settings.index_url or "")[:8]
        return self._settings.tools_dir / "index" / f"{package}-{index}.json"

    def _fetch(self, package: str, path: Path) -> None:
        page = httpx.URL(f"{self.url}/{package}/").copy_with(userinfo=b"")
        try:
            response = self._client.get(page, headers={"Accept": SIMPLE_JSON})
            missing = response.status_code == httpx.codes.NOT_FOUND
            entries = [] if missing else response.raise_for_status().json()["files"]
        except (httpx.HTTPError, ValueError, KeyError) as error:
            if path.exists():
                return
            raise MachineError(
                f"Could not list {package} at {page}: {_why(error)}. Check the network, or set "
                "ONNX_BISECT_INDEX_URL to an index that serves PEP 691 JSON."
            ) from error
        files = [
            PackageFile(
                name=entry["filename"],
                version=version,
                url=str(response.url.join(entry["url"])),
                sha256=entry["hashes"].get("sha256"),
                uploaded=entry.get("upload-time"),
            )
            for entry in entries
            if (version := _version_of(entry["filename"]))
        ]
        draft = path.with_suffix(".draft")
        draft.write_bytes(LISTING.dump_json(files))
        draft.replace(path)


def _version_of(filename: str) -> str | None:
    """The version of a source archive or Linux wheel; None for any other file."""
    with contextlib.suppress(ValueError):
        if filename.endswith(".tar.gz"):
            return str(parse_sdist_filename(filename)[1])
        if "linux" in filename:
            return str(parse_wheel_filename(filename)[1])
    return None


def _why(error: Exception) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"HTTP {error.response.status_code}"
    return str(error) or type(error).__name__


def _pip_index() -> str | None:
    """The index that the environment or pip's own configuration names."""
    if named := os.environ.get("PIP_INDEX_URL") or os.environ.get("UV_DEFAULT_INDEX"):
        return named
    base_python = Path(sys.executable).resolve()
    command = [str(base_python), "-m", "pip", "config", "get", "global.index-url"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
