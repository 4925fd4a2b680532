"""The `wardroom` command, with a module per subcommand."""

import click

from app.cli.backup import backup
from app.cli.serve import serve


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names_nothing = not args or (args[0].startswith("-") and args[0] != "--version")
        if names_nothing and args[:1] not in (["--help"], ["-h"]):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        own = click.Context(serve)
        flags = [record for flag in serve.params if (record := flag.get_help_record(own))]
        with formatter.section("Options of serve (each is also read from WARDROOM_<FLAG>)"):
            formatter.write_dl(flags)


@click.group(cls=_ServeByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wardroom", prog_name="wardroom")
def wardroom() -> None:
    """Host party games that phones join by browser. With no command, it serves."""


wardroom.add_command(serve)
wardroom.add_command(backup)


def main() -> None:
    wardroom(prog_name="wardroom")
