"""Who a request is from, when it may have come through proxies."""

import logging
import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import TypeAlias

log = logging.getLogger(__name__)

Address: TypeAlias = IPv4Address | IPv6Address
Network: TypeAlias = IPv4Network | IPv6Network
Headers: TypeAlias = Iterable[tuple[bytes, bytes]]

_WRAPPED = re.compile(r"\[(.*)\](?::\d*)?|([^:]*):\d*")  # [v6], [v6]:port or v4:port
_MAPPED_BITS = 96
_SUBSCRIBER_BITS = 64  # one home or phone is given all the addresses of such a network
_MOST_HOPS = 16


class Proxies:
    def __init__(self, trusted: Sequence[Network], *, is_public: bool) -> None:
        self._trusted = trusted
        self._owes_warning = is_public

    def trusts(self, peer: str) -> bool:
        return bool(self._trusted) and self._is_trusted(_address(peer))

    def client_in(self, headers: Headers) -> str | None:
        """Of a request from a trusted peer. `None` if it names nobody but our own proxies.

        Each proxy appends the address that it sees. So the list is read from the right, and
        whatever stands left of a stranger, or of junk, may be invented.
        """
        listed = b",".join(value for name, value in headers if name == b"x-forwarded-for")
        hops = [hop for hop in listed.decode("latin-1").split(",") if hop.strip()]
        for hop in reversed(hops[-_MOST_HOPS:]):
            address = _address(hop)
            if address is None:
                return None
            if not self._is_trusted(address):
                return _as_one_client(address)
        return None

    def note_untrusted(self, peer: str, headers: Headers) -> None:
        if self._owes_warning and any(name == b"x-forwarded-for" for name, _ in headers):
            self._owes_warning = False
            log.warning(
                "Requests from %s have X-Forwarded-For, which is ignored, so they share the limits "
                "of one address. If that is your proxy, name it with --trusted-proxy.",
                _address(peer),
            )

    def _is_trusted(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self._trusted)


def networks(typed: str) -> list[Network]:
    """The value of `--trusted-proxy`."""
    return [_network(word) for word in typed.replace(",", " ").split()]


def _network(typed: str) -> Network:
    bare = typed.replace("[", "").replace("]", "")
    try:
        network = ip_network(bare, strict=False)
    except ValueError:
        raise ValueError(
            f"{typed!r} is not an address or a network, such as 127.0.0.1, ::1 or 10.0.0.0/8."
        ) from None
    first = ip_address(bare.partition("/")[0])
    if int(first) != int(network.network_address):
        raise ValueError(f"write {first} for that address, or {network} for its whole network.")
    if isinstance(first, IPv6Address) and first.ipv4_mapped:
        network = IPv4Network((first.ipv4_mapped, network.prefixlen - _MAPPED_BITS))
    if not network.prefixlen:
        raise ValueError(f"with {typed} anyone could claim any address; name only your proxies.")
    return network


def _address(written: str) -> Address | None:
    bare = written.strip().strip('"')
    if wrapped := _WRAPPED.fullmatch(bare):
        bare = wrapped[1] or wrapped[2] or ""
    try:
        address = ip_address(bare.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _as_one_client(address: Address) -> str:
    if isinstance(address, IPv6Address):
        return str(IPv6Network((address, _SUBSCRIBER_BITS), strict=False).network_address)
    return str(address)
