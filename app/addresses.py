"""Which of this machine's addresses a phone can reach, likeliest first. Nothing is sent."""

import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

import trio

Seen = TypeVar("Seen")

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|flannel"
    r"|tun|tap|utun|wg|ppp|ipsec|zt|ham|nordlynx|proton)"
    r"|vpn|tailscale|wireguard|wintun|zerotier|hyper-v|vethernet|virtualbox|vmware|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_EVERYWHERE = ("0.0.0.0", "::", "")
_LOOK_EVERY = 2.0


class Interface(NamedTuple):
    name: str
    address: IPv4Address
    prefix: int = 24

    @property
    def network(self) -> IPv4Network:
        return IPv4Network((self.address, self.prefix), strict=False)

    @property
    def is_virtual(self) -> bool:
        """A VPN's, a container's or a virtual machine's, to judge by its name."""
        return bool(_VIRTUAL.search(self.name))


def interfaces() -> list[Interface]:
    """All but loopback, likeliest first."""
    import ifaddr  # it runs a program to find libc, which a server on one address can do without

    return rank(
        Interface(adapter.nice_name, IPv4Address(ip.ip), ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    )


def party_interfaces(host: str) -> list[Interface]:
    """Where a server bound to `host` may announce itself: none if that is loopback."""
    bound = (i for i in interfaces() if host in (*_EVERYWHERE, str(i.address)))
    return [interface for interface in bound if not interface.is_virtual]


async def follow(look: Callable[[], Seen], on_look: Callable[[Seen], Awaitable[object]]) -> None:
    """Report what `look` sees every two seconds. On a thread: Windows is slow to list adapters."""
    while True:
        with suppress(OSError):  # an adapter is going, or there are no descriptors just now
            await on_look(await trio.to_thread.run_sync(look))
        await trio.sleep(_LOOK_EVERY)


def urls(host: str, port: int, public_url: str | None) -> list[str]:
    hosts = [str(i.address) for i in interfaces()] if host in _EVERYWHERE else [host]
    direct = [url(name, port) for name in hosts or ["127.0.0.1"]]
    return [public_url, *direct] if public_url else direct


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local_only(link: str) -> bool:
    return is_loopback(urlsplit(link).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def rank(found: Iterable[Interface]) -> list[Interface]:
    """Real adapters before VPNs and containers, Wi-Fi before cable, home networks before others.

    The default route is no guide: a VPN takes it over, and a party may have none.
    """
    return sorted((i for i in found if not i.address.is_loopback), key=_doubts)


def _doubts(interface: Interface) -> tuple[bool, bool, bool, int]:
    at_home = [interface.address in network for network in _HOME_NETWORKS]
    return (
        interface.is_virtual,
        interface.address.is_link_local,
        not _WIRELESS.search(interface.name),
        [*at_home, True].index(True),
    )
