"""The page behind real nginx, under a sub-path, with the configuration that the docs give."""

import re
import socket
import subprocess
import time

import pytest
from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.phone import OWN, YOUR_TURN, start_match
from tests.programs import require_program
from tests.server_process import ROOT

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def proxied(browser, server, tmp_path):
    nginx = require_program("nginx")
    docs = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    location = re.search(r"```nginx\n(.*?)```", docs, re.DOTALL)[1]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path tmp;" for kind in _TEMPORARY)}
            server {{ listen 127.0.0.1:{port}; {location.replace("8080", str(server.port))} }}
        }}""")
    process = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
    while not (tmp_path / "nginx.pid").exists():  # written once it listens
        assert process.poll() is None
        time.sleep(0.01)
    party = Party(browser, port)
    party.url += "/games"
    yield party
    errors = party.end()
    process.kill()
    process.wait()
    assert errors == []


def test_a_room_is_shared_played_and_reloaded_under_a_sub_path(proxied):
    owner = proxied.phone().join("Аня", "Новая комната")
    link = owner.page.url
    assert re.fullmatch(rf"{proxied.url}/r/\w{{4}}", link)
    expect(owner.page.get_by_text(link)).to_be_visible()
    expect(owner.page.locator('img[src*="/games/qr.svg"]')).to_have_js_property("complete", True)

    guest = proxied.phone().join("Боря", path=link.removeprefix(f"{proxied.url}/"))
    first, second = start_match(owner, guest)
    first.fire(second.cells(OWN, "вода")[0])
    second.page.reload()
    expect(second.heading).to_have_text(YOUR_TURN)
    for phone in (first, second):
        phone.expect_link("онлайн")
