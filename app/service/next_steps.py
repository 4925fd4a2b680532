"""The commands that put a written unit to work."""

import getpass
from collections.abc import Iterator
from pathlib import Path
from shlex import join, quote

from app.service.unit import NAME, STATE_FOLDER, Service

INSTALLED = Path("/etc/systemd/system") / NAME


def to_start(service: Service, written: Path) -> Iterator[str]:
    user, data = service.account, service.data
    if user.uid is None:
        yield f"sudo useradd --system --user-group --shell /usr/sbin/nologin {user.name}"
    if data and data != STATE_FOLDER and not data.exists():
        yield f"sudo install -d -m 700 -o {user.name} {quote(str(data))}"
    if written != INSTALLED:
        yield f"sudo install -m 644 {quote(str(written))} {INSTALLED}"
    yield "sudo systemctl daemon-reload"
    yield "sudo systemctl enable wardroom"
    yield "sudo systemctl restart wardroom"  # unlike `enable --now`, this takes up changed flags


def to_look_after(service: Service) -> Iterator[str]:
    # Neither sudo nor a clone has `wardroom` on the PATH.
    wardroom = [str(service.installation.python), "-m", "app"]
    if getpass.getuser() != service.account.name:
        wardroom.insert(0, "sudo")
    shared = ("--host", "--port", "--data", "--database", "--ephemeral", "--public-url")
    yield "journalctl -u wardroom -e"
    yield join([*wardroom, "doctor", *(f for f in service.flags if f.partition("=")[0] in shared)])
    if service.data:
        yield join([*wardroom, "backup", f"--data={service.data}"])
