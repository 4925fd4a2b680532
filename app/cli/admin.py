"""`wardroom admin`."""

from pathlib import Path

import click
import filelock

from actors import administration
from actors.journal import StoreError
from app import admin_link, running_server
from app.admin_link import Listening
from app.cli.flags import data_flag, database_flag, flag, web_address
from app.problem import ProblemError
from app.store import data_folder, database_url
from app.store.place import Place


@click.command()
@data_flag
@database_flag
@flag("--public-url", type=web_address, metavar="URL", help="The server's, with --database.")
@click.option("--revoke", is_flag=True, help="First sign out every administrator.")
def admin(data: Path, database: str | None, public_url: str | None, revoke: bool) -> None:
    """Print a link that makes one more browser the administrator of the running server."""
    if database:
        _check_served(database)
    listening = None if database else _server_of(data)
    with Place(data, database).beside_server() as store:
        try:
            with store.admin(changing=True) as table:
                signed_out = administration.revoke_all(table, "token") if revoke else 0
                ticket = (administration.issue_afresh if revoke else administration.issue)(table)
        except StoreError as error:
            raise ProblemError(str(error)) from None
    if revoke:
        click.echo(f"Browsers signed out: {signed_out}. Earlier links no longer work.", err=True)
    if listening:
        click.echo(admin_link.url(listening, ticket))
    else:
        click.echo(f"{public_url or ''}/{admin_link.path(ticket)}")
        if not public_url:
            click.echo("Put the server's address before it, or give --public-url.", err=True)
    click.echo("It works once, until the server restarts. Keep it to yourself.", err=True)


def _check_served(url: str) -> None:
    """After PostgreSQL restarts, a server connects only at its next request, so it may be there."""
    seen, where = database_url.look(url), database_url.shown(url)
    if seen.version is None:
        raise ProblemError(f"No Wardroom has run on {where}. Start it, and it prints a link.")
    if not seen.is_served:
        click.echo(f"No Wardroom is connected to {where}. The link needs one running.", err=True)


def _server_of(data: Path) -> Listening:
    listening = data_folder.has_database(data) and admin_link.read_note(data)
    if not listening or not running_server.info(listening.urls()[-1]) or not _is_held(data):
        raise ProblemError(
            f"No Wardroom is running on {data}. Start it, and it prints a link; or name its folder "
            "with --data. With --ephemeral, restart it or get a link on the administrator's page."
        )
    return listening


def _is_held(data: Path) -> bool:
    """The server that answers on the folder's last port may be another folder's, or ephemeral."""
    try:
        with filelock.FileLock(data / data_folder.LOCK, blocking=False):
            return False
    except OSError:  # `filelock.Timeout` is one; any other is explained when the store is opened
        return True
