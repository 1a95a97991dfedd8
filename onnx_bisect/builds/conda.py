"""Install conda packages into a prefix, with rattler."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import rattler
from rattler.networking import Client, MirrorMiddleware

from onnx_bisect.core.network import proxy_for
from onnx_bisect.core.relay import relayed

# Locales, manuals and test suites: 140 MB of the compiler's prefix, and 20 MB of a Python's.
NEVER_READ = (
    *("*/sysroot/usr/lib64/locale", "*/sysroot/usr/lib64/gconv", "*/sysroot/usr/share"),
    *("share/man", "share/doc", "share/info", "share/locale", "share/terminfo"),
    *("lib/python3.*/idlelib", "lib/python3.*/test"),
)


def install(
    channel: str, specs: Sequence[str], prefix: Path, cache: Path, without: Sequence[str] = ()
) -> None:
    """`without` are the starts of the names of dependencies to leave out."""

    async def solve_and_link(client: Client | None) -> None:
        records = await rattler.solve(
            [channel],
            specs,
            gateway=rattler.Gateway(cache_dir=cache / "repodata", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        needed = [each for each in records if not each.name.normalized.startswith(tuple(without))]
        await rattler.install(
            needed, prefix, cache_dir=cache / "packages", show_progress=False, client=client
        )

    with _client_for(rattler.Channel(channel).base_url) as client:
        asyncio.run(solve_and_link(client))
    _empty_unread(prefix)


def _empty_unread(prefix: Path) -> None:
    """Each file is linked to one in rattler's cache, so removing it would free nothing."""
    for file in (each for pattern in NEVER_READ for each in prefix.glob(f"{pattern}/**/*")):
        if file.is_file() and not file.is_symlink():
            with suppress(PermissionError):
                os.truncate(file, 0)


@contextmanager
def _client_for(url: str) -> Iterator[Client | None]:
    """None for rattler's own client, which takes every proxy but SOCKS."""
    if not (url.startswith("http") and (proxy_for(httpx.URL(url)) or "").startswith("socks")):
        yield None
        return
    with relayed(url) as mirror:
        # A client reads the variable when it is made, and has no other way to be told.
        before = os.environ.get("NO_PROXY")
        os.environ["NO_PROXY"] = ",".join(filter(None, [before, httpx.URL(mirror).host]))
        try:
            client = Client([MirrorMiddleware({url: [mirror]})])
        finally:
            if before is None:
                del os.environ["NO_PROXY"]
            else:
                os.environ["NO_PROXY"] = before
        yield client
