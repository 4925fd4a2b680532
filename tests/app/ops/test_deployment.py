"""What `docs/deployment.md` gives, run as it stands but for its addresses and paths."""

import json
import re
import shlex
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, asynccontextmanager, contextmanager
from random import Random

import httpx
import pytest
import trio
from click.testing import CliRunner
from trio_websocket import wrap_client_stream

from app.cli.admin import admin
from app.client import Table
from tests.app.host import sensible_move
from tests.app.ops.logging_server import LoggingServer
from tests.programs import require_program
from tests.test_docs import snippet

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it calls from 127.0.0.2")

VISITOR = "127.0.0.2"  # not 127.0.0.1, which is trusted
KEY = "5e" * 16
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def given(language, changes):
    text = snippet("deployment.md", language)
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, str(ours))
    return text


def flags_of_a_node():
    unit = given("systemd", {"808%i": 0, "918%i": 0})
    return shlex.split(re.search(r"^ExecStart=\S+ (.*)", unit, re.MULTILINE)[1])


def free_ports(count):
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def make_certificate(folder):
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    command = [require_program("openssl"), "req", "-x509", *key, *names, *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


@contextmanager
def nginx_before(nodes, folder):
    """Gives its plain port, and that for TLS."""
    make_certificate(folder)
    plain, secure = free_ports(2)
    changes = {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen [::]:80": f"listen 127.0.0.3:{plain}",
        "listen [::]:443": f"listen 127.0.0.3:{secure}",
        "127.0.0.1:8081": nodes[0],
        "127.0.0.1:8082": nodes[1],
        "/etc/letsencrypt/live/games.example.org": folder,
        "/var/log/nginx": folder,
        "/var/www/html": folder,
    }
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log access.log; {" ".join(f"{kind}_temp_path tmp;" for kind in _TEMPORARY)}
            {given("nginx", changes)}
        }}""")
    command = [require_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    process = subprocess.Popen(command)
    try:
        while not (folder / "nginx.pid").exists():  # written once it listens
            assert process.poll() is None, (folder / "error.log").read_text()
            time.sleep(0.01)
        yield plain, secure
    finally:
        process.kill()
        process.wait()


class Visitor:
    """Verifies the certificate, and claims to be someone else."""

    def __init__(self, port, certificate):
        self._port = port
        self._trust = ssl.create_default_context(cafile=certificate)
        self.http = httpx.AsyncClient(
            base_url=f"https://127.0.0.1:{port}",
            transport=httpx.AsyncHTTPTransport(verify=self._trust, local_address=VISITOR),
            headers={"X-Forwarded-For": "203.0.113.7"},
            timeout=60,
        )

    async def post(self, route, headers=None, **fields):
        response = await self.http.post(f"/api/{route}", json=fields, headers=headers)
        assert response.status_code == 200, response.text
        return response.json()

    @asynccontextmanager
    async def connect(self, token):
        tcp = await trio.open_tcp_stream("127.0.0.1", self._port, local_address=VISITOR)
        tls = trio.SSLStream(tcp, self._trust, server_hostname="127.0.0.1", https_compatible=True)
        async with tcp, trio.open_nursery() as nursery:
            table = Table(await wrap_client_stream(nursery, tls, "games.example.org", "/ws"))
            await table.greet(token)
            yield table
            nursery.cancel_scope.cancel()


async def play(visitor, tokens, until):
    rng = Random(1)
    async with visitor.connect(tokens[0]) as owner, visitor.connect(tokens[1]) as guest:
        tables = [owner, guest]
        if owner.state["phase"] == "LOBBY":
            await owner.command("start")
        state = owner.state
        while not until(state):
            mover = tables[state["turn"]]
            await mover.until(lambda seen, now=state["version"]: seen["version"] >= now)
            state = await mover.move(sensible_move(mover.state, rng))
            await trio.sleep(0.01)  # or a member would pass the rate of commands
        return state


@pytest.fixture
def deployed(tmp_path, postgres_url, redis):
    urls = {
        "postgresql://wardroom:PASSWORD@127.0.0.1/wardroom": postgres_url,
        "redis://127.0.0.1": redis.url,
    }
    env = dict(line.split("=", 1) for line in given("ini", urls).splitlines())
    with ExitStack() as held:
        nodes = [
            held.enter_context(LoggingServer(tmp_path / f"errors-{n}", flags_of_a_node(), env))
            for n in (1, 2)
        ]
        upstreams = [node.said("Listening on http://") for node in nodes]
        for node in nodes:
            node.said("For an administrator's link")
        link = CliRunner().invoke(admin, env=env).stdout.strip()
        yield nodes, link, *held.enter_context(nginx_before(upstreams, tmp_path))


async def test_a_match_over_tls_outlasts_a_node_and_no_log_holds_a_secret(
    deployed, postgres, tmp_path
):
    nodes, link, plain, secure = deployed
    visitor = Visitor(secure, tmp_path / "fullchain.pem")
    async with visitor.http as http:
        moved = await http.get(f"http://127.0.0.1:{plain}/api/joystick/{KEY}?plum")
        assert moved.headers["Location"] == f"https://127.0.0.1/api/joystick/{KEY}?plum"
        for _ in nodes:
            checks = (await http.get("/api/ready")).json()["checks"]
            assert checks == {"database": True, "rooms": True, "cluster": True}
        assert (await http.get("/metrics")).status_code == 404

        assert link.startswith("https://games.example.org/admin#")
        claimed = await visitor.post("admin/claim", ticket=link.partition("#")[2])
        as_admin = {"Authorization": f"Bearer {claimed['adminToken']}"}
        room = (await visitor.post("rooms", as_admin, game="battleship"))["room"]
        assert (await http.get(f"/r/{room}")).status_code == 200
        joined = [await visitor.post("session/join", name=name, room=room) for name in "АБ"]
        tokens = [one["sessionToken"] for one in joined]
        before = await play(visitor, tokens, until=lambda state: state["ply"] >= 5)

        assert nodes[0].stop(signal.SIGTERM) == 0
        for _ in range(3):  # one of them tries the stopped node first
            signalled = await http.post(f"/api/joystick/{KEY}?plum", json={})
            assert signalled.json()["code"] in ("UNAUTHORIZED", "SERVER_BUSY")  # if in the handover
        after = await play(visitor, tokens, until=lambda state: state["phase"] == "FINISHED")
        assert after["gameId"] == before["gameId"]

        as_owner, code = {"Authorization": f"Bearer {tokens[0]}"}, "OK"
        while code == "OK":  # the sockets' closing may still change the room
            version = (await http.get("/api/state", headers=as_owner)).json()["version"]
            poll = {"version": version, "wait": 0.2}
            code = (await http.get("/api/state", headers=as_owner, params=poll)).json()["code"]
        assert code == "NOT_MODIFIED"
    assert nodes[1].stop() == 0

    for node in nodes:
        requests = [line for line in node.lines if line["logger"] == "app.access"]
        assert {line["client"] for line in requests} == {VISITOR}
        assert [line for line in node.lines if line["level"] in ("error", "critical")] == []
    assert list(requests[0]) == list(json.loads(snippet("monitoring.md", "json")))
    proxys = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert re.search(r'POST "/api/joystick/-" (401|503) .* "502, \1"', proxys)
    assert not re.search(rf"{KEY}|plum|/{room}\b", proxys)
    assert not re.search(rf"{KEY}|plum|{postgres.password}", nodes[0].text + nodes[1].text)


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "wardroom@.service"
    unit.write_text(given("systemd", {"/opt/wardroom/bin/wardroom": sys.executable}))
    command = [require_program("systemd-analyze"), "verify", tmp_path / "wardroom@1.service"]
    verified = subprocess.run(command, capture_output=True, text=True)
    assert verified.returncode == 0, verified.stderr
    assert "wardroom@" not in verified.stderr
