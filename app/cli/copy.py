"""`wardroom copy`."""

from pathlib import Path

import click

from app.cli.flags import data_flag, database_flag
from app.store import data_folder, database_url


@click.command()
@data_flag
@database_flag
def copy(data: Path, database: str | None) -> None:
    """Copy the SQLite database into an empty PostgreSQL one.

    Stop the server first. The original is not changed.
    """
    if database is None:
        raise click.UsageError("Say where to, with --database postgresql://USER@HOST/NAME.")
    database_url.need_driver()
    from app.store.postgres import copying

    with data_folder.at_rest(data) as source:
        counts = copying.copy(source, database)
    width = max(map(len, counts))
    for table, count in sorted(counts.items()):
        click.echo(f"{table:<{width}}  {count:>9,}")
    where = database_url.shown(database)
    click.echo(f"Copied {sum(counts.values()):,} rows to {where}, and read them back the same.")
