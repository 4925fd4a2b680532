"""The long mode: `python -m tests.fuzz --cases 100000`."""

from collections import Counter

import click
import trio

from tests.fuzz.fuzzer import fuzz

CASES_PER_SEED = 1000


@click.command()
@click.option("--cases", default=50_000, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The first of the seeds.")
def main(cases, seed):
    answers = Counter()
    with click.progressbar(range(seed, seed + max(1, cases // CASES_PER_SEED))) as seeds:
        for current in seeds:
            answers += trio.run(fuzz, current, CASES_PER_SEED)
    click.echo(f"No fault found. Statuses: {dict(answers.most_common())}")


main()
