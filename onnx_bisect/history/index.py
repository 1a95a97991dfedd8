"""The user's package index: which versions exist, and their files."""

from __future__ import annotations

import contextlib
import hashlib
import logging
import math
import re
import tempfile
import time
from collections.abc import Iterator
from functools import cached_property
from html.parser import HTMLParser
from pathlib import Path
from typing import IO, Any
from urllib.parse import parse_qsl, unquote, urlsplit

from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version
from pydantic import TypeAdapter

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.lazy import httpx
from onnx_bisect.core.records import read_cached, write_record
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value, digest
from onnx_bisect.history.installers import IndexAccess, index_access

log = logging.getLogger(__name__)

PYPI = "https://pypi.org/simple"
LISTING_SECONDS = 3600
# A package that the index lacks is asked for again sooner, and so is an index that failed.
RETRY_SECONDS = 300
ANSWER_SECONDS = 120
# Where an older listing can serve, the index is not worth a long wait.
IMPATIENT_SECONDS = 5
# Mirrors often lack these, and ONNX's releases can be searched without them.
OPTIONAL = ("onnx-weekly", "onnxruntime")
CURE = "Check the network, or set ONNX_BISECT_INDEX_URL to another index."
NO_URL = (
    "The package index, as ONNX_BISECT_INDEX_URL, pip or uv names it, is not an http or https URL. "
    "Set ONNX_BISECT_INDEX_URL to one."
)
USER = re.compile(r"(?<=://)[^/]*@")
ACCEPTED = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"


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
        url = (self._settings.index_url or self.access.url or PYPI).strip().rstrip("/")
        if not url.lower().startswith(("http://", "https://")):
            raise BadInput(NO_URL)
        return url

    @cached_property
    def _base(self) -> httpx.URL:
        try:
            return httpx.URL(self.url)
        except httpx.InvalidURL:
            raise BadInput(NO_URL) from None

    @cached_property
    def access(self) -> IndexAccess:
        return index_access()

    def files(self, package: str) -> list[PackageFile]:
        """The package's wheels and source archives, from a listing up to an hour old if online."""
        if package not in self._listings:
            path = self._listing_path(package)
            with lock_for(path):
                kept = read_cached(path, LISTING.validate_json)
                if not kept and package not in OPTIONAL:
                    kept = None
                if kept is None or self._is_due(path, kept):
                    kept = self._renew(package, kept, IMPATIENT_SECONDS)
                if not kept and package not in OPTIONAL:
                    path.unlink()
                    raise MachineError(f"{self._page(package)} lists no files for Linux. {CURE}")
            self._listings[package] = kept
        return self._listings[package]

    def versions(self, package: str) -> list[str]:
        return sorted({file.version for file in self.files(package)}, key=Version)

    def refresh(self, package: str) -> None:
        path = self._listing_path(package)
        with lock_for(path):
            self._renew(package, read_cached(path, LISTING.validate_json), ANSWER_SECONDS)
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
        from onnx_bisect.core.network import Routes, http_client

        index = self._base
        sign = httpx.BasicAuth(index.username, index.password)

        def authenticate(request: httpx.Request) -> httpx.Request:
            # Listings are stored without credentials; only the index's own host gets them.
            ours = index.userinfo and request.url.host == index.host
            return next(sign.auth_flow(request)) if ours else request

        routes = Routes(self.access.proxy, self.access.cert, self.access.insecure)
        return http_client(routes, auth=authenticate, follow_redirects=True, timeout=ANSWER_SECONDS)

    def _listing_path(self, package: str) -> Path:
        configured = "" if self.url == PYPI else USER.sub("", f"{self.url}//", count=1)
        index = digest(self._settings.index_url or configured)[:8]
        return self._settings.tools_dir / "index" / f"{package}-{index}.json"

    def _is_due(self, path: Path, kept: list[PackageFile]) -> bool:
        is_old = _age(path) > (LISTING_SECONDS if kept else RETRY_SECONDS)
        return is_old and _age(self._failure_mark) > RETRY_SECONDS

    @property
    def _failure_mark(self) -> Path:
        """Its time is when the index last failed, so that only one run in a while waits for it."""
        return self._listing_path("failed").with_suffix("")

    def _page(self, package: str) -> httpx.URL:
        return httpx.URL(f"{self._base}/{package}/").copy_with(userinfo=b"")

    def _renew(
        self, package: str, kept: list[PackageFile] | None, seconds: float
    ) -> list[PackageFile]:
        """Fetch a listing. The `kept` one serves after `seconds`, or if the new one is empty."""
        page = self._page(package)
        try:
            files = self._fetch(page, ANSWER_SECONDS if kept is None else seconds)
        except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
            why = _why(error)
            if kept is None:
                raise MachineError(f"Could not list {package} at {page}: {why}. {CURE}") from error
            self._failure_mark.touch()
        else:
            if files or not kept:
                write_record(self._listing_path(package), LISTING.dump_json(files))
                return files
            why = "it has no such package"
        log.warning("Could not list %s at %s (%s). An older listing is used.", package, page, why)
        return kept

    def _fetch(self, page: httpx.URL, seconds: float) -> list[PackageFile]:
        response = self._client.get(page, headers={"Accept": ACCEPTED}, timeout=seconds)
        missing = response.status_code == httpx.codes.NOT_FOUND
        entries = [] if missing else _entries(response.raise_for_status())
        return [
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


class _Links(HTMLParser):
    """The files on a page of an index that serves only HTML, in the form that JSON gives them."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.entries: list[dict[str, Any]] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and (link := dict(attrs).get("href")):
            url, _, digests = link.partition("#")
            name = unquote(urlsplit(url).path.rpartition("/")[2])
            self.entries.append({"filename": name, "url": url, "hashes": dict(parse_qsl(digests))})


def _entries(page: httpx.Response) -> list[dict[str, Any]]:
    is_html = "html" in page.headers.get("Content-Type", "")
    return _Links(page.text).entries if is_html else list(page.json()["files"])


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime if path.exists() else math.inf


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
    if isinstance(error, httpx.TimeoutException):
        return "it did not answer"
    return str(error) or type(error).__name__
