"""The long run: `python -m tests.openapi`."""

from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.openapi.run import at_the_edges, exercise, made_up
from tests.openapi.server import staged
from tests.services import PostgresServer


@click.command()
@click.option("--examples", type=click.IntRange(1), default=50, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--accounts/--no-accounts", default=True, show_default=True)
@click.option("--postgres", is_flag=True, help="On a PostgreSQL of its own, not on SQLite.")
@click.argument("operations", nargs=-1)
def main(examples, seed, accounts, postgres, operations):
    """Checks a server of its own against its description: the OPERATIONS named, or all.

    Each gets its fields' edge cases, up to --examples valid requests, and as many invalid.
    """
    with ExitStack() as stack:
        folder, flags = Path(stack.enter_context(TemporaryDirectory())), []
        if postgres:
            flags = ["--database", stack.enter_context(PostgresServer()).new_database()]
        stage = stack.enter_context(staged(folder, *flags, accounts=accounts))
        contract = stage.contract
        if unknown := [name for name in operations if name not in contract.operations]:
            raise click.UsageError(f"{unknown[0]} is none of {', '.join(contract.operations)}.")
        for name in operations or contract.operations:
            operation, before = contract.operations[name], contract.statuses[name].copy()
            cases = [*at_the_edges(operation), *made_up(operation, examples, seed)]
            exercise(stage, name, cases, seed)
            click.echo(f"{name:22}{_counted(contract.statuses[name] - before)}")
    answers = sum(contract.statuses.values(), Counter())
    click.echo(f"No fault in {answers.total()} replies, with the setting up: {_counted(answers)}")


def _counted(statuses):
    return "  ".join(f"{status}: {times}" for status, times in sorted(statuses.items()))


if __name__ == "__main__":
    main()
