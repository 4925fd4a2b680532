"""Opens the store on PostgreSQL. A database unfit for use is left as it is."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg

from actors.journal import StoreError
from app.problem import ProblemError
from app.store import versions
from app.store.data_folder import MATCHES_KEPT
from app.store.database import OutcomeUnknownError
from app.store.database_url import Role, Seen, shown
from app.store.postgres import advice, locks
from app.store.postgres.database import Postgres
from app.store.postgres.session import USUAL_TIMEOUTS, Timeouts, connect
from app.store.sql_store import SqlStore

_WAIT_FOR_UPGRADE = 60.0

_MAY_WRITE = """
SELECT bool_and(has_table_privilege(quote_ident(tablename), needed))
FROM pg_tables, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed
WHERE schemaname = current_schema()"""
_MAY_CREATE = "SELECT has_schema_privilege(current_schema(), 'CREATE')"


@contextmanager
def opened(url: str, role: Role, timeouts: Timeouts = USUAL_TIMEOUTS) -> Iterator[SqlStore]:
    """Raises `ProblemError`, also for a failure of the store that its user lets through."""
    tenure = locks.Tenure(url, shared=role == "node")
    with explaining(url), closing(Postgres(url, timeouts, tenure.resume)) as database:
        store = SqlStore(database, kept=MATCHES_KEPT)
        with setting_up(database, url):
            if inspect(database, url) != versions.known()[-1]:
                migrate(database, url)
            if role != "beside":
                tenure.lock(session := database.session())
                if role == "alone":  # a node's would go stale
                    store.check_rooms()  # finds unreadable rows before anything is written
                tenure.begin(session)
        yield store


def look(url: str) -> Seen:
    """Only reads. Raises `ProblemError`."""
    with explaining(url), closing(Postgres(url)) as database:
        return Seen(inspect(database, url), locks.is_served(database))


@contextmanager
def explaining(url: str) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise ProblemError(str(error)) from None
    except OutcomeUnknownError:
        raise ProblemError(
            f"The connection to {shown(url)} was lost during a commit: see whether it was done."
        ) from None


@contextmanager
def setting_up(database: Postgres, url: str) -> Iterator[None]:
    """One process at a time. After a failure, closing the database lets the next one in."""
    with database.explaining():
        if not locks.take(database.session(), locks.SETTING_UP, _WAIT_FOR_UPGRADE):
            raise ProblemError(f"Another Wardroom is still setting {shown(url)} up: wait for it.")
        yield
        locks.release(database.session(), locks.SETTING_UP)


def inspect(database: Postgres, url: str) -> str | None:
    """The database's version, or `None` if it is new. Only reads."""
    where = shown(url)
    [(encoding, is_read_only)] = database.run(
        "SELECT current_setting('server_encoding'), current_setting('transaction_read_only') = 'on'"
    )
    if encoding != "UTF8":
        raise ProblemError(
            f"{where} is in {encoding}, not UTF-8: make one with createdb -E UTF8 -T template0."
        )
    if is_read_only:
        raise ProblemError(advice.on_failing(url, "25006"))
    is_new = not (tables := database.table_names())
    is_stamped = "alembic_version" in tables
    if (is_new or is_stamped) and database.run(_MAY_CREATE if is_new else _MAY_WRITE) != [(True,)]:
        raise ProblemError(advice.on_lacking_rights(url))
    if is_new:
        return None
    version = versions.current(database)
    # Other programs use Alembic too, and may number their versions as we do.
    if version is None or not versions.is_ours(version) or not {"rooms", "moves"} <= set(tables):
        raise ProblemError(f"{where} is not Wardroom's: name an empty one with --database.")
    if version not in versions.known():
        raise ProblemError(
            f"{where} is from a newer Wardroom: upgrade, or name another with --database."
        )
    return version


def migrate(database: Postgres, url: str) -> None:
    """Within `setting_up`. In one transaction, and never under a server that is running."""
    from app.store import upgrade

    session = database.session()
    if not locks.take(session, locks.SERVING):
        raise ProblemError(
            f"An older Wardroom is using {shown(url)}: stop it, so that the tables can be upgraded."
        )
    try:
        with closing(connect(url)) as connection:
            upgrade.on_postgres(connection)
    except psycopg.Error as error:
        raise ProblemError(advice.on_failing(url, error.sqlstate)) from None
    locks.release(session, locks.SERVING)
