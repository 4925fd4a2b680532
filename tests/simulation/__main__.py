"""The long mode: `python -m tests.simulation --steps 1000000`."""

from collections import Counter

import click

from tests.simulation.world import simulate

STEPS_PER_SEED = 2000


@click.command()
@click.option("--steps", default=100_000, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The first of the seeds.")
def main(steps, seed):
    total = Counter()
    seeds = range(seed, seed + max(1, steps // STEPS_PER_SEED))
    with click.progressbar(seeds) as progress:
        for current in progress:
            try:
                total += simulate(current, STEPS_PER_SEED)
            except BaseException:
                click.echo(f"\nTo see it again: --seed {current} --steps {STEPS_PER_SEED}")
                raise
    click.echo(f"{len(seeds) * STEPS_PER_SEED:,} steps kept every promise.")
    for what, count in sorted(total.items()):
        click.echo(f"{count:>12,}  {what}")


main()
