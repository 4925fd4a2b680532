"""What every check is given: the flags, the interfaces, and the word of a running server."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import Any, NamedTuple

import ifaddr

from app import addresses, running_server
from app.addresses import Interface


class Setup(NamedTuple):
    host: str
    port: int
    data: Path | None
    """`None` with --ephemeral or --database."""
    public_url: str | None = None
    interfaces: Sequence[Interface] = ()
    """Likeliest first."""
    own_address: str | None = None
    """Where to find a server bound to `host`. `None` unless that is surely this machine."""
    info: dict[str, Any] | None = None
    """The reply to `/api/info`, if a Wardroom is running on the port."""
    board: str = "off"
    database: str | None = None

    @property
    def is_everywhere(self) -> bool:
        address = numeric(self.host)
        return address is not None and address.is_unspecified

    @property
    def is_loopback(self) -> bool:
        address = numeric(self.host)
        return address is not None and address.is_loopback

    @property
    def party_interface(self) -> Interface | None:
        """The one that phones most likely come in by."""
        bound = (i for i in self.interfaces if self.is_everywhere or str(i.address) == self.host)
        return next(bound, None)

    def failing_checks(self) -> list[str]:
        """Asks the port. Empty unless a Wardroom is there, and is not ready."""
        if not (self.own_address and self.port):
            return []
        return running_server.failing_checks(addresses.url(self.own_address, self.port))


def look(
    host: str, port: int, data: Path | None, public_url: str | None, board: str = "off"
) -> Setup:
    own = _own_address(host)
    info = running_server.info(addresses.url(own, port)) if own and port else None
    return Setup(host, port, data, public_url, addresses.interfaces(), own, info, board)


def numeric(host: str) -> IPv4Address | IPv6Address | None:
    """`None` for a name: to look one up would send a query to the network."""
    try:
        return ip_address({"": "0.0.0.0", "localhost": "127.0.0.1"}.get(host.lower(), host))
    except ValueError:
        return None


def _own_address(host: str) -> str | None:
    address = numeric(host)
    if address is None:
        return None
    if address.is_unspecified:
        return "127.0.0.1"
    own = {ip.ip if ip.is_IPv4 else ip.ip[0] for a in ifaddr.get_adapters() for ip in a.ips}
    return str(address) if address.is_loopback or str(address) in own else None
