"""`wardroom backup`."""

import sqlite3
from datetime import datetime
from pathlib import Path

import click

from app.cli.flags import data_flag, database_flag, typed_path
from app.store import data_folder, database_url
from app.store.backup import copy


@click.command()
@click.argument("target", required=False, default=".")
@data_flag
@database_flag
def backup(target: str, data: Path, database: str | None) -> None:
    """Copy the database, also while the server runs.

    TARGET is a new file, or a folder to put a dated file in (by default, the current one).
    """
    if database:
        raise click.ClickException(
            f"{database_url.shown(database)} is PostgreSQL's to copy, also while the server runs: "
            "pg_dump --format=custom --file=wardroom.dump URL"
        )
    source, destination = data / data_folder.DATABASE, Path(target)
    try:
        destination = typed_path(target)
        if not source.is_file():
            raise click.ClickException(
                f"There is no database in {data}: name its folder with --data."
            )
        if destination.is_dir() or target.endswith(("/", "\\")):
            destination /= f"wardroom-{datetime.now():%Y-%m-%d-%H%M%S}.db"
        if destination.exists():
            raise click.ClickException(f"{destination} is already there: choose another name.")
        destination.parent.mkdir(parents=True, exist_ok=True)
        copy(source, destination)
    except (OSError, ValueError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"Could not copy {source} to {destination}: {cause}.") from None
    click.echo(f"Saved {destination}")
    click.echo(f"To restore it, copy it into an empty folder as {source.name} and use --data.")
