"""The flags of `wardroom serve` for running it behind a proxy, and for watching it."""

import re

import click

from app.cli.flags import Command, flag
from app.settings import Settings
from app.web import proxies

_HOST_AND_PORT = re.compile(r"(?:\[(?P<v6>.+)\]:|(?P<name>[\w.-]*):)?(?P<port>[0-9]{1,5})")


def ops_flags(command: Command) -> Command:
    trusted_proxy = flag(
        "--trusted-proxy",
        multiple=True,
        type=proxies.networks,
        callback=lambda context, flag, lists: tuple(one for listed in lists for one in listed),
        metavar="ADDRESS|CIDR",
        help="Believe X-Forwarded-For from there. May be repeated, or a list with commas.",
    )
    metrics = flag(
        "--metrics",
        type=_host_and_port,
        metavar="[HOST:]PORT",
        help="Serve Prometheus metrics there, on loopback if no host is given.",
    )
    log_format = flag(
        "--log-format",
        default=Settings().log_format,
        type=click.Choice(["text", "json"], case_sensitive=False),
        help="json writes one object a line, and a line for each request.",
    )
    return trusted_proxy(metrics(log_format(command)))


def _host_and_port(typed: str) -> tuple[str, int]:
    found = _HOST_AND_PORT.fullmatch(typed.strip())
    if not found or int(found["port"]) > 65535:
        raise ValueError(f"{typed!r} is not a port such as 9180, 10.0.0.5:9180 or [::1]:9180.")
    return found["v6"] or found["name"] or "127.0.0.1", int(found["port"])
