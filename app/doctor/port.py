"""Can the server have its port, or has it already?"""

import errno
import socket
import sys
from collections.abc import Iterator
from typing import Any

from app import addresses, running_server
from app.doctor.finding import Finding, ok, problem, warning
from app.doctor.setup import Setup, numeric
from app.listening import error_number


def check(setup: Setup) -> Iterator[Finding]:
    if setup.port == 0:
        yield ok("The server will pick a free port.")
    elif setup.info:
        yield from _running(setup, setup.info)
    elif setup.own_address is None:
        yield warning(f"Port {setup.port} was not checked.", "Mend --host first.")
    else:
        yield _not_running(setup, setup.own_address)


def _running(setup: Setup, info: dict[str, Any]) -> Iterator[Finding]:
    yield ok(f"Wardroom is running on port {setup.port}.")
    # With no network, a server that listens everywhere has only loopback to name, too.
    could_do_better = setup.interfaces and not setup.is_loopback
    if could_do_better and all(map(addresses.is_local_only, info["urls"])):
        yield warning(
            "It listens on loopback alone, so phones cannot reach it.",
            "Stop it, and start it without --host and WARDROOM_HOST.",
        )


def _not_running(setup: Setup, own_address: str) -> Finding:
    port = setup.port
    answers = _accepts_connections(own_address, port)
    if answers and running_server.info(addresses.url(own_address, port)):
        return ok(f"Wardroom has just started on port {port}.")
    if answers and (failing := setup.failing_checks()):
        return problem(
            f"Wardroom is running on port {port}, but is not ready: {', '.join(failing)} failed.",
            "See that Redis and PostgreSQL are running. Its log says what it has lost.",
        )
    refusal = errno.EADDRINUSE if answers else _refusal(setup.host, port)
    if refusal is None:
        return ok(f"Port {port} is free: Wardroom is not running on it.")
    elsewhere = _serve_elsewhere(setup)
    if refusal == errno.EADDRINUSE:
        other = "" if answers else ", or by a Wardroom with another --host"
        return problem(
            f"Port {port} is held by another program{other}.",
            "See which it is and stop it, or use another port:",
            _who_holds(port),
            elsewhere,
        )
    if refusal == errno.EACCES:
        hint = " (a unit from `wardroom service` may)" if sys.platform == "linux" else ""
        return problem(f"You may not use port {port}{hint}.", "Use another:", elsewhere)
    cause = errno.errorcode.get(refusal, refusal)
    return problem(f"Port {port} cannot be opened on {setup.host}: {cause}.", "Leave --host out.")


def _accepts_connections(address: str, port: int) -> bool:
    try:
        socket.create_connection((address, port), timeout=1).close()
    except OSError:
        return False
    return True


def _refusal(host: str, port: int) -> int | None:
    """Binds but never listens, so on Linux a server that starts just now still gets the port."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as sock:
            if sys.platform != "win32":  # there it would take the port from its holder
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            sock.bind((str(numeric(host)), port))
    except OSError as error:
        return error_number(error)
    return None


def _serve_elsewhere(setup: Setup) -> str:
    others = (port for port in range(8080, 8100) if port != setup.port)
    free = next((port for port in others if _refusal(setup.host, port) is None), 0)
    return f"wardroom serve --port {free}"


def _who_holds(port: int) -> str:
    return {
        "win32": f"Get-Process -Id (Get-NetTCPConnection -LocalPort {port}).OwningProcess",
        "darwin": f"sudo lsof -nP -iTCP:{port} -sTCP:LISTEN",
    }.get(sys.platform, f"sudo ss -ltnp 'sport = :{port}'")
