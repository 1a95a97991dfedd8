"""Install conda packages into a prefix, with rattler."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import httpx
import rattler
from rattler.networking import Client, MirrorMiddleware

from onnx_bisect.core.network import proxy_for
from onnx_bisect.core.relay import relayed


def install(channel: str, specs: Sequence[str], prefix: Path, cache: Path) -> None:
    async def solve_and_link(client: Client | None) -> None:
        records = await rattler.solve(
            [channel],
            specs,
            gateway=rattler.Gateway(cache_dir=cache / "repodata", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records, prefix, cache_dir=cache / "packages", show_progress=False, client=client
        )

    with _client_for(rattler.Channel(channel).base_url) as client:
        asyncio.run(solve_and_link(client))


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
