"""Would the server start on its PostgreSQL database? Nothing in it is locked or written to."""

from collections.abc import Iterator

from app.doctor.finding import Finding, ok, problem, warning
from app.doctor.setup import Setup
from app.problem import ProblemError
from app.store import database_url, versions


def check(setup: Setup) -> Iterator[Finding]:
    assert setup.database is not None
    try:
        yield _state(setup, setup.database)
    except ProblemError as refusal:
        seen, _, fix = str(refusal).partition(": ")
        yield problem(f"{seen}.", fix[:1].upper() + fix[1:])


def _state(setup: Setup, url: str) -> Finding:
    version, is_served = database_url.look(url)
    where = database_url.shown(url)
    if is_served and not (setup.info or setup.failing_checks()):
        return warning(
            f"{where} is in use by a running Wardroom, but not on port {setup.port}.",
            "To check that server, give its --port and --host.",
        )
    if is_served:
        return ok(f"{where} is in use by a running Wardroom.")
    if version != versions.known()[-1]:
        return ok(f"{where} is ready. The next start makes or upgrades its tables.")
    return ok(f"{where} is ready.")
