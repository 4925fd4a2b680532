"""Flags: their environment variables, and the values that need more than a number."""

import re
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

Command = TypeVar("Command", bound=Callable[..., Any])

_SERIAL_PORT = re.compile(r"COM\d+|.*[/\\].+", re.IGNORECASE)
_DELAY = re.compile(r"\s*(\d{1,5})\s*(?:[-–]\s*(\d{1,5})\s*)?")


def flag(name: str, **settings: Any) -> Callable[[Command], Command]:
    variable = "WARDROOM_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=variable, **{"show_default": True, **settings})


def data_flag(command: Command) -> Command:
    return flag(
        "--data",
        default=_default_folder,
        show_default="your data folder",
        type=_folder,
        metavar="DIR",
        help="Where the database lives.",
    )(command)


def database_flag(command: Command) -> Command:
    return flag(
        "--database",
        type=_database_url,
        metavar="URL",
        help="Use PostgreSQL in place of the data folder: postgresql://USER@HOST/NAME.",
    )(command)


def _folder(given: str | Path) -> Path:
    typed = str(given)
    if re.search(r"postgres(ql)?://", typed):  # or a folder would be named after the password
        raise click.BadParameter("it takes a folder. PostgreSQL's URL goes in --database.")
    return typed_path(typed)


def _database_url(typed: str) -> str:
    from app.store import database_url

    try:
        return database_url.checked(typed)
    except ValueError as error:  # which some versions of click would report by quoting the value
        raise click.BadParameter(str(error)) from None


def _default_folder() -> Path:
    from app.store import data_folder  # the command is chosen before anything so large is imported

    return data_folder.default_folder()


def with_command_first(
    args: list[str], commands: Container[str], default: str, switches: Container[str]
) -> list[str]:
    """`--data DIR backup` is `backup --data DIR`, but `--data backup` names a folder."""
    for place, word in enumerate(args):
        before = args[place - 1] if place else ""
        is_value = before.startswith("--") and "=" not in before and before not in switches
        if word in commands and not is_value:
            return [word, *args[:place], *args[place + 1 :]]
    return [default, *args]


def typed_path(typed: str) -> Path:
    try:
        return Path(typed).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"{typed!r} begins with the name of no user.") from None


def delay_range(typed: str) -> tuple[float, float]:
    """`MS` or `MIN-MAX`, as seconds."""
    found = _DELAY.fullmatch(typed)
    if not found:
        raise ValueError(f"{typed!r} is not milliseconds; write 700, or a range such as 500-900.")
    shortest, longest = int(found[1]), int(found[2] or found[1])
    if shortest > longest:
        raise ValueError(f"the shorter pause comes first; write {longest}-{shortest}.")
    return shortest / 1000, longest / 1000


def board_choice(typed: str) -> str:
    choice = typed.strip()
    if choice.lower() in ("auto", "off"):
        return choice.lower()
    if not _SERIAL_PORT.fullmatch(choice):
        raise ValueError(f"{typed!r} is not auto, off, or a port such as /dev/ttyACM0 or COM3.")
    return choice if choice.upper().startswith(("COM", "\\")) else str(typed_path(choice))


def web_address(typed: str) -> str:
    parts = urlsplit(typed.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError(f"{typed!r} is not an address such as https://example.org/games.")
    return parts.geturl().rstrip("/")


def check_one_store(database: str | None, ephemeral: bool) -> None:
    if database and ephemeral:
        raise click.UsageError("Give --database or --ephemeral, not both.")


class WholeNumber(click.IntRange):
    name = "whole number"
