import pytest

from actors.room import membership, timers
from tests.actors.room.bench import Bench


def test_seats_fill_from_zero_and_then_people_watch():
    bench = Bench()
    places = [bench.state(bench.join())["you"] for _ in range(3)]
    assert [(you["role"], you["seat"], you["owner"]) for you in places] == [
        ("player", 0, True),
        ("player", 1, False),
        ("spectator", None, False),
    ]
    assert bench.events == [{"type": "player_joined", "seat": None, "name": "Аня"}]


def test_a_third_player_is_refused():
    bench = Bench()
    bench.start()
    assert bench.join(role="player") == "NO_PLAYER_SLOT"


def test_a_spectator_does_not_own_a_room_that_waits_for_its_first_player():
    bench = Bench()
    watcher = bench.join(role="spectator")
    assert bench.state(watcher)["owner"] is None
    player = bench.join()
    assert bench.state(watcher)["owner"] == player


def test_the_maker_owns_the_room_in_any_role():
    bench = Bench()
    maker = bench.join(role="spectator", as_owner=True)
    assert bench.state(bench.join())["owner"] == maker


def test_only_spectators_who_are_online_count_against_the_limit():
    bench = Bench(spectators=1)
    first = bench.join(role="spectator")
    assert bench.join(role="spectator") == "SERVER_BUSY"
    bench.go_home(first)
    bench.wait(10)
    second = bench.join(role="spectator")
    assert bench.state(second)["watching"] == [{"id": second, "name": "Аня"}]
    assert bench.visit(first) == "SERVER_BUSY"


def test_a_display_has_no_name_no_commands_and_takes_no_place():
    bench = Bench(spectators=0)
    display = bench.join("ТВ", role="display")
    state = bench.state(display)
    assert (state["you"]["role"], state["you"]["name"], state["spectators"]) == ("display", "", 0)
    assert bench.attempt(display, "sit") == "FORBIDDEN_ROLE"


@pytest.mark.parametrize("role", [None, "player", "spectator", "display"])
def test_a_pin_guards_every_role(role):
    bench = Bench(pin="1234")
    assert bench.join(role=role) == "WRONG_PIN"
    assert bench.join(role=role, pin="1235") == "WRONG_PIN"
    assert bench.join(role=role, pin="1234") in bench.room.members


def test_a_repeated_join_is_the_same_member():
    bench = Bench()
    first = bench.join(request_id="secret")
    version = bench.room.version
    assert bench.join(request_id="secret") == first
    assert bench.room.version == version


def test_a_token_given_up_stays_void_when_its_request_id_is_used_again():
    bench = Bench()
    first = bench.join(request_id="secret")
    bench.leave(first)
    assert bench.join(request_id="secret") != first
    assert bench.visit(first) == "UNAUTHORIZED"


def test_leaving_a_match_loses_it_and_the_lineup_remembers_who_played():
    bench = Bench()
    leaver, stayer = bench.start()
    bench.leave(leaver)
    state = bench.state(stayer)
    assert state["result"] == {"winner": 1, "reason": "left"}
    assert state["seats"][0] is None
    assert state["lineup"][0]["name"] == "Игрок 0"
    assert state["seats"][1]["totals"]["wins"] == 1
    assert bench.event_types() == ["player_left", "game_finished"]


def test_players_inherit_a_room_before_spectators():
    bench = Bench()
    owner, watcher, player = bench.join(), bench.join(role="spectator"), bench.join()
    bench.leave(owner)
    assert bench.room.owner == player
    bench.leave(player)
    assert bench.room.owner == watcher


def test_an_owner_offline_for_a_minute_is_succeeded():
    bench = Bench()
    owner, other = bench.join(), bench.join()
    bench.wait(30)
    bench.go_home(owner)
    bench.wait(59.9)
    assert bench.state(other)["owner"] == owner
    bench.wait(0.2)
    assert bench.state(other)["you"]["owner"]


def test_ownership_waits_for_a_person_who_is_online():
    bench = Bench()
    owner, watcher = bench.join(), bench.join(role="spectator", stays=False)
    bench.join(role="display")
    bench.do(owner, "config", mode="bot")
    bench.wait(11)
    bench.leave(owner)
    assert bench.state(watcher)["owner"] is None
    bench.visit(watcher)
    assert bench.state(watcher)["owner"] == watcher


def test_a_room_with_no_people_returns_to_the_lobby_without_its_bots():
    bench = Bench()
    owner, display = bench.join(), bench.join(role="display")
    bench.do(owner, "config", mode="bot")
    bench.do(owner, "start")
    match_id = bench.room.game_id
    bench.leave(owner)
    state = bench.state(display)
    assert (state["phase"], state["mode"], state["seats"]) == ("LOBBY", "pvp", [None, None])
    assert state["gameId"] != match_id


def test_a_crowded_room_forgets_the_spectator_offline_longest():
    bench = Bench()
    sleepy_player = bench.join(stays=False)
    passers_by = []
    for _ in range(100):
        bench.wait(11)
        passers_by.append(bench.join(role="spectator", stays=False))
    most = 8 + membership.MEMBERS_BEYOND_SPECTATORS
    assert list(bench.room.members) == [sleepy_player, *passers_by[1 - most :]]


def test_displays_cannot_crowd_the_players_out():
    bench = Bench(spectators=0)
    displays = [bench.join(role="display") for _ in range(100)]
    assert displays.count("SERVER_BUSY") == 100 - 16
    assert bench.join(role="player") in bench.room.members


def test_a_room_full_of_members_online_refuses_more():
    bench = Bench(spectators=0)
    owner = bench.join()
    for _ in range(membership.MEMBERS_BEYOND_SPECTATORS - 1):
        bench.join()
        bench.do(owner, "vacate", seat=1)
    assert bench.join() == "SERVER_BUSY"
    assert bench.refusal.reason == "room_full"


def test_an_empty_room_is_due_to_close_until_someone_joins():
    bench = Bench()
    assert timers.closes_at(bench.room) == bench.now + 15 * 60
    member = bench.join()
    assert timers.closes_at(bench.room) == float("inf")
    bench.wait(100)
    bench.leave(member)
    assert timers.closes_at(bench.room) == bench.now + 15 * 60
