"""Opens the port, or says in one sentence why it cannot be done."""

import errno
import socket

import trio

from app.problem import ProblemError

_BACKLOG = 1024  # a whole class scans the QR code in the same second
_WINDOWS_ERRORS = {10013: errno.EACCES, 10048: errno.EADDRINUSE, 10049: errno.EADDRNOTAVAIL}


def listen(
    host: str,
    port: int,
    flag: str = "--port",
    if_foreign: str = "leave --host out to listen on all of them",
) -> trio.socket.SocketType:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        sock = socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        raise ProblemError(_advice(host, port, flag, if_foreign, error)) from None
    return trio.socket.from_stdlib_socket(sock)


def error_number(error: Exception) -> int:
    """As on POSIX: Windows has numbers of its own for sockets."""
    number: int = getattr(error, "errno", None) or 0
    return _WINDOWS_ERRORS.get(number, number)


def _advice(host: str, port: int, flag: str, if_foreign: str, error: Exception) -> str:
    match error_number(error):
        case errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8080
            return f"Port {port} is taken: stop the program that has it, or add {flag} {other}."
        case errno.EACCES:
            return f"You may not use port {port}: choose another, such as {flag} 8080."
    return f"{host} is not an address of this machine: {if_foreign}."
