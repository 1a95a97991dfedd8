import json
import os
import socket
import socketserver
import tarfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.network import http_client, proxy_for
from onnx_bisect.core.settings import Settings
from service.api.client import Client
from service.slack import webhook
from tests.support.servers import free_port


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("no_proxy", "exempt", "proxied"),
    [
        ("fd00::/8, 10.0.0.0/8", ["[fd00::1]", "10.1.2.3:81"], ["[fe80::1]", "11.0.0.1", "a.test"]),
        ("::1,[fd00::2],localhost", ["[::1]:81", "[fd00::2]", "localhost:81"], ["[::2]"]),
        (".a.test,*.b.test,c.test:81", ["x.a.test", "x.b.test", "c.test:81"], ["xa.test"]),
        ("a.test,*", ["b.test"], []),
    ],
)
def test_what_no_proxy_exempts(monkeypatch, no_proxy, exempt, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    routes = [proxy_for(httpx.URL(f"https://{host}/")) for host in exempt + proxied]
    assert routes == [None] * len(exempt) + ["http://proxy.test:3128"] * len(proxied)


@contextmanager
def socks_proxy_to(server):
    """Gives its address, and the requests that it has carried. All go to `server`."""
    carried = []

    class Onward(socketserver.BaseRequestHandler):
        def handle(self):
            for reply in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                self.request.recv(512)
                self.request.sendall(reply)
            carried.append(request := self.request.recv(1 << 16))
            with socket.create_connection(server.server_address) as onward:
                onward.sendall(request)
                self.request.sendall(onward.makefile("rb").read())

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Onward) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"127.0.0.1:{proxy.server_address[1]}", carried
        finally:
            proxy.shutdown()


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_request_goes_through_a_socks_proxy(index, monkeypatch, scheme):
    index.files["a"] = b"content"
    with socks_proxy_to(index) as (address, carried), http_client() as client:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{address}/")
        monkeypatch.setenv("NO_PROXY", "fd00::/8")
        assert client.get(f"{index.url}/a").content == b"content"
    assert carried[0].startswith(b"GET /simple/a ")


def test_tools_are_installed_through_a_socks_proxy(tmp_path, monkeypatch):
    about = {"name": "tool", "version": "1", "build": "0", "build_number": 0, "depends": []}
    paths = {"paths_version": 1, "paths": [{"_path": "bin/tool", "path_type": "hardlink"}]}
    (noarch := tmp_path / "channel/noarch").mkdir(parents=True)
    with tarfile.open(noarch / "tool-1-0.tar.bz2", "w:bz2") as archive:
        for name, value in {
            "info/index.json": about,
            "info/paths.json": paths,
            "bin/tool": 7,
        }.items():
            (file := tmp_path / "file").write_text(json.dumps(value))
            archive.add(file, name)
    (noarch / "repodata.json").write_text(json.dumps({"packages": {"tool-1-0.tar.bz2": about}}))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        channel = f"http://127.0.0.1:{server.server_port}/channel"
        toolchain = Toolchain(Settings(tools=tmp_path / "tools", conda_channel=channel))
        with socks_proxy_to(server) as (address, carried):
            monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
            prefix = toolchain.environment("tool", ["tool"])
        server.shutdown()
    assert (prefix / "bin/tool").read_text() == "7"
    assert any(each.startswith(b"GET /channel/noarch/tool-1-0.tar.bz2 ") for each in carried)
    assert "NO_PROXY" not in os.environ


def test_submit_and_slack_take_an_ipv6_range_and_a_socks_proxy(slack, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{free_port()}")
    monkeypatch.setenv("NO_PROXY", "fd00::/8")
    assert webhook.post(slack.url, {"text": "proxied"}).outcome == "later"
    monkeypatch.setenv("NO_PROXY", "fd00::/8,127.0.0.0/8")
    assert webhook.post(slack.url, {"text": "direct"}).outcome == "sent"
    slack.refusals.append((200, '{"id": 7}', {}))
    assert Client(slack.url).submit("warm", None, None, {}) == {"id": 7}
    assert slack.messages == [{"text": "direct"}]


def test_an_unusable_proxy_is_an_http_error_that_shows_no_password(index, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks4://me:secret@127.0.0.1:{index.server_port}")
    with pytest.raises(httpx.HTTPError, match="must start with") as error, http_client() as client:
        client.get(index.url)
    assert "secret" not in str(error.value)
