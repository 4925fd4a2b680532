"""The `wardroom` command, with a module per subcommand."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from app.cli.flags import with_command_first
from app.problem import ProblemError

_COMMANDS = (
    "serve",
    "admin",
    "doctor",
    "bench",
    "card",
    "board",
    "service",
    "backup",
    "copy",
    "maps",
    "bot",
    "arena",
    "check",
)
_OWN_FLAGS = ("--help", "-h", "--version")


def _command(name: str) -> click.Command:
    """Imported when asked for, so that serving does not wait for the others."""
    command: click.Command = getattr(import_module(f"app.cli.{name}"), name)
    return command


class _ServeByDefault(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        for wanted in [name] if name in _COMMANDS else _COMMANDS:  # all, to suggest one for a typo
            self.add_command(_command(wanted))
        return self.commands.get(name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in _OWN_FLAGS):
            flags = _command("serve").params
            switches = {flag.opts[0] for flag in flags if getattr(flag, "is_flag", False)}
            args = with_command_first(args, _COMMANDS, "serve", switches)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProblemError as problem:
            raise click.ClickException(str(problem)) from None

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        serve = _command("serve")
        own = click.Context(serve)
        flags = [record for flag in serve.params if (record := flag.get_help_record(own))]
        with formatter.section("Options of serve (each is also read from WARDROOM_<FLAG>)"):
            formatter.write_dl(flags)


@click.group(cls=_ServeByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wardroom", prog_name="wardroom")
def wardroom() -> None:
    """Host party games that phones join by browser. With no command, it serves."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a path may have letters that the console lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _import_the_server()
    except KeyboardInterrupt:
        sys.exit(130)  # click is not yet there to take it quietly
    wardroom(prog_name="wardroom")


def _import_the_server() -> None:
    """That makes a great many objects and next to no garbage, so the collector need not look."""
    gc.disable()
    _command("serve")
    gc.freeze()
    gc.enable()
