from contextlib import contextmanager

import pytest
import trio

from actors import tokens
from actors.refusal import Code, RefusedError
from actors.room import messages as decrees
from actors.tournament import director, organiser, perseverance
from actors.tournament.messages import Finish, Mute, Remove, Rename, Rest, Start
from tests.actors.cast import count_tasks, lifetime, refusal_of, start_actors
from tests.actors.tournament.hall import Hall
from tests.moody_store import rows
from tests.toy_games import ALL_GAMES


@pytest.fixture
async def duel(nursery, directory):
    return await Hall.under_way(nursery, directory)


async def outcomes(hall):
    return [(await hall.you(n))["last"]["outcome"] for n in range(len(hall.tokens))]


async def make_a_move(hall, one=0):
    """In the match of entrant number `one`."""
    for number in range(len(hall.tokens)):
        if (await hall.you(number))["match"]["room"] == (await hall.you(one))["match"]["room"]:
            state = await (player := await hall.seat(number)).state()
            if state["turn"] == state["you"]["seat"]:
                return await player.do("move", move={"column": 0})
    raise AssertionError


async def test_the_first_move_alternates_and_finished_matches_leave_nothing_running(
    autojump_clock, duel, store
):
    movers, tasks = [], []
    for _ in range(8):
        state = await (player := await duel.seat(0)).state()
        movers.append(state["seats"][state["turn"]]["name"])
        await player.do("resign")
        await trio.sleep(40)
        tasks.append(count_tasks())
    assert all(set(movers[n : n + 2]) == {"Игрок 0", "Игрок 1"} for n in range(0, 8, 2))
    assert tasks[0] == tasks[-1]
    assert await duel.recount(store) == 8


async def test_at_the_deadline_a_begun_match_is_a_draw_and_another_does_not_count(
    autojump_clock, nursery, directory, store
):
    hall = await Hall.under_way(nursery, directory, people=4, minutes=1)
    await make_a_move(hall)
    await trio.sleep(59)
    assert (await hall.state())["phase"] == "RUNNING"
    await trio.sleep(1)
    assert (await hall.state())["phase"] == "FINISHED"
    assert sorted(await outcomes(hall)) == ["draw", "draw", "void", "void"]
    assert await hall.recount(store) == 1


async def test_a_pause_outlasts_a_restart_and_the_tournament_can_be_finished_in_it(
    autojump_clock, nursery, store
):
    async with lifetime(store, 1) as directory:
        hall = await Hall.under_way(nursery, directory)
        await make_a_move(hall)
        await directory.govern({"paused": True})
        await trio.sleep(100)
    async with lifetime(store, 2) as hall.directory:
        await trio.sleep(100)
        state = await hall.state()
        assert (state["paused"], state["remainingMs"]) == (True, 599_500)
        await hall.do(Finish())
        await trio.sleep(1)
        assert await outcomes(hall) == ["draw", "draw"]


@pytest.mark.parametrize("how", ["silence", "rest", "removal"])
async def test_leaving_forfeits_the_match_in_its_room(autojump_clock, duel, store, how):
    if how == "silence":
        duel.silent.add(duel.tokens[0])
        await trio.sleep(45)
    elif how == "rest":
        await duel.do(Rest(tokens.digest(duel.tokens[0]), on=True))
    else:
        await duel.do(Remove((await duel.you(0))["id"]))
    await trio.sleep(1)
    last = (await duel.you(1))["last"]
    assert (last["outcome"], last["forfeit"]) == ("win", True)
    await trio.sleep(13)
    assert (await (await duel.seat(1)).state())["mode"] == "bot"
    assert await duel.recount(store) == 1


async def test_a_removed_entrant_can_say_no_more_in_their_room(autojump_clock, duel):
    heckler = await duel.seat(0)
    await duel.do(Remove((await duel.you(0))["id"]))
    await trio.sleep(1)
    assert await refusal_of(heckler.do("chat", text="Эй")) is Code.FORBIDDEN_ROLE


async def test_a_room_that_the_administrator_closes_does_not_count(autojump_clock, duel, store):
    await make_a_move(duel)
    await (await (await duel.seat(0)).room()).decree(decrees.Close())
    await trio.sleep(6)
    assert await outcomes(duel) == ["void", "void"]
    assert (await duel.you(0))["match"]["number"] == 2
    assert await duel.recount(store) == 0


async def test_renaming_and_muting_reach_the_match_under_way(autojump_clock, duel):
    first = await duel.seat(0)
    await duel.do(Rename((await duel.you(0))["id"], "Аня"))
    await duel.do(Mute((await duel.you(0))["id"], on=True))
    await trio.sleep(1)
    you = (await first.state())["you"]
    assert (you["name"], you["muted"]) == ("Аня", True)


async def test_on_a_full_server_a_pairing_waits_for_a_room(autojump_clock, nursery, store, caplog):
    hall = await Hall.under_way(nursery, start_actors(nursery, store=store, max_rooms=2), people=6)

    async def playing():
        return [number for number in range(6) if (await hall.you(number))["match"]]

    first = await playing()
    assert len(first) == 2
    await (await hall.seat(first[0])).do("resign")
    await trio.sleep(35)
    assert len(await playing()) == 2
    assert "--max-rooms" in caplog.text
    await hall.do(Finish())
    await trio.sleep(2)
    assert (await hall.state())["phase"] == "FINISHED"
    assert await hall.recount(store) == 1


async def test_a_room_out_of_service_holds_up_no_other_match(
    autojump_clock, nursery, directory, store
):
    hall = await Hall.under_way(nursery, directory, people=4)
    broken = await (await hall.seat(0)).room()
    await make_a_move(hall)
    for _ in range(6):
        await broken.engine.send("nonsense")
        await trio.sleep(2)
    (other, _) = [n for n in range(4) if (await hall.you(n))["match"]["room"] != broken.code]
    await (await hall.seat(other)).do("resign")
    await hall.do(Finish())
    await trio.sleep(11)
    assert (await hall.state())["phase"] == "FINISHED"
    assert await hall.recount(store) == 1
    await trio.sleep(300)
    assert await hall.recount(store) == 2


async def test_a_full_disk_refuses_changes_uses_no_time_and_costs_no_match(
    autojump_clock, duel, store
):
    store.mood = "full"
    duel.silent.add(duel.tokens[0])
    assert await refusal_of(duel.enter("Вера")) is Code.SERVER_BUSY
    assert await refusal_of(Hall.open(duel.directory)) is Code.SERVER_BUSY
    await trio.sleep(900)
    store.mood = None
    await trio.sleep(10)
    state = await duel.state()
    assert (state["entrants"], state["standings"][0]["status"]) == (2, "playing")
    assert state["remainingMs"] > 580_000
    assert len(await duel.directory.tournaments()) == 1


@pytest.mark.parametrize(("mood", "entered"), [("crash before", 2), ("crash after", 3)])
async def test_after_a_write_with_no_answer_the_store_decides(
    autojump_clock, duel, store, mood, entered
):
    store.mood = mood
    assert await refusal_of(duel.enter("Вера")) is Code.NO_ANSWER
    await trio.sleep(2)
    assert (await duel.state())["entrants"] == entered
    store.mood = mood
    assert await refusal_of(Hall.open(duel.directory)) is Code.NO_ANSWER
    await trio.sleep(2)
    assert len(await duel.directory.tournaments()) == entered - 1


@pytest.mark.parametrize("actor", ["organiser", "director", "session manager"])
async def test_a_match_is_counted_after_an_actor_has_crashed(autojump_clock, duel, store, actor):
    before = (await duel.state())["version"]
    inboxes = {"organiser": duel.directory.organiser, "director": (await duel.link()).inbox}
    await inboxes.get(actor, duel.directory.inbox).send("nonsense")
    await trio.sleep(1)
    await (await duel.seat(0)).do("resign")
    await trio.sleep(7)
    assert await outcomes(duel) == ["loss", "win"]
    assert (await duel.state())["version"] > before
    assert await duel.recount(store) == 1


async def test_a_director_that_keeps_failing_rests_and_comes_back(
    autojump_clock, duel, monkeypatch
):
    with monkeypatch.context() as patched:
        patched.setattr(director, "step", None)
        await trio.sleep(10)
    with pytest.raises(RefusedError, match="tournament_unavailable"):
        await duel.state()
    await trio.sleep(perseverance.REST_SECONDS)
    assert (await duel.you(0))["match"]["number"] == 1


@contextmanager
def power_cut(store, monkeypatch, writes):
    """Ends the block the moment that so many writes are stored, before anyone has heard."""
    moods, left = store._moods, iter(range(writes - 1, -1000, -1))

    @contextmanager
    def counted():
        with moods():
            yield
        if next(left) == 0:
            store.mood = "full"
            cut.cancel()

    with monkeypatch.context() as patched, trio.CancelScope() as cut:
        patched.setattr(store, "_moods", counted)
        yield cut
    store.mood = None


async def resign_and_finish(hall):
    await hall.do(Start())
    while not (you := await hall.you(0))["last"] and await hall.you(1):
        if you["match"] and not (await (player := await hall.seat(0)).state())["result"]:
            await player.do("resign")
        await trio.sleep(0.3)
    await hall.do(Finish())
    await trio.sleep(1)


@pytest.mark.parametrize("writes", range(1, 9))
async def test_a_kill_after_any_write_neither_loses_nor_doubles_a_match(
    autojump_clock, store, monkeypatch, writes
):
    """They are: start, pairing, room, its code, a seat, the resignation, its report, the end."""
    async with lifetime(store, 1) as directory:
        hall = await Hall.open(directory)
        await hall.enter("Аня")
        await hall.enter("Боря")
    with power_cut(store, monkeypatch, writes + 1) as cut:
        async with lifetime(store, 2) as hall.directory:
            await hall.you(0)  # this reserves versions, which is one more write
            await hall.you(1)
            await resign_and_finish(hall)
    assert cut.cancelled_caught
    async with lifetime(store, 3) as hall.directory:
        if (await hall.state())["phase"] != "FINISHED":
            await resign_and_finish(hall)
        assert await outcomes(hall) == ["loss", "win"]
        assert await hall.recount(store) == 1
        await trio.sleep(40)
        assert rows(store.real, "SELECT code FROM rooms") == []


async def test_a_match_whose_room_has_gone_is_found_in_the_archive(
    autojump_clock, duel, store, monkeypatch
):
    player = await duel.seat(0)
    with monkeypatch.context() as patched:
        patched.setattr(director, "step", None)
        await trio.sleep(10)
    await player.do("resign")
    await trio.sleep(40)
    assert await refusal_of(player.room()) is Code.UNAUTHORIZED
    await trio.sleep(perseverance.REST_SECONDS)
    assert await outcomes(duel) == ["loss", "win"]


async def test_a_match_that_ended_before_its_room_was_noted_is_not_played_again(
    autojump_clock, nursery, directory, store, monkeypatch
):
    with monkeypatch.context() as patched:
        patched.setattr("actors.tournament.matches.note_room", None)
        hall = await Hall.under_way(nursery, directory)
        await trio.sleep(10)
    _, room = await directory.links()
    await room.decree(decrees.CallTime())
    await trio.sleep(perseverance.REST_SECONDS)
    assert await outcomes(hall) == ["draw", "draw"]
    assert await hall.recount(store) == 1


async def test_downtime_is_not_counted_and_no_token_is_stored(autojump_clock, nursery, store):
    async with lifetime(store, 1) as directory:
        hall = await Hall.under_way(nursery, directory)
        await trio.sleep(62)
    await trio.sleep(1000)
    async with lifetime(store, 2) as hall.directory:
        assert (await hall.state())["remainingMs"] == 540_000
    stored = str(rows(store.real, "SELECT * FROM entrants"))
    assert all(
        tokens.digest(t) in stored and t.partition(".")[2] not in stored for t in hall.tokens
    )


async def test_an_unreadable_tournament_is_set_aside_and_one_without_its_game_is_over(
    autojump_clock, store, caplog
):
    async with lifetime(store, 1) as directory:
        damaged, orphan, whole = [
            await Hall.open(directory, g) for g in ("stacks", "race", "stacks")
        ]
    rows(store.real, "UPDATE tournaments SET phase = '?' WHERE number = 1")
    games = {name: rules for name, rules in ALL_GAMES.items() if name != "race"}
    async with lifetime(store, 2, games=games) as directory:
        listed = {
            p.content.brief.code: p.content.brief.phase for p in await directory.tournaments()
        }
    assert listed == {whole.code: "GATHERING", orphan.code: "FINISHED"}
    assert damaged.code in caplog.text


async def test_open_tournaments_are_limited_and_old_ones_deleted(
    autojump_clock, nursery, directory, store, monkeypatch
):
    monkeypatch.setattr(organiser, "MOST_KEPT", 1)
    oldest = await Hall.under_way(nursery, directory)
    halls = [oldest, *[await Hall.open(directory) for _ in range(organiser.MOST_LIVE - 1)]]
    with pytest.raises(RefusedError, match="too_many_tournaments"):
        await Hall.open(directory)
    for hall in halls[:2]:
        await hall.do(Start())
        await hall.do(Finish())
    await trio.sleep(1)
    await Hall.open(directory)
    await trio.sleep(1)
    assert await refusal_of(oldest.state()) is Code.NOT_FOUND
    assert (await halls[1].state())["phase"] == "FINISHED"
    assert rows(store.real, "SELECT * FROM entrants") == []
    assert rows(store.real, "SELECT * FROM pairings") == []
