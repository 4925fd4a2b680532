"""What an account keeps of play: matches, ratings and maps."""

from app.maps import library
from app.store import account_maps
from tests.app.accounts.people import PASSWORD, accepted, register, sign_in, why, with_accounts
from tests.app.admin import bearer
from tests.app.tournaments import Arena
from tests.drawn_maps import LOPSIDED, OTHER

GAME = "stacks"


async def seated(first, *others, game=GAME):
    """The tokens of these people in a room of their own."""
    made = await first.arrive("rooms", game=game)
    joined = [await one.arrive("session/join", room=made["room"]) for one in others]
    assert all(reply["linked"] for reply in (made, *joined))
    return [reply["sessionToken"] for reply in (made, *joined)]


async def begin(host, owner):
    accepted(await host.command(owner, "reset", confirm=True))
    accepted(await host.command(owner, "start"))


async def lose(host, owner, loser):
    await begin(host, owner)
    accepted(await host.command(loser, "resign"))


async def save(host, token, name, rows=LOPSIDED):
    return await host.post("games/tanks/maps", sessionToken=token, name=name, rows=rows)


async def own_maps(person):
    return [one["name"] for one in accepted(await person.get("maps"))["maps"]]


async def leaders(host, game=GAME):
    listed = (await host.client.get(f"leaderboard/{game}"))["leaders"]
    return [(one["rank"], one["name"], one["rating"]) for one in listed]


async def test_a_guest_keeps_what_they_played_and_is_rated_from_then_on(lasting):
    async with with_accounts(**lasting) as host:
        borya = await register(host, "Боря")
        made = await borya.arrive("rooms", game=GAME)
        owner, gone = made["sessionToken"], await host.client.join("Аня", room=made["room"])
        accepted(await save(host, gone, "Моя"))
        await begin(host, owner)
        await host.client.leave(gone)
        guest = await host.client.join("Аня", room=made["room"])
        await lose(host, owner, owner)
        anya = await register(host, tokens=[gone, guest, guest, "main.unknown", "\0.", ""])
        assert anya.welcome["kept"] == 2
        assert accepted(await anya.post("keep", tokens=[gone, guest, owner]))["kept"] == 2
        for _ in range(2):
            await lose(host, owner, owner)
        assert await leaders(host) == []
        await lose(host, owner, owner)
    async with with_accounts(**lasting) as host:
        laptop = await sign_in(host)
        assert await laptop.totals(GAME) == {
            "game": GAME,
            "played": 5,
            "wins": 4,
            "draws": 0,
            "losses": 1,
            "rating": 1544,
            "rated": 3,
            "rank": 1,
        }
        history = await laptop.history()
        assert [match["ratingChange"] for match in history] == [13, 15, 16, None, None]
        assert [match["outcome"] for match in history] == ["win"] * 4 + ["loss"]
        replay = await host.client.get(f"replays/{history[-1]['id']}")
        assert {**replay["match"], "replay": True}.items() <= history[-1].items()
        assert await own_maps(laptop) == ["Моя"]
        assert await leaders(host) == [(1, "Аня", 1544), (2, "Боря", 1456)]
        assert await leaders(host, "tanks") == []
        assert why(await host.http.get("/api/leaderboard/chess")) == (404, None)

        assert why(await laptop.post("delete", password="не тот")) == (403, "wrong_password")
        accepted(await laptop.post("delete", password=PASSWORD))
        assert await leaders(host) == [(1, "Боря", 1456)]
        assert len(await (await sign_in(host, "Боря")).history()) == 5
        assert (await register(host)).welcome["account"]["games"] == []


async def test_a_signed_out_seat_finishes_its_match_and_is_then_a_guests(lasting):
    async with with_accounts(**lasting) as host:
        home, borya = await register(host), await register(host, "Боря")
        his, hers = await seated(borya, await sign_in(host))
        own = accepted(await save(host, hers, "Моя"))["map"]
        await begin(host, his)
        accepted(await home.post("password", password=PASSWORD, newPassword=PASSWORD))
        accepted(await save(host, hers, "Моя", OTHER))
        accepted(await host.command(hers, "resign"))
        await lose(host, his, hers)
        assert [match["ratingChange"] for match in await home.history()] == [-16]
        assert [one["id"] for one in accepted(await home.get("maps"))["maps"]] == [own["id"]]

        assert accepted(await borya.post("keep", tokens=[hers]))["kept"] == 0
        await sign_in(host, tokens=[hers])
        await lose(host, his, his)
        assert [match["ratingChange"] for match in await home.history()] == [17, None, -16]
        assert (await home.totals(GAME))["played"] == 3


async def test_a_token_given_up_by_a_transfer_gives_nothing_away(host):
    old, other = await host.match()
    await host.command(other, "resign")
    code = (await host.client.post("session/transfer", sessionToken=old))["transferCode"]
    await host.client.post("session/claim", transferCode=code)
    assert (await register(host, tokens=[old])).welcome["kept"] == 0


async def test_a_stale_account_token_does_not_spoil_a_join(host):
    person = await register(host)
    await person.post("sign-out")
    joined = await person.arrive("session/join")
    assert (joined["linked"], joined["state"]["you"]["name"]) == (False, "Аня")


async def test_bots_ones_own_second_seat_autoplay_and_a_late_link_win_no_points(host):
    anya, borya = await register(host), await register(host, "Боря")
    [alone] = await seated(anya)
    await host.command(alone, "config", mode="bot")
    await lose(host, alone, alone)
    left, right = await seated(anya, anya)
    await lose(host, left, right)

    hers, his = await seated(anya, borya, game="battleship")
    await begin(host, hers)
    for on in (True, False):
        accepted(await host.command(hers, "autoplay", on=on))
    await host.command(his, "resign")

    first, second = await host.match()
    await borya.post("keep", tokens=[second])
    accepted(await host.command(first, "shot", x=0, y=0))
    await anya.post("keep", tokens=[first])
    await host.command(second, "resign")
    assert [match["ratingChange"] for match in await anya.history()] == [None] * 4

    await lose(host, hers, his)
    await begin(host, hers)
    await host.command(hers, "autoplay", on=True)
    await host.command(hers, "resign")
    assert [match["ratingChange"] for match in await anya.history()][:2] == [-17, 16]


async def test_the_last_tank_standing_has_beaten_each_of_the_others(host):
    people = [await register(host, name) for name in ("Аня", "Боря", "Вера")]
    tokens = await seated(*people, game="tanks")
    await begin(host, tokens[0])
    for token in tokens[1:]:
        await host.client.leave(token)
    assert [(await one.totals("tanks"))["rating"] for one in people] == [1516, 1492, 1492]


async def test_a_tournaments_matches_count_however_the_entrant_is_linked(lasting):
    async with with_accounts(**lasting) as host:
        arena = await Arena.open(host, await host.admin_token(), game=GAME)
        anya, borya = await register(host), await register(host, "Боря")
        entrants = [(await anya.arrive(f"tournaments/{arena.code}/enter"))["entrantToken"]]
        entrants += [await arena.enter(name) for name in ("Боря", "Вера", "Гоша")]
        await arena.rule("start")
        seats = [await arena.seat(token) for token in entrants]
        headers = {**bearer(entrants[1]), **borya.header}
        assert accepted(await host.http.post(f"{arena.path}/seat", headers=headers))["linked"]
        for seat in {seat["room"]: seat for seat in seats}.values():
            accepted(await host.command(seat["sessionToken"], "resign"))
        vera = await register(host, "Вера", tokens=[entrants[2]])
        assert [(await one.totals(GAME))["played"] for one in (anya, borya, vera)] == [1, 1, 1]


async def test_own_maps_outlast_strangers_drawings_up_to_a_limit(monkeypatch, lasting):
    monkeypatch.setattr(library, "DRAWN_KEPT", 3)
    monkeypatch.setattr(account_maps, "MOST", 2)
    monkeypatch.setattr(account_maps, "MOST_LISTED", 1)
    async with with_accounts(**lasting) as host:
        anya, borya = await register(host), await register(host, "Боря")
        [token], stranger = await seated(anya), await host.client.join("Гость")
        first = accepted(await save(host, token, "Первая"))["map"]
        for rows in (LOPSIDED, OTHER):
            accepted(await save(host, token, "Вторая", rows))
        assert why(await save(host, token, "Третья")) == (503, "too_many_own_maps")
        for name in "АБВГ":
            accepted(await save(host, stranger, name))
        listed = (await host.client.get("games/tanks/maps"))["maps"]
        assert [one["name"] for one in listed if one["kind"] == "drawn"] == [*"ГВБ", "Вторая"]
        made = await anya.arrive("rooms", game="tanks", options={"map": first["id"]})
        assert made["state"]["map"]["name"] == "Первая"

        await borya.post(f"maps/{first['id']}/remove")
        assert await own_maps(anya) == ["Вторая", "Первая"]
        accepted(await anya.post(f"maps/{first['id']}/remove"))
        await host.client.leave(stranger)
        await anya.post("keep", tokens=[stranger])
        assert await own_maps(anya) == ["Вторая", "Г"]
