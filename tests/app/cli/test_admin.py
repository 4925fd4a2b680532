"""The link in the banner, and `wardroom admin` beside a real server."""

import httpx
import trio
from click.testing import CliRunner

from app.cli import wardroom
from tests.app.admin import admin_token, bearer, link_printed_by
from tests.app.host import hosting


def admin(data, *flags):
    arguments = ["admin", "--data", str(data), *flags]
    return CliRunner().invoke(wardroom, arguments, catch_exceptions=False)


def claim(http, link):
    return http.post("/api/admin/claim", json={"ticket": link.strip().partition("#")[2]})


def is_admin(http, token):
    return http.get("/api/admin/overview", headers=bearer(token)).is_success


def test_it_makes_another_administrator_or_revokes_all_and_no_secret_is_kept(serve):
    server = serve()
    with httpx.Client(base_url=server.url, verify=False) as http:
        links = [link_printed_by(server), admin(server.data).stdout, admin(server.data).stdout]
        assert all(link.startswith(f"{server.url}/admin#") for link in links)
        tokens = [claim(http, link).json()["adminToken"] for link in links[:2]]
        assert all(is_admin(http, token) for token in tokens)

        revoked = admin(server.data, "--revoke")
        assert "Browsers signed out: 2." in revoked.stderr
        assert claim(http, links[2]).status_code == 401
        tokens.append(claim(http, revoked.stdout).json()["adminToken"])
        assert [is_admin(http, token) for token in tokens] == [False, False, True]

    kept = b"".join(path.read_bytes() for path in server.data.iterdir()) + server.log.encode()
    tickets = [link.strip().partition("#")[2] for link in (*links, revoked.stdout)]
    assert not [secret for secret in (*tickets, *tokens) if secret[-20:].encode() in kept]


def test_the_banner_has_the_public_address_and_tells_of_switches_left_on(serve):
    server = serve("--public-url", "https://example.org/games")
    switches, as_admin = {"paused": True, "chatOff": True}, bearer(admin_token(server))
    httpx.post(f"{server.url}/api/admin/house", json=switches, headers=as_admin, verify=False)
    server.restart()
    for link in (link_printed_by(server), admin(server.data).stdout):
        assert link.startswith("https://example.org/games/admin#")
    said = [server.process.stdout.readline() for _ in range(2)]
    assert said[1] == "As the administrator left it, play is paused, chat is off.\n"


def test_with_no_server_it_says_so_and_makes_no_folder(tmp_path):
    ended = admin(tmp_path / "data")
    assert (ended.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "No Wardroom is running on" in ended.stderr


async def test_another_server_on_the_folders_last_port_gets_no_link_that_cannot_work(tmp_path):
    async with hosting(data=tmp_path) as host:
        port = host.port
    async with hosting(port=port):
        ended = await trio.to_thread.run_sync(admin, tmp_path)
    assert (ended.exit_code, ended.stdout) == (1, "")
    assert "--ephemeral" in ended.stderr
