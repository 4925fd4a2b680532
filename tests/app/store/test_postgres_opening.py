import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from actors.journal import StoreError
from app.problem import ProblemError
from app.store import data_folder, versions
from app.store.database_url import checked, has_password, opened, shown
from app.store.postgres import locks, session

NEWEST = versions.known()[-1]
EVERYTHING = "SELECT relname, xmin::text FROM pg_class WHERE relnamespace = 'public'::regnamespace"


def refusal(url, role="alone"):
    with patch.object(locks, "_WAIT_FOR_LEAVER", 0), pytest.raises(ProblemError) as problem:
        opened(url, role).__enter__()
    return str(problem.value)


def test_the_migrations_build_the_columns_of_the_schema(postgres, postgres_url):
    built = postgres.run(
        "SELECT table_name, column_name, data_type FROM information_schema.columns"
        " WHERE table_schema = 'public'",
        postgres_url,
    )
    kinds = {
        "DATETIME": "timestamp with time zone",
        "FLOAT": "double precision",
        "VARCHAR(32)": "character varying",
    }
    with data_folder.in_memory() as new:
        wanted = {
            (table, name, kinds.get(kind, kind.lower()))
            for table in new.database.table_names()
            for name, kind in new.database.run(
                "SELECT name, type FROM pragma_table_info(?)", [table]
            )
        }
    assert set(built) == wanted


def test_nodes_that_start_at_once_make_the_tables_once(blank_postgres_url):
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        starts = [opened(blank_postgres_url, "node") for _ in range(3)]
        stores = list(threads.map(running.enter_context, starts))
        assert [versions.current(store.database) for store in stores] == [NEWEST] * 3


UNFIT = {
    "newer": ("UPDATE alembic_version SET version_num = '9999'", "from a newer Wardroom"),
    "someone else's": ("DROP TABLE alembic_version", "is not Wardroom's"),
    "someone else's, numbered alike": (
        "DROP TABLE rooms; UPDATE alembic_version SET version_num = '0001'",
        "is not Wardroom's",
    ),
    "a missing column": ("ALTER TABLE rooms DROP COLUMN pin_digest", "is damaged"),
    "a standby": ("ALTER DATABASE {} SET default_transaction_read_only = on", "is read-only"),
}


@pytest.mark.parametrize("case", UNFIT)
def test_an_unfit_database_is_explained_and_left_untouched(postgres, postgres_url, case):
    spoil, explanation = UNFIT[case]
    postgres.run(spoil.format(postgres_url.rpartition("/")[2]), postgres_url)
    before = postgres.run(EVERYTHING, postgres_url)
    assert explanation in refusal(postgres_url)
    assert postgres.run(EVERYTHING, postgres_url) == before


def test_each_failure_to_connect_names_its_cause_and_no_password(
    postgres, postgres_url, blank_postgres_url, monkeypatch, tmp_path
):
    monkeypatch.delenv("PGPASSWORD", raising=False)
    monkeypatch.setenv("PGPASSFILE", str(tmp_path / "none"))
    secret = postgres.password
    postgres.run(f"CREATE ROLE stranger LOGIN PASSWORD '{secret}'")
    postgres.run("REVOKE CREATE ON SCHEMA public FROM PUBLIC", blank_postgres_url)
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        causes = {
            postgres_url.replace(
                f":{postgres.port}", f":{nobody.getsockname()[1]}"
            ): "No PostgreSQL",
            postgres_url.replace(secret, f"{secret}x"): "or the password for",
            postgres_url.replace(f":{secret}", ""): "asks for a password",
            postgres_url.replace(secret, f"{secret}%zz"): "write % as %25",
            f"{postgres_url}?{secret}=1": "check its options",
            f"{postgres_url}?sslmode=require": "SSL",
            postgres.url_of(f"nowhere?password={secret}"): "There is no database",
            postgres_url.replace("wardroom:", "stranger:"): "lacks rights",
            blank_postgres_url.replace("wardroom:", "stranger:"): "lacks rights",
            postgres.new_database("ENCODING LATIN1 TEMPLATE template0"): "LATIN1, not UTF-8",
        }
        for url, cause in causes.items():
            said = refusal(url)
            assert cause in said
            assert secret not in said


def test_a_postgres_that_is_too_old_is_named(postgres, monkeypatch):
    monkeypatch.setattr(session, "_OLDEST", 99)
    assert re.search(r"too old: upgrade it from \d\d to 99 or later", refusal(postgres.url))


def test_the_password_may_come_from_the_environment(postgres, postgres_url, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", postgres.password)
    url = postgres_url.replace(f":{postgres.password}", "").replace("postgresql:", "postgres:")
    with opened(checked(url), "alone") as store:
        assert store.load(None) == []


def test_without_the_driver_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install '.[cluster]'" in refusal("postgresql://")


@pytest.mark.parametrize(
    "url", ["postgresql://a:hush@h/d", "postgresql://h/d?password=hush", "redis://:hush@h/d"]
)
def test_a_password_is_found_and_not_shown(url):
    assert has_password(url)
    assert shown(url).partition(":")[2] == "//h/d"
    assert not has_password(shown(url))


@pytest.mark.parametrize(
    "url",
    [
        "mysql://a:hush@h/d",
        "postgresql://a:hush/d",
        *(f"postgresql://a:hush{sign}hush@h/d" for sign in "@/?"),
    ],
)
def test_a_url_that_would_be_misread_is_refused_unquoted(url):
    with pytest.raises(ValueError, match="write") as refused:
        checked(url)
    assert "hush" not in str(refused.value)


@pytest.mark.parametrize("place", ["", "a:b@[::1]:5", "h:1,[::1],i:2", "%2Frun%2Fpostgresql"])
def test_the_forms_of_libpq_are_let_through(place):
    assert checked(f" postgresql://{place}/d?a=b:c\n") == f"postgresql://{place}/d?a=b:c"


@pytest.mark.parametrize(
    ("first", "second"), [("alone",) * 2, ("alone", "node"), ("node", "alone")]
)
def test_a_second_server_is_refused_unless_both_are_nodes(postgres_url, first, second):
    with opened(postgres_url, first), opened(postgres_url, "beside"):
        assert "Another Wardroom is using" in refusal(postgres_url, second)


def cut_off(postgres, store):
    [(backend,)] = store.database.run("SELECT pg_backend_pid()")
    postgres.run(f"SELECT pg_terminate_backend({backend}, 30000)")


@pytest.mark.parametrize(
    ("first", "second"), [("alone",) * 2, ("alone", "node"), ("node", "alone")]
)
def test_a_server_that_was_replaced_while_cut_off_never_writes_again(
    postgres, postgres_url, writes, first, second
):
    with opened(postgres_url, first) as replaced:
        cut_off(postgres, replaced)
        with opened(postgres_url, second):
            pass
        with pytest.raises(StoreError, match="over: restart this one"):
            replaced.commit(writes[:1], [])


def test_a_node_that_was_cut_off_rejoins_the_others_and_holds_its_lock_again(
    postgres, postgres_url
):
    with opened(postgres_url, "node") as node:
        cut_off(postgres, node)
        with opened(postgres_url, "node"):
            pass
        assert node.load(None) == []
        assert "Another Wardroom is using" in refusal(postgres_url)


def test_an_older_database_is_migrated_but_not_under_its_server(postgres_url, next_release):
    with opened(postgres_url, "node"):
        next_release("CREATE TABLE novelties (id INTEGER)")
        assert "An older Wardroom is using" in refusal(postgres_url, "node")
    with opened(postgres_url, "alone") as store:
        assert "novelties" in store.database.table_names()


def test_a_migration_that_fails_leaves_the_old_version(postgres, postgres_url, next_release):
    next_release("DROP TABLE moves", "NONSENSE")
    before = postgres.run(EVERYTHING, postgres_url)
    assert "error 42601" in refusal(postgres_url)
    assert postgres.run(EVERYTHING, postgres_url) == before
