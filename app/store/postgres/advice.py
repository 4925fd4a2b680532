"""What went wrong and what to do, in words that hold no password and nothing that was stored."""

import re

import psycopg

from app.store.database_url import shown

_NO_RIGHTS = "The user lacks rights in {0}: make it the owner of the database and of its tables."
_DAMAGED = "{0} is damaged: restore a backup, or name another with --database."
_LOST = "The connection to {0} was lost: see that PostgreSQL is running."
_NO_SERVER = "No PostgreSQL answers at {0}: start it, or correct --database."

# A connection that fails has no SQLSTATE.
_BY_WORDS = {
    r"password authentication failed": "The user or the password for {0} is wrong: correct it.",
    r"no password supplied": "{0} asks for a password: set PGPASSWORD, or put it in ~/.pgpass.",
    r'database ".*" does not exist': "There is no database {0}: make it with createdb.",
    r'role ".*" (does not exist|is not permitted)': "{0} has no such user: name one in --database.",
    r"permission denied for database": _NO_RIGHTS,
    r"pg_hba\.conf|authentication failed": "{0} does not let this user in: see its pg_hba.conf.",
    r"database system is": "The server of {0} is starting or stopping: wait for it.",
    r"too many|connection slots": "{0} has too many connections: raise its max_connections.",
    r"resolve host|translate host": "The host of {0} is unknown: correct --database.",
    r"conversion between": "{0} is not in UTF-8: make one with createdb -E UTF8 -T template0.",
    r"refused|timeout expired|No such file|unreachable|No route|closed the connection": _NO_SERVER,
}

_BY_SQLSTATE = {
    "08": _LOST,
    "25006": "{0} is read-only: name the primary server in --database.",
    "25P03": "{0} ended a transaction that stood still: see what holds this machine up.",
    "3F000": _NO_RIGHTS,
    "42501": _NO_RIGHTS,
    "42703": _DAMAGED,
    "42P01": _DAMAGED,
    "53100": "The disk that holds {0} is full: free some space on it.",
    "57014": "{0} took too long: see what else is loading or locking it.",
    "57P": _LOST,
    "XX": _DAMAGED,
}


def on_connecting(url: str, error: psycopg.Error) -> str:
    if isinstance(error, psycopg.ProgrammingError):  # its text quotes the URL
        return (
            "--database is not a URL that PostgreSQL understands: check its options, "
            "and in a password write % as %25 and a space as %20."
        )
    if isinstance(error, psycopg.NotSupportedError):
        return f"The PostgreSQL of {shown(url)} is too old: {error}."
    for words, advice in _BY_WORDS.items():
        if re.search(words, str(error)):
            return advice.format(shown(url))
    cause = str(error).partition("\n")[0].rpartition("failed: ")[2].rstrip(".")
    return f"Could not connect to {shown(url)}: {cause}."


def on_failing(url: str, sqlstate: str | None) -> str:
    if sqlstate is None:
        return _LOST.format(shown(url))
    for beginning, advice in _BY_SQLSTATE.items():
        if sqlstate.startswith(beginning):
            return advice.format(shown(url))
    return f"{shown(url)} refused with error {sqlstate}: see PostgreSQL's log."


def on_damage(url: str) -> str:
    return _DAMAGED.format(shown(url))


def on_lacking_rights(url: str) -> str:
    return _NO_RIGHTS.format(shown(url))
