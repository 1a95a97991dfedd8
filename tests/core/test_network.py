import os
import socket
import socketserver
import threading

import httpx
import pytest

from onnx_bisect.core.network import http_client, proxy_for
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


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_request_goes_through_a_socks_proxy(index, monkeypatch, scheme):
    carried = []

    class ToTheIndex(socketserver.BaseRequestHandler):
        def handle(self):
            for reply in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                self.request.recv(512)
                self.request.sendall(reply)
            carried.append(self.request.recv(1 << 16))
            with socket.create_connection(index.server_address) as onward:
                onward.sendall(carried[0])
                self.request.sendall(onward.makefile("rb").read())

    index.files["a"] = b"content"
    with socketserver.TCPServer(("127.0.0.1", 0), ToTheIndex) as proxy, http_client() as client:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{proxy.server_address[1]}/")
        monkeypatch.setenv("NO_PROXY", "fd00::/8")
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        assert client.get(f"{index.url}/a").content == b"content"
    assert carried[0].startswith(b"GET /simple/a ")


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
