"""`wardroom service`."""

import copy
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from app.cli.cluster_flags import suit_to_cluster
from app.cli.flags import check_one_store, typed_path
from app.cli.serve import serve
from app.cluster import address
from app.problem import ProblemError
from app.service import account, installation, next_steps, unit
from app.store import database_url

_TYPED = "wardroom.typed"
_PASSWORDS = {
    "database": ("leave the password out of --database", "PGPASSWORD=..."),
    "cluster": ("leave --cluster out", "WARDROOM_CLUSTER=redis://..."),
}


class _KeepsWhatWasTyped(click.Command):
    """A flag's value, once converted, cannot in general be turned back into text."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_TYPED], _, _ = self.make_parser(ctx).parse_args(list(args))
        return super().parse_args(ctx, args)


def _flags_of_serve() -> list[click.Parameter]:
    flags = [copy.copy(flag) for flag in serve.params]
    for flag in flags:
        if isinstance(flag, click.Option) and flag.name == "data":
            flag.default, flag.show_default = unit.STATE_FOLDER.as_posix(), True
    return flags


@click.command(cls=_KeepsWhatWasTyped, params=_flags_of_serve())
@click.argument("target", required=False, default="-")
@click.option("--user", metavar="NAME", help="Whom it runs as.  [default: you; never root]")
@click.pass_context
def service(ctx: click.Context, /, target: str, user: str | None, **values: Any) -> None:
    """Write a systemd unit that serves from power-on, with the given flags of serve.

    TARGET is a file, or a folder to put wardroom.service in. Without it, the unit is printed.
    Nothing is installed or started: the commands for that are shown.
    """
    if sys.platform != "linux" or not shutil.which("systemctl"):
        raise click.ClickException(
            "This system has no systemd: run this command on the Linux machine that will host, "
            "or add `wardroom serve` to this one's start-up programs."
        )
    if values["port"] == 0:
        raise click.ClickException("--port 0 would change at every start: name a port.")
    check_one_store(values["database"], values["ephemeral"])
    suit_to_cluster(values)
    _refuse_passwords(values)
    try:
        planned = _plan(ctx, user)
        text = unit.render(planned).encode()  # systemd reads UTF-8, whatever the terminal does
        path = None if target == "-" else _save(text, target)
        steps = list(next_steps.to_start(planned, path or Path(unit.NAME)))
    except (ProblemError, ValueError) as problem:
        raise click.ClickException(str(problem)) from None
    except OSError as error:
        place = error.filename or target
        raise click.ClickException(f"Could not use {place}: {error.strerror}.") from None

    if not path:
        click.echo(text, nl=False)
    saved = f"Saved {path}." if path else f"\nSave that as {unit.NAME}: add a dot to this command."
    lines = [f"{saved} It runs as {planned.account.name}.", "", "To start it, now and at power-on:"]
    lines += [*_indented(steps), "", "To look after it:"]
    lines += _indented(next_steps.to_look_after(planned))
    if not Path("/run/systemd/system").is_dir():
        lines += ["", "systemd is not running here: the unit works only once it boots this system."]
    click.echo("\n".join(lines), err=not path)


def _refuse_passwords(values: dict[str, Any]) -> None:
    for name, (advice, line) in _PASSWORDS.items():
        if database_url.has_password(values[name] or ""):
            raise click.ClickException(
                f"Everyone may read a unit, so {advice}, and put {line} in {unit.SECRETS}, "
                "which only root may read."
            )


def _plan(ctx: click.Context, user: str | None) -> unit.Service:
    values = ctx.params
    if values["cluster"]:
        address.read(values["cluster"])  # or the unit would fail at every start
    has_folder = not (values["ephemeral"] or values["database"])
    data = Path(os.path.realpath(values["data"])) if has_folder else None
    flags = [word for flag in serve.params if flag.name != "data" for word in _as_typed(ctx, flag)]
    if values["database"]:
        database_url.need_driver()
    return unit.Service(
        installation.current(),
        account.choose(user),
        flags=[*flags, f"--data={data}"] if data else flags,
        port=values["port"],
        data=data,
        serial_groups=None if "--board=off" in map(str.lower, flags) else account.serial_groups(),
    )


def _as_typed(ctx: click.Context, flag: click.Parameter) -> list[str]:
    """The flag, if it was given here or in the environment, which the service does not inherit."""
    name = flag.name or ""
    source, value = ctx.get_parameter_source(name), ctx.params[name]
    if source not in (ParameterSource.COMMANDLINE, ParameterSource.ENVIRONMENT):
        return []
    if getattr(flag, "is_flag", False):
        return flag.opts[:1] if value else flag.secondary_opts[:1]
    if isinstance(value, Path):
        typed: Any = value.absolute()
    elif source is ParameterSource.COMMANDLINE:
        typed = ctx.meta[_TYPED][name]
        if not isinstance(typed, str | list):  # its value was left out, as some flags allow
            typed = value
    else:
        typed = flag.value_from_envvar(ctx)
    return [f"{flag.opts[0]}={each}" for each in (typed if flag.multiple else [typed])]


def _save(text: bytes, target: str) -> Path:
    path = typed_path(target)
    if path.is_dir() or target.endswith("/"):
        path /= unit.NAME
    if path.suffix != ".service":
        raise ProblemError(
            f"{target!r} is neither a folder nor a .service file. This command only writes the "
            "unit: run `wardroom service .` and follow its steps."
        )
    if path.exists() and not (path.is_file() and _is_ours(path)):
        raise ProblemError(
            f"{path} is already there, and was not written by this command: choose another name."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    return path


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline(100).strip() == unit.SIGNATURE.encode()


def _indented(commands: Iterable[str]) -> list[str]:
    return [f"  {command}" for command in commands]
