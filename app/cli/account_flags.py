"""The flags of `wardroom serve` that turn on accounts, and signing in with Telegram."""

import os
from pathlib import Path
from typing import Any

import click

from app.cli.flags import Command, flag, typed_path, web_address
from app.settings import TELEGRAM_URL, TelegramSettings

_SECRET = "WARDROOM_TELEGRAM_SECRET"  # never a flag: anyone on the machine can read those
_URL = "WARDROOM_TELEGRAM_URL"


def account_flags(command: Command) -> Command:
    flags = [
        flag("--accounts", is_flag=True, help="Let guests register, with history and ratings."),
        flag(
            "--telegram-client-id",
            type=_client_id,
            metavar="ID",
            help="Also sign in with Telegram, as this bot.",
        ),
        flag(
            "--telegram-secret-file",
            type=typed_path,
            metavar="FILE",
            help=f"Holds that bot's Client Secret, unless {_SECRET} does.",
        ),
    ]
    for add in reversed(flags):
        command = add(command)
    return command


def take_telegram(flags: dict[str, Any]) -> TelegramSettings | None:
    """Takes Telegram's own out of `flags`."""
    client_id, secret_file = flags.pop("telegram_client_id"), flags.pop("telegram_secret_file")
    if client_id is None:
        if secret_file:
            raise click.UsageError("--telegram-secret-file needs --telegram-client-id.")
        return None
    if not flags["accounts"]:
        raise click.UsageError("--telegram-client-id needs --accounts.")
    secret = (_read(secret_file) if secret_file else os.environ.get(_SECRET, "")).strip()
    if not secret:
        raise click.UsageError(
            f"Put the bot's Client Secret in {_SECRET}, or in the file of --telegram-secret-file."
        )
    if not flags["public_url"] and _URL not in os.environ:
        raise click.UsageError(
            "--telegram-client-id needs --public-url: Telegram sends people back only to an "
            "address that BotFather has been given."
        )
    try:
        return TelegramSettings(client_id, secret, web_address(os.environ.get(_URL, TELEGRAM_URL)))
    except ValueError as error:
        raise click.UsageError(f"{_URL}: {error}") from None


def _client_id(typed: str) -> str:
    if not (typed.isascii() and typed.strip().isdigit()):  # not quoted: it may be the bot's token
        raise ValueError("it is the Client ID that BotFather shows, and has only digits.")
    return typed.strip()


def _read(secret_file: Path) -> str:
    try:
        return secret_file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError):
        raise click.UsageError(f"{secret_file} cannot be read as text.") from None
