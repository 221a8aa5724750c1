"""Whose request it is: the address by which guesses and new games are counted."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import current_app, request

_FORWARDING = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via")
_PRIVATE = "10.0.0.0/8,100.64.0.0/10,127.0.0.0/8,172.16.0.0/12,192.168.0.0/16,::1,fc00::/7"
_NAMED = {"private": _PRIVATE, "any": "0.0.0.0/0,::/0"}


class Proxy(NamedTuple):
    """The addresses that are believed, and the header in which they name the client."""

    networks: list[str]
    header: str


def networks_of(listed: str) -> list[str]:
    """Raises ValueError."""
    return [str(ip_network(each.strip())) for each in _NAMED.get(listed, listed).split(",")]


def _parse(text: str) -> IPv4Address | IPv6Address:
    """With or without a port. Raises ValueError."""
    text = text.strip()
    with_port = text.count(":") == 1 or text.startswith("[")
    address = ip_address((urlsplit(f"//{text}").hostname or "") if with_port else text)
    return getattr(address, "ipv4_mapped", None) or address


def client_address() -> str:
    """An IPv6 subscriber has a whole /64, which counts as one address."""
    try:
        address = _parse(request.remote_addr or "")
    except ValueError:
        return ""
    proxy: Proxy | None = current_app.extensions.get("proxy")
    if proxy and any(address in ip_network(network) for network in proxy.networks):
        # Only the last one is the proxy's own word.
        with suppress(ValueError):
            address = _parse(request.headers.get(proxy.header, "").rpartition(",")[2])
    return str(ip_network((int(address), 64), strict=False) if _is_subscriber(address) else address)


def _is_subscriber(address: IPv4Address | IPv6Address) -> bool:
    return address.version == 6 and int(address) >= 2**64


def is_from_this_machine() -> bool:
    """Neither through a proxy, nor from another site's page in this machine's browser."""
    return (
        request.remote_addr in ("127.0.0.1", "::1")
        and urlsplit(request.host_url).hostname in ("127.0.0.1", "::1", "localhost")
        and request.origin in (None, request.host_url.rstrip("/"))
        and not any(name in request.headers for name in _FORWARDING)
    )
