import logging
import sys
import time
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from app.accounts import proofs
from app.cli import wardroom
from app.problem import ProblemError
from tests.app.accounts.people import PASSWORD, Person, accepted, register, why, with_accounts
from tests.telegram_stand_in import SECRET, TelegramStandIn, key

REFUSED = (403, "telegram_refused")
STALE = (403, "telegram_stale")


@pytest.fixture
def telegram():
    with TelegramStandIn() as stand_in:
        yield stand_in


@pytest.fixture
async def host(telegram):
    async with with_accounts(telegram=telegram.settings) as running:
        yield running


async def go_there(host):
    """The proof, and the address to which Telegram sends the browser back."""
    started = accepted(await host.post("account/telegram/start"))
    assert started["url"].startswith("http://127.0.0.1:")
    assert started["telegramProof"] not in started["url"]
    return started["telegramProof"], (await host.http.get(started["url"])).headers["Location"]


async def come_back(host, address):
    """What the page is told."""
    returned = await host.http.get("/api/" + address.partition("/api/")[2])
    page = urlsplit(str(returned.next_request.url))
    assert page.path == "/account"
    return dict(parse_qsl(page.fragment))


async def finish(host, proof, told):
    return await host.post("account/telegram/finish", telegramProof=proof, **told)


async def attempt(host):
    proof, address = await go_there(host)
    return proof, await finish(host, proof, await come_back(host, address))


async def proven(host):
    proof, finished = await attempt(host)
    accepted(finished)
    return {"telegramProof": proof}


async def test_one_registers_and_signs_in_whichever_server_finishes(telegram, lasting):
    chosen = {"telegram": telegram.settings, "public_url": "https://games.test/party", **lasting}
    telegram.user = {"sub": "77", "name": "Аня 🌸"}
    telegram.allowed_url = "https://games.test/party/api/account/telegram/callback"
    async with with_accounts(**chosen) as host:
        assert (await host.client.info())["telegram"] is True
        await register(host, "Аня")
        proof, address = await go_there(host)
    async with with_accounts(**chosen) as host:
        told, sent = await come_back(host, address), {"telegramProof": proof}
        assert why(await host.post("account/sign-in", **sent)) == STALE
        for _ in range(2):
            finished = accepted(await finish(host, proof, told))
            assert (finished["known"], finished["suggestedName"]) == (False, "Аня")
        assert why(await host.post("account/sign-in", **sent)) == (403, "telegram_unknown")
        assert why(await host.post("account/register", name="Аня", **sent))[0] == 400
        phone = Person(host, await host.post("account/register", name="Анюта", **sent))
        assert why(await host.post("account/sign-in", **sent)) == STALE
        assert why(await finish(host, proof, told)) == STALE
        assert why(await host.post("account/sign-in", name="Анюта", password=""))[0] == 403

        proof, finished = await attempt(host)
        assert accepted(finished)["known"] is True
        laptop = Person(host, await host.post("account/sign-in", telegramProof=proof))
        assert laptop.welcome["account"]["id"] == phone.welcome["account"]["id"]
        assert laptop.welcome["account"]["hasPassword"] is False
        changed = await phone.post("password", newPassword=PASSWORD, **await proven(host))
        assert accepted(changed)["account"]["hasPassword"] is True


async def test_linking_needs_the_password_and_deleting_ones_own_telegram(telegram, host):
    anya, borya, sure = await register(host), await register(host, "Боря"), {"password": PASSWORD}
    proof = await proven(host)
    assert why(await anya.post("delete", **proof)) == (403, "telegram_other")
    assert why(await anya.post("telegram/link", password="не тот", **proof))[0] == 403
    assert accepted(await anya.post("telegram/link", **sure, **proof))["account"]["hasTelegram"]
    proof = await proven(host)
    assert why(await borya.post("telegram/link", **sure, **proof)) == (403, "telegram_taken")
    assert why(await host.post("account/register", name="Вера", **proof)) == (403, "telegram_taken")
    assert not accepted(await anya.post("telegram/unlink", **sure))["account"]["hasTelegram"]
    accepted(await borya.post("telegram/link", **sure, **proof))
    accepted(await borya.post("delete", **await proven(host)))
    assert accepted((await attempt(host))[1])["known"] is False


async def test_a_code_is_of_no_use_in_another_browser(host):
    (victim, own_address), (_, address) = await go_there(host), await go_there(host)
    own, planted = await come_back(host, own_address), await come_back(host, address)
    assert why(await finish(host, victim, {**own, "state": planted["state"]})) == REFUSED
    assert why(await finish(host, victim, {**planted, "state": own["state"]})) == REFUSED
    assert why(await finish(host, "made up", own)) == STALE
    accepted(await finish(host, victim, own))


async def test_only_a_fresh_token_that_telegram_signed_for_us_is_believed(telegram, host):
    user, signing, now = telegram.user, telegram.signing, int(time.time())
    for claims, forgery in [
        ({"exp": now - 3600}, {}),
        ({"exp": None}, {}),
        ({"iat": now + 3600}, {}),
        ({"aud": "987654321"}, {}),
        ({"aud": None}, {}),
        ({"iss": "https://elsewhere.test"}, {}),
        ({"sub": None}, {}),
        ({"sub": "\0"}, {}),
        ({}, {"key": key("forger's")}),
        ({}, {"headers": {"kid": "unknown"}}),
        ({}, {"key": None, "algorithm": "none"}),
        ({}, {"key": SECRET * 2, "algorithm": "HS256"}),
    ]:
        telegram.user, telegram.signing = {**user, **claims}, {**signing, **forgery}
        proof, finished = await attempt(host)
        assert why(finished) == REFUSED, (claims, forgery)
        assert why(await host.post("account/register", name="Аня", telegramProof=proof)) == STALE
    telegram.user = {"sub": "1"}
    telegram.signing = {"key": key("elliptic"), "algorithm": "ES256", "headers": {"kid": "ec"}}
    await proven(host)


async def test_declining_an_outage_and_delay_each_have_their_answer(wait, telegram, host):
    telegram.declines = True
    assert await come_back(host, (await go_there(host))[1]) == {"error": "declined"}
    telegram.declines, telegram.is_down = False, True
    proof, address = await go_there(host)
    told = await come_back(host, address)
    assert why(await finish(host, proof, told)) == (503, "telegram_unreachable")
    telegram.is_down = False
    accepted(await finish(host, proof, told))
    wait(proofs.LIFETIME)
    assert why(await host.post("account/register", name="Аня", telegramProof=proof)) == STALE


async def test_a_wrong_secret_is_logged_but_not_quoted(telegram, caplog):
    caplog.set_level(logging.DEBUG)
    settings = replace(telegram.settings, secret="mistyped")
    async with with_accounts(telegram=settings) as host:
        assert why((await attempt(host))[1]) == REFUSED
    assert "does not accept the client id or the secret" in caplog.text
    assert "mistyped" not in caplog.text + repr(settings)


async def test_a_useless_proxy_and_a_missing_library_are_named_at_the_start(telegram, monkeypatch):
    async def refused(why):
        with pytest.RaisesGroup(pytest.RaisesExc(ProblemError, match=why)):
            async with with_accounts(telegram=telegram.settings):
                pass

    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1:1")
    await refused("HTTPS_PROXY")
    monkeypatch.setitem(sys.modules, "cryptography", None)
    await refused("extra `cluster`")


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--telegram-client-id 1", "needs --accounts"),
        ("--accounts --telegram-client-id 1", "WARDROOM_TELEGRAM_SECRET"),
        ("--accounts --telegram-client-id 1 --telegram-secret-file missing", "cannot be read"),
        ("--accounts --telegram-client-id 1 --telegram-secret-file secret", "needs --public-url"),
        ("--accounts --telegram-secret-file missing", "needs --telegram-client-id"),
        ("--accounts --telegram-client-id 1:bots-token", "only digits"),
    ],
)
def test_half_a_set_up_is_refused(flags, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret").write_text(SECRET)
    unset = {"WARDROOM_TELEGRAM_SECRET": None, "WARDROOM_TELEGRAM_URL": None}
    usual = ["serve", "--ephemeral", "--host", "127.0.0.1", "--port", "0", "--board", "off"]
    result = CliRunner().invoke(wardroom, usual + flags.split(), env=unset)
    assert (result.exit_code, complaint in result.output) == (2, True), result.output
    assert "bots-token" not in result.output


def test_the_secret_may_come_from_a_file(serve, telegram, tmp_path):
    (tmp_path / "secret").write_text(f"{SECRET}\n")
    flags = [*telegram.flags, "--telegram-secret-file", str(tmp_path / "secret")]
    server = serve(*flags, env={"WARDROOM_TELEGRAM_URL": telegram.url})
    with httpx.Client(base_url=f"{server.url}/api/account/telegram/", verify=False) as http:
        started = http.post("start").json()
        assert started["url"].startswith(telegram.url)
        told = dict(http.get(started["url"]).next_request.url.params)
        accepted(http.post("finish", json={"telegramProof": started["telegramProof"], **told}))
