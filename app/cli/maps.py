"""`wardroom maps`."""

import difflib
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from actors.journal import StoreError
from actors.refusal import Refusal, RefusedError
from actors.rules import Fault, Maps, Rows
from app.cli.flags import data_flag, database_flag, with_command_first
from app.cli.game_flags import game_named, typed_file
from app.maps import files
from app.maps.library import Card, Library
from app.problem import ProblemError
from app.store import data_folder
from app.store.place import Place
from app.wording import in_english

_ADVICE_ON_ADDING = {
    "name_empty": "Give one with --name.",
    "name_too_long": "Give a shorter one with --name.",
    "map_name_shipped": "Give another name with --name.",
    "map_name_taken": "Give another name with --name, or add --replace.",
}
_ADVICE_ON_KEEPING = dict.fromkeys(("map_name_shipped", "map_name_taken"), "Rename this one first.")


class _Game(NamedTuple):
    id: str
    maps: Maps


class _ListByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = with_command_first(
                args, self.commands, "list", switches=("--replace", "--force")
            )
        return super().parse_args(ctx, args)


@click.group(cls=_ListByDefault)
def maps() -> None:
    """Keep the permanent list of maps, also while the server runs.

    With no command, it lists them. A MAP is a map's id, or its name in any letter case.
    """


def _game_with_maps(context: click.Context, flag: click.Parameter, typed: str) -> _Game:
    rules = game_named(typed)
    if rules.maps is None:
        raise ProblemError(f"The game {rules.id} has no maps.")
    return _Game(rules.id, rules.maps)


def _whose_maps(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def with_place(data: Path, database: str | None, **others: Any) -> None:
        command(place=Place(data, database), **others)

    game = click.option(
        "--game", default="tanks", show_default=True, callback=_game_with_maps, metavar="ID"
    )
    return data_flag(database_flag(game(with_place)))


@maps.command("list")
@_whose_maps
def list_maps(game: _Game, place: Place) -> None:
    """Show every map: shipped, permanent, and drawn by players."""
    with _library(game, place) as library:
        cards = library.cards()
    for card in cards:
        names = " / ".join(dict.fromkeys((card.name, *card.titles.values())))
        click.echo(f"{card.id:<9}  {card.kind:<9}  {names}")


@maps.command()
@click.argument("sources", nargs=-1, required=True, metavar="FILE...")
@click.option("--name", help="The map's name, if not the file's.")
@click.option("--replace", is_flag=True, help="Replace a permanent map of the same name.")
@_whose_maps
def add(
    sources: tuple[str, ...], name: str | None, replace: bool, game: _Game, place: Place
) -> None:
    """Add text files as permanent maps. - is the standard input."""
    if name is not None and len(sources) > 1:
        raise click.UsageError("--name names one map: add the files one at a time.")
    if name is None and "-" in sources:
        raise click.UsageError("A map from the standard input needs a --name.")
    failed = False
    for source in sources:
        title = _text(Path(source).stem if name is None else name)
        try:
            rows = _playable(game.maps, _contents(source))
            opened = _library(game, place, changing=True, creating=True)
            with opened as library, _advising(_ADVICE_ON_ADDING):
                card = library.add(title, rows, replacing=replace)
            click.echo(f"Added {_named(card)} to {place}")
        except ProblemError as problem:
            click.echo(f"Error: {_text(source)!r} was not added. {problem}", err=True)
            failed = True
    sys.exit(failed)


@maps.command()
@click.argument("typed", metavar="MAP")
@click.argument("target", required=False, default="-", metavar="[FILE]")
@click.option("--force", is_flag=True, help="Overwrite FILE if it is there.")
@_whose_maps
def export(typed: str, target: str, force: bool, game: _Game, place: Place) -> None:
    """Write a map as text.

    FILE may be a folder. Without it, the text goes to the standard output.
    """
    with _library(game, place) as library:
        card = library.get(_the_one(library, typed).id)
    if target == "-":
        click.echo(files.write(card.rows), nl=False)
        return
    path = typed_file(target)
    try:
        if path.is_dir() or target.endswith(("/", "\\")):
            path.mkdir(parents=True, exist_ok=True)
            path /= re.sub(r"[^\w ()-]", "_", card.name) + ".txt"
        with path.open("wb" if force else "xb") as file:
            file.write(files.write(card.rows))
    except FileExistsError:
        raise ProblemError(f"{path} is already there: choose another name, or --force.") from None
    except OSError as error:
        raise ProblemError(f"Could not write {path}: {error.strerror}.") from None
    click.echo(f"Saved {path}")


@maps.command()
@click.argument("words", nargs=-1, required=True, metavar="MAP")
@_whose_maps
def keep(words: tuple[str, ...], game: _Game, place: Place) -> None:
    """Make a map that a player drew permanent."""
    with _library(game, place, changing=True) as library, _advising(_ADVICE_ON_KEEPING):
        card = library.keep(_the_one(library, " ".join(words)).id)
    click.echo(f"{_named(card)} is permanent")


@maps.command()
@click.argument("typed", metavar="MAP")
@click.argument("name")
@_whose_maps
def rename(typed: str, name: str, game: _Game, place: Place) -> None:
    """Give a map another name."""
    with _library(game, place, changing=True) as library:
        old = _the_one(library, typed)
        new = library.rename(old.id, _text(name))
    click.echo(f"Renamed {_named(old)} to “{new.name}”")


@maps.command()
@click.argument("words", nargs=-1, required=True, metavar="MAP")
@_whose_maps
def remove(words: tuple[str, ...], game: _Game, place: Place) -> None:
    """Delete a map. Rooms that have chosen it play on."""
    with _library(game, place, changing=True) as library:
        card = _the_one(library, " ".join(words))
        library.remove(card.id)
    click.echo(f"Removed {_named(card)}")


@contextmanager
def _library(
    game: _Game, place: Place, *, changing: bool = False, creating: bool = False
) -> Iterator[Library]:
    """A mistyped folder or database is not set up just to be looked into."""
    is_absent = not creating and not place.has_tables()
    if is_absent:
        click.echo(f"There is no database in {place}, so no map but the shipped ones.", err=True)
    with data_folder.in_memory() if is_absent else place.beside_server() as store:
        try:
            with store.maps(changing=changing) as table, _advising({}):
                yield Library(game.id, game.maps, table)
        except StoreError as error:
            raise ProblemError(str(error)) from None


@contextmanager
def _advising(advice: dict[str, str]) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        said = f"{in_english(error.refusal)} {advice.get(error.refusal.reason, '')}"
        raise ProblemError(said.strip()) from None


def _the_one(library: Library, typed: str) -> Card:
    match library.search(typed):
        case [card]:
            return card
        case []:
            names = [name for c in library.cards() for name in (c.name, *c.titles.values())]
            near = difflib.get_close_matches(typed, names, n=1, cutoff=0.5)
            hint = f"Did you mean “{near[0]}”?" if near else "`wardroom maps` lists them."
            raise ProblemError(f"There is no map {typed!r}. {hint}")
        case several:
            which = ", ".join(f"{card.id} ({card.kind})" for card in several)
            raise ProblemError(f"Several maps are called {typed!r}. Give an id: {which}.")


def _contents(source: str) -> bytes:
    try:
        with click.open_file(typed_file(source) if source != "-" else "-", "rb") as file:
            contents: bytes = file.read(files.MOST_BYTES + 1)
    except OSError as error:
        raise ProblemError(f"{error.strerror}.") from None
    return contents


def _playable(judge: Maps, contents: bytes) -> Rows:
    rows = files.read(judge, contents)
    if isinstance(rows, Refusal):
        raise ProblemError(in_english(rows))
    if faults := judge.faults(rows):
        raise ProblemError("\n".join(map(_located, faults)))
    return rows


def _located(fault: Fault) -> str:
    places = (f" See row {y + 1}, column {x + 1}." for x, y in fault.cells)
    return fault.wording["en"] + next(places, "")


def _named(card: Card) -> str:
    return f"“{card.name}” ({card.id})"


def _text(typed: str) -> str:
    """Without the stray bytes that an argument may hold."""
    return click.format_filename(typed)
