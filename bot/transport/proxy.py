"""HTTPS_PROXY, HTTP_PROXY and NO_PROXY, for every connection to Discord. None is used until `use` is called.

aiohttp's `trust_env` would read them again on a thread for each request, and add a login from .netrc.
"""

import base64
import urllib.request
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes

import aiohttp
from aiohttp.connector import Connection
from yarl import URL

LOGIN_REQUIRED = 407
_addresses: dict[str, str] = {}


class ProxyError(aiohttp.ClientConnectionError):
    """Says what is wrong with the proxy. It never holds its user name or password."""


class Proxy(NamedTuple):
    setting: str
    url: URL
    """Without the login, which is in `headers`, so no error of aiohttp's can show it."""
    headers: dict[str, str]

    def __str__(self) -> str:
        return f"The proxy in {self.setting} ({self.url.host}:{self.url.port})"

    def refusal(self, host: str | None, status: int) -> str:
        if status != LOGIN_REQUIRED:
            return f"{self} would not connect to {host} (HTTP {status}). Check that it allows that host."
        if self.headers:
            return f"{self} rejected the user name or password (HTTP {status})."
        return f"{self} wants a login (HTTP {status}). Write it as http://user:password@host:port."


def use(addresses: Mapping[str, str]) -> None:
    """The keys are urllib's: "https", "http" and "no"."""
    _addresses.clear()
    _addresses.update({key: address for key, address in addresses.items() if address})
    _choose.cache_clear()


def for_url(url: URL) -> Proxy | None:
    return _choose(url.scheme, url.host, url.port) if _addresses else None


@lru_cache(maxsize=64)
def _choose(scheme: str, host: str | None, port: int | None) -> Proxy | None:
    kind = "https" if scheme in ("https", "wss") else "http"
    exempt = {"no": _addresses.get("no", "").replace("*.", ".")}
    if kind not in _addresses or urllib.request.proxy_bypass_environment(f"{host}:{port}", exempt):  # type: ignore[attr-defined]
        return None
    return _parse(f"{kind.upper()}_PROXY", _addresses[kind])


def _parse(setting: str, address: str) -> Proxy:
    """The login is cut off first, since passwords are pasted with a bare @, / or # in them."""
    scheme, _, rest = address.partition("://") if "://" in address else ("http", "", address)
    login, _, place = rest.rpartition("@")
    if scheme.lower().startswith("socks"):
        raise ProxyError(f"{setting} names a SOCKS proxy, which Pepita cannot use. Give it an HTTP proxy.")
    try:
        url = URL(f"{scheme}://{place}").origin()
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise ProxyError(f"{setting} is not a proxy's address. Write it as http://host:port.")
    user, _, password = login.partition(":")
    encoded = base64.b64encode(unquote_to_bytes(f"{user}:{password}")).decode()
    return Proxy(setting, url, {"Proxy-Authorization": f"Basic {encoded}"} if login else {})


class Connector(aiohttp.TCPConnector):
    """Chooses the proxy for each hostname, as NO_PROXY may name the API and not the gateway."""

    def __init__(self) -> None:
        super().__init__(limit=0)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if not (proxy := for_url(req.url)):
            return await super().connect(req, *args, **kwargs)
        req.update_proxy(proxy.url, None, proxy.headers)  # These headers go with a CONNECT.
        if not req.is_ssl():
            req.headers.update(proxy.headers)
        try:
            return await super().connect(req, *args, **kwargs)
        except aiohttp.ClientHttpProxyError as error:
            raise ProxyError(proxy.refusal(req.url.host, error.status)) from None
        except aiohttp.ClientConnectorCertificateError:
            raise
        except aiohttp.ClientSSLError as error:
            if (error.host, error.port) != (proxy.url.raw_host, proxy.url.port):
                raise
            raise ProxyError(f"{proxy} does not speak TLS. Begin its address with http://.") from None
        except (aiohttp.ClientProxyConnectionError, aiohttp.ClientConnectorDNSError):
            raise ProxyError(
                f"{proxy} cannot be reached. Check its address, and that it is running."
            ) from None
        except (aiohttp.ClientError, OSError):
            raise ProxyError(
                f"{proxy} dropped the connection to {req.url.host}. Check that it is an HTTP proxy."
            ) from None
