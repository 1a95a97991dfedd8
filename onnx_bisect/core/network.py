"""HTTP clients that honour the usual proxy variables, in all the forms that curl takes."""

import ssl
from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.request import getproxies, proxy_bypass_environment  # type: ignore[attr-defined]

import httpx
from socksio import SOCKSError

PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")


class Routes(httpx.BaseTransport):
    """Sends each request directly or through its proxy.

    httpx's own reading of the variables raises on an IPv6 range, and takes no range for one.
    """

    def __init__(
        self, proxy: str | None = None, cert: str | None = None, insecure: Collection[str] = ()
    ) -> None:
        """`proxy` overrides the variables, `cert` adds authorities, `insecure` hosts need none."""
        self._proxy, self._cert, self._insecure = proxy, cert, insecure
        self._transports: dict[tuple[str | None, bool], httpx.HTTPTransport] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        is_checked = {url.host, url.netloc.decode()}.isdisjoint(self._insecure)
        route = (proxy_for(url, self._proxy), is_checked)
        if route not in self._transports:
            self._transports[route] = self._open(*route)
        try:
            return self._transports[route].handle_request(request)
        except SOCKSError as error:
            raise httpx.ProxyError(f"the SOCKS proxy failed ({error})") from error

    def close(self) -> None:
        for transport in self._transports.values():
            transport.close()

    def _open(self, proxy: str | None, is_checked: bool) -> httpx.HTTPTransport:
        try:
            authorities: ssl.SSLContext = httpx.create_ssl_context(verify=is_checked)
            if self._cert:
                authorities.load_verify_locations(self._cert)
        except OSError as error:
            named = self._cert or "SSL_CERT_FILE"
            raise httpx.ConnectError(f"the certificates in {named} are unreadable") from error
        try:
            return httpx.HTTPTransport(verify=authorities, proxy=proxy)
        except (ValueError, httpx.InvalidURL):
            # The URL is not shown, since it may hold a password.
            schemes = ", ".join(PROXY_SCHEMES)
            raise httpx.ProxyError(f"the proxy's URL must start with one of {schemes}") from None


def http_client(routes: Routes | None = None, **options: Any) -> httpx.Client:
    return httpx.Client(transport=routes or Routes(), **options)


def proxy_for(url: httpx.URL, preferred: str | None = None) -> str | None:
    proxies = getproxies()
    proxy = preferred or proxies.get(url.scheme) or proxies.get("all")
    exempt = proxies.get("no", "").replace(",", " ").split()
    if not proxy or any(_covers(entry, url) for entry in exempt):
        return None
    # Desktops write socks:// for version 5.
    return proxy.replace("socks://", "socks5://", 1) if "://" in proxy else f"http://{proxy}"


def _covers(entry: str, url: httpx.URL) -> bool:
    """Whether an entry of NO_PROXY, be it a name, an address or a range, covers the URL."""
    with suppress(ValueError):
        return ip_address(url.host) in ip_network(entry.strip("[]"), strict=False)
    name = entry.rpartition("://")[2].removeprefix("*.")
    return bool(proxy_bypass_environment(url.netloc.decode(), {"no": name}))
