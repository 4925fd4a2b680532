"""The text of the unit."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from app.problem import ProblemError
from app.service.account import Account
from app.service.installation import Installation
from app.service.quoting import command, word

NAME = "wardroom.service"
SIGNATURE = "# Written by `wardroom service`."
STATE_FOLDER = Path("/var/lib/wardroom")
SECRETS = "/etc/wardroom.env"

_FIRST_FREE_PORT = 1024
_HIDDEN = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")  # by ProtectHome and PrivateTmp

_SANDBOX = """\
# AF_NETLINK lists the interfaces. Without AF_UNIX, D-Bus and the like are out of reach.
RestrictAddressFamilies=AF_INET AF_INET6 AF_NETLINK
NoNewPrivileges=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
ProcSubset=pid
PrivateIPC=yes
LockPersonality=yes
MemoryDenyWriteExecute=yes
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallFilter=~@privileged @resources
SystemCallErrorNumber=EPERM"""


class Service(NamedTuple):
    installation: Installation
    account: Account
    flags: Sequence[str]
    """For `serve`, each as `--name` or `--name=value`."""
    port: int
    data: Path | None
    serial_groups: Sequence[str] | None
    """`None` if it is to leave serial ports alone."""

    def value_of(self, name: str) -> str | None:
        given = (flag.partition("=") for flag in self.flags)
        return next((value for flag, _, value in given if flag == name), None)


def render(service: Service) -> str:
    """Raises `ProblemError` rather than write a unit that could not start."""
    _check_access(service)
    serve = [str(service.installation.python), "-P", "-m", "app", "serve", *service.flags]
    capability = "CAP_NET_BIND_SERVICE" if service.port < _FIRST_FREE_PORT else ""
    lines = [
        SIGNATURE,
        "[Unit]",
        "Description=Wardroom party games",
        "# Not network-online.target: it starts with no network, and follows addresses itself.",
        "After=network.target",
        "StartLimitIntervalSec=0",
        *_needs(service),
        "",
        "[Service]",
        "Type=exec",
        f"ExecStart={command(serve)}",
        "Restart=always",
        "RestartSec=3",
        "SyslogIdentifier=wardroom",
        f"User={service.account.name}",
        f"CapabilityBoundingSet={capability}",
        f"AmbientCapabilities={capability}",
        "",
        *_files(service),
        "",
        *_devices(service),
        "",
        _SANDBOX,
        *_for_other_servers(service),
        "",
        "[Install]",
        "WantedBy=multi-user.target",
    ]
    return "\n".join(lines) + "\n"


def _needs(service: Service) -> Iterable[str]:
    if service.value_of("--database"):
        yield "After=postgresql.service"
    if service.data and service.data != STATE_FOLDER:
        yield f"RequiresMountsFor={word(service.data)}"
    if service.serial_groups is not None:
        yield "# DeviceAllow knows only loaded drivers, and the board may be plugged in later."
        yield "Wants=modprobe@cdc_acm.service modprobe@usbserial.service"
        yield "After=modprobe@cdc_acm.service modprobe@usbserial.service"


def _for_other_servers(service: Service) -> Iterable[str]:
    if service.value_of("--database"):
        yield from ("", "# For PostgreSQL's local socket.", "RestrictAddressFamilies=AF_UNIX")
    if service.value_of("--database") or service.value_of("--telegram-client-id"):
        yield from ("", "# Passwords and secrets.", f"EnvironmentFile=-{SECRETS}")
    if secret_file := service.value_of("--telegram-secret-file"):
        yield f"BindReadOnlyPaths={word(secret_file)}"


def _files(service: Service) -> Iterable[str]:
    yield "# Home folders look empty but for the installation, and only the data is writable."
    yield from ("ProtectSystem=strict", "ProtectHome=tmpfs", "PrivateTmp=yes", "UMask=0077")
    hidden = [f for f in service.installation.folders if any(map(f.is_relative_to, _HIDDEN))]
    for folder in hidden:
        if not any(parent in hidden for parent in folder.parents):
            yield f"BindReadOnlyPaths={word(folder)}"
    if service.data == STATE_FOLDER:
        yield from (f"StateDirectory={STATE_FOLDER.name}", "StateDirectoryMode=0700")
    elif service.data:
        yield f"BindPaths={word(service.data)}"


def _devices(service: Service) -> Iterable[str]:
    if service.serial_groups is None:
        yield "PrivateDevices=yes"
        return
    yield "# The companion board. PrivateDevices would hide it."
    yield from ("DevicePolicy=closed", "DeviceAllow=char-ttyACM rw", "DeviceAllow=char-ttyUSB rw")
    for value in (flag.partition("=")[2] for flag in service.flags):
        if value.startswith("/dev/"):
            yield f"DeviceAllow={word(value)} rw"
    yield f"SupplementaryGroups={' '.join(service.serial_groups)}"


def _check_access(service: Service) -> None:
    account, data = service.account, service.data
    for folder in service.installation.folders:
        if not account.may(os.R_OK | os.X_OK, folder):
            raise ProblemError(
                f"The user {account.name} may not read {folder}: allow that, "
                "or name its owner with --user."
            )
    if data is None or data == STATE_FOLDER or not data.exists():
        return
    if not data.is_dir():
        raise ProblemError(f"{data} is not a folder: name one with --data.")
    if not account.may(os.R_OK | os.W_OK | os.X_OK, data):
        raise ProblemError(
            f"The user {account.name} may not write to {data}: name a new folder with --data, "
            "or this one's owner with --user."
        )
