"""Install conda packages into a prefix, with rattler."""

import asyncio
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import httpx
import rattler
from rattler.networking import Client, MirrorMiddleware

from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.network import proxy_for
from onnx_bisect.core.relay import relayed


def install(
    channel: str, specs: Sequence[str], prefix: Path, listings: Path, without: Sequence[str] = ()
) -> None:
    """`without` are the starts of the names of dependencies to leave out."""

    async def solve_and_link(client: Client | None) -> None:
        with lock_for(listings):
            records = await rattler.solve(
                [channel],
                specs,
                gateway=rattler.Gateway(cache_dir=listings, client=client),
                virtual_packages=rattler.VirtualPackage.detect(),
            )
        needed = [each for each in records if not each.name.normalized.startswith(tuple(without))]
        await rattler.install(
            needed, prefix, cache_dir=unpacked, show_progress=False, client=client
        )

    # A kept cache would hold on to every file that is later removed from the prefix.
    unpacked = prefix / ".packages"
    with _client_for(rattler.Channel(channel).base_url) as client:
        asyncio.run(solve_and_link(client))
    shutil.rmtree(unpacked, ignore_errors=True)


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
