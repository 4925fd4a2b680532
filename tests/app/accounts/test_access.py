from ipaddress import ip_network

import trio

from app.accounts import sessions
from tests.app.accounts.people import (
    PASSWORD,
    accepted,
    register,
    sign_in,
    try_password,
    why,
    with_accounts,
)
from tests.app.host import hosting

WRONG = (403, "wrong_sign_in")
SLOWED = (429, "password_guessing")
BEHIND_A_PROXY = {"rate_limit": 50, "trusted_proxy": (ip_network("127.0.0.1"),)}


async def test_a_party_has_no_accounts():
    async with hosting() as host:
        info = await host.client.info()
        assert (info["accounts"], info["telegram"]) == (False, False)
        assert why(await try_password(host)) == (404, None)


async def test_one_registers_signs_in_elsewhere_and_signs_out(host):
    info = await host.client.info()
    assert (info["accounts"], info["telegram"]) == (True, False)
    assert why(await host.post("account/telegram/start")) == (404, None)
    phone = await register(host, "  Аня   К ")
    laptop, tablet = await sign_in(host, "АНЯ к"), await sign_in(host, "аняк", f"{PASSWORD} ")
    account = accepted(await laptop.get())["account"]
    assert account == {**phone.welcome["account"], "name": "Аня К", "sessions": 3, "games": []}
    for _ in range(2):
        accepted(await tablet.post("sign-out"))
    assert why(await tablet.get()) == (401, "signed_out")
    stranger = await register(host, "Боря")
    accepted(await laptop.post("sign-out-everywhere"))
    assert [await one.is_signed_in() for one in (phone, laptop, stranger)] == [False, False, True]


async def test_bad_input_is_refused_by_name(host):
    person = await register(host, "Вера")
    for fields, reason in [
        ({"name": "BEPA"}, "account_name_taken"),
        ({"name": "Аня!"}, "account_name_letters"),
        ({"name": " "}, "name_empty"),
        ({"password": " семь  фу "}, "password_short"),
        ({"password": "ab" * 65}, "password_long"),
        ({"password": "Password"}, "password_obvious"),
        ({"name": "Александра", "password": "александра"}, "password_obvious"),
        ({"password": None}, "missing_field"),
        ({"tokens": ["main.x"] * 101}, "too_long"),
    ]:
        sent = {"name": "Аня", "password": PASSWORD, **fields}
        assert why(await host.post("account/register", **sent)) == (400, reason)
    assert why(await try_password(host, None)) == (400, "missing_field")
    for before in ("", "-1", "²", "9" * 19):
        assert why(await person.get("history", before=before)) == (400, "wrong_value")
    unknown, wrong = await try_password(host, "Никто"), await try_password(host, "Вера", "не тот")
    assert (why(unknown), unknown.json()) == (WRONG, wrong.json())


async def test_a_repeated_registration_is_the_same_account_but_needs_its_password(host):
    people = []

    async def ask():
        people.append(await register(host, requestId="once"))

    async with trio.open_nursery() as nursery:
        for _ in range(3):
            nursery.start_soon(ask)
    await ask()
    assert len({person.welcome["account"]["id"] for person in people}) == 1
    guess = await host.post(
        "account/register", name="Аня", password="не тот пароль", requestId="once"
    )
    assert why(guess) == WRONG


async def test_a_new_password_needs_the_old_one_and_ends_other_sessions(host):
    phone, laptop = await register(host), await sign_in(host)
    new = {"newPassword": "полный вперёд"}
    assert why(await phone.post("password", password="не тот", **new)) == (403, "wrong_password")
    assert why(await phone.post("password", password=PASSWORD, newPassword="1"))[0] == 400
    assert await laptop.is_signed_in()
    for _ in range(2):
        accepted(await phone.post("password", password=PASSWORD, **new))
    assert [await phone.is_signed_in(), await laptop.is_signed_in()] == [True, False]
    assert why(await try_password(host)) == WRONG
    await sign_in(host, "Аня", "полный вперёд")


async def test_sessions_are_few_and_end(wait, host):
    devices = [await register(host)]
    for _ in range(sessions.MOST):
        wait(1)
        devices.append(await sign_in(host))
    assert [await one.is_signed_in() for one in devices[:2]] == [False, True]
    wait(sessions.LIFETIME - 1)
    assert [await one.is_signed_in() for one in devices[-2:]] == [False, True]


async def test_the_administrator_resets_a_password_and_removes_an_account(host):
    person, admin = await register(host), await host.admin_token()
    for route in ("accounts/reset", "accounts/remove"):
        assert why(await host.as_admin(person.token, route, name="Аня")) == (401, "admin_only")
        assert why(await host.as_admin(admin, route, name="Никто")) == (404, "no_such_account")
    reset = accepted(await host.as_admin(admin, "accounts/reset", name="аня"))
    assert not await person.is_signed_in()
    assert why(await try_password(host)) == WRONG
    person = await sign_in(host, reset["name"], reset["password"])
    accepted(await host.as_admin(admin, "accounts/remove", name="Аня"))
    assert not await person.is_signed_in()
    await register(host)


async def test_guesses_made_at_once_are_slowed_and_another_server_knows(wait, lasting):
    answers = []

    async def guess(host):
        answers.append(why(await try_password(host, "Аня", "не тот")))

    async with with_accounts(**lasting) as host:
        await register(host)
        async with trio.open_nursery() as nursery:
            for _ in range(12):
                nursery.start_soon(guess, host)
    assert sorted(answers) == [WRONG] * 10 + [SLOWED] * 2
    async with with_accounts(**lasting) as host:
        refused = await try_password(host)
        assert (why(refused), refused.json()["retryAfter"]) == (SLOWED, 120)
        wait(120)
        for _ in range(2):  # the right one costs nothing
            await sign_in(host)


async def test_a_clock_that_is_set_back_shuts_no_one_out(wait, host):
    await register(host)
    assert why(await try_password(host, "Аня", "не тот")) == WRONG
    wait(-24 * 3600)
    await sign_in(host)


async def test_strangers_cannot_lock_the_owner_out(wait):
    async def guess(at):
        return [why(await try_password(host, "Аня", "не тот", at=at(n))) for n in range(11)]

    async with with_accounts(**BEHIND_A_PROXY) as host:
        phone = await register(host)
        assert await guess(lambda n: f"2001:db8::{n}") == [WRONG] * 10 + [SLOWED]
        await sign_in(host, at="192.0.2.1")
        await guess(lambda n: f"198.51.100.{n}")
        assert await guess(lambda n: f"203.0.113.{n}") == [WRONG] * 9 + [SLOWED] * 2
        assert why(await try_password(host, at="192.0.2.2")) == SLOWED
        await sign_in(host, at="192.0.2.1")
        accepted(await phone.post("password", password=PASSWORD, newPassword=PASSWORD))
        wait(30)
        await sign_in(host, at="192.0.2.2")


async def test_one_address_cannot_try_many_names_or_make_many_accounts(wait):
    async with with_accounts(**BEHIND_A_PROXY) as host:
        for number in range(60):
            await register(host, f"Гость {number}")
            assert why(await try_password(host, f"Гость {number}", "не тот")) == WRONG
        assert why(await try_password(host, "Гость 0")) == SLOWED
        await sign_in(host, "Гость 0", at="192.0.2.1")
        assert why(await host.post("account/register", name="Ещё", password=PASSWORD))[0] == 429


async def test_a_stolen_session_cannot_guess_quickly_or_hinder_the_owner(wait, host):
    owner, thief = await register(host), await sign_in(host)
    answers = [why(await thief.post("delete", password=f"guess {n}")) for n in range(11)]
    assert answers == [(403, "wrong_password")] * 10 + [SLOWED]
    accepted(await owner.post("password", password=PASSWORD, newPassword="полный вперёд"))
