"""Every check, under its heading, in the order of the report."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from app.doctor import board, data_folder, database, firewall, network, port
from app.doctor.finding import Finding
from app.doctor.setup import Setup

Check: TypeAlias = Callable[[Setup], Iterable[Finding]]

CHECKS: dict[str, Check] = {
    "Addresses": network.check,
    "Port": port.check,
    "Firewall": firewall.check,
    "Data folder": data_folder.check,
    "Database": database.check,
    "Board": board.check,
}


def checks_for(setup: Setup) -> dict[str, Check]:
    unused = "Data folder" if setup.database else "Database"
    return {heading: check for heading, check in CHECKS.items() if heading != unused}
