"""Two switchboards, joined in memory. A real room is behind one, and callers are at the other."""

import weakref
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest
import trio
from trio.testing import wait_all_tasks_blocked

from actors.feed import Feed
from actors.refusal import Code
from actors.room import messages
from actors.room.model import House, Regime
from actors.room.records import MapRecord
from app.cluster import wire
from app.cluster.adopter import heir
from app.cluster.atlas import Atlas
from app.cluster.bus import Bus
from app.cluster.relay import parcels
from app.cluster.relay.switchboard import TIDY_EVERY, Switchboard
from tests.actors.cast import (
    Person,
    count_tasks,
    play_a_shot,
    refusal_of,
    start_actors,
    two_players,
)
from tests.toy_games import ALL_GAMES


class Wires:
    """As a caller's `Directory`, it leads to `main` through the relay."""

    def __init__(self, nursery, link):
        self.carried = []
        self.is_cut = False
        self.atlas, self.boards, self._inboxes = Atlas(), {}, {}
        self.atlas.note("home", {"main": wire.Card()})
        keeper = SimpleNamespace(links={"main": link})
        for node in ("home", "away"):
            bus = Bus("test", node)
            self.boards[node] = Switchboard(nursery, bus, self.atlas, keeper, House(ALL_GAMES))
            nursery.start_soon(bus.speak, self)
            nursery.start_soon(self.boards[node].run)

    async def send(self, publications):
        for _, channel, payload in publications:
            batch = msgspec.json.decode(payload, type=wire.Batch)
            for item in [] if self.is_cut else batch.items:
                self.carried.append(getattr(item, "outcome", item))
                self.boards[channel.rpartition(":")[2]].hear(batch.sender, item)

    async def receive(self):
        return 1

    async def find(self, _):
        return self.boards["away"].room("main")

    room_of = find

    def count(self, kind):
        return sum(isinstance(item, kind) for item in self.carried)


@pytest.fixture
async def directory(nursery):
    return start_actors(nursery)


@pytest.fixture
async def wires(nursery, directory):
    return Wires(nursery, await directory.find("main"))


async def test_an_audiences_frame_crosses_once_and_a_move_carries_no_snapshot(
    autojump_clock, wires
):
    players = await two_players(wires)
    state = await players[0].state()
    watchers = [await Person.join(wires, role="spectator") for _ in range(2)]
    async with watchers[0].watching() as one, watchers[1].watching() as other:
        one.read(), other.read(), wires.carried.clear()
        shot = messages.Move({"x": 0, "y": 0}, game_id=state["gameId"])
        done = await (await wires.find("main")).order(players[state["turn"]].id, shot)
        assert one.read() == other.read()
        assert one.state["version"] == done.version
        assert (wires.count(wire.Update), wires.count(wire.Show)) == (1, 0)


async def test_a_socket_that_falls_behind_is_dismissed_and_never_skips_a_version(
    autojump_clock, wires
):
    players = await two_players(wires)
    async with players[0].watching(backlog=1) as screen:
        await play_a_shot(players)
        screen.read()
        await play_a_shot(players)
        assert screen.dismissed
        assert screen.read() == []


async def test_when_the_holder_goes_subscribers_are_dismissed_and_requests_answered(
    autojump_clock, wires, nursery
):
    person = await Person.join(wires)
    room = await person.room()
    async with person.watching() as screen:

        async def lose_the_holder():
            await wait_all_tasks_blocked()
            wires.atlas.note("home", {"main": None})
            wires.boards["away"].reroute(["main"])

        wires.is_cut, asked = True, trio.current_time()
        nursery.start_soon(lose_the_holder)
        assert await refusal_of(room.visit(person.token)) is Code.NO_ANSWER
        assert (screen.dismissed, trio.current_time()) == (True, asked)
        assert await refusal_of(room.visit(person.token)) is Code.SERVER_BUSY


async def test_when_a_node_goes_its_connections_are_hung_up_and_no_others(
    autojump_clock, wires, directory
):
    far, near = await Person.join(wires), await Person.join(directory, name="Боря")
    async with far.watching(), near.watching():
        await trio.sleep(4 * TIDY_EVERY)
        assert [seat["online"] for seat in (await near.state())["seats"]] == [True, True]
        wires.boards["home"].show_out("away")
        await trio.sleep(1)
        assert [seat["online"] for seat in (await near.state())["seats"]] == [False, True]


async def test_an_idle_proxy_is_dropped_at_both_ends(autojump_clock, wires):
    await wait_all_tasks_blocked()
    before = count_tasks()
    room = await (await Person.join(wires)).room()
    assert await wires.find("main") is room
    await trio.sleep(2 * TIDY_EVERY + 1)
    assert count_tasks() == before
    assert await wires.find("main") is not room


async def test_a_proxy_stays_while_its_room_is_followed_and_then_leaves_no_cycle(
    autojump_clock, wires, directory
):
    talker, room = await Person.join(directory), await wires.find("main")
    proxy = weakref.ref(wires.boards["away"]._by_name["main"])
    with Feed(room.engine) as feed:
        await feed.next()
        for _ in range(5):
            await trio.sleep(TIDY_EVERY * 0.7)
            await talker.do("chat", text="раз")
            assert (await feed.next()).version
            assert not proxy().is_closed
    del feed
    await trio.sleep(3 * TIDY_EVERY)
    assert proxy() is None


async def test_snapshots_stop_crossing_once_nobody_polls(autojump_clock, wires, directory):
    poller, talker = await Person.join(wires), await Person.join(directory, name="Боря")
    async with poller.watching():
        await poller.poll((await poller.state())["version"], seconds=1)
        await trio.sleep(2 * TIDY_EVERY + 1)
        await talker.do("chat", text="раз")
        await wait_all_tasks_blocked()
        wires.carried.clear()
        await talker.do("chat", text="два")
        await wait_all_tasks_blocked()
        assert wires.count(wire.Update) > 0
        assert wires.count(wire.Show) == 0


COMMANDS = [
    messages.Move({"x": 2**70, "y": [1.0, None]}, 3, game_id="g", command_id="c"),
    messages.Chat(text="<b>\0👋", game_id={"any": 1}),
    messages.PlugIn("Пульт", None, "secret", game_id="g"),
    messages.ConfigWithMap(
        game_id="g", options={}, found=MapRecord("m", "tanks", "Поле", "drawn", None, ("..",))
    ),
]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: type(command).__name__)
def test_a_command_arrives_as_it_was_given(command):
    order = messages.Order("member", command, unanswered=True)
    assert parcels.for_room(parcels.pack(order)) == order


@pytest.mark.parametrize(
    "kind", [kind for kind in get_args(messages.Asked) if kind is not messages.Order]
)
def test_every_other_message_arrives_as_it_was_sent(kind):
    samples = {str: "я", int: 3, bool: True, Regime: Regime(paused=True, serial=2)}
    message = kind(
        *(samples.get(field.type, field.default) for field in msgspec.structs.fields(kind))
    )
    assert parcels.for_room(parcels.pack(message)) == message


def test_a_late_card_from_a_replaced_node_does_not_hide_the_new_holder():
    atlas = Atlas()
    for node in ("old", "new", "old"):
        atlas.note(node, {"BBBB": wire.Card(keys={node: "Пульт"})})
    assert (atlas.holder_of("BBBB"), atlas.with_key("old")) == ("new", {})
    atlas.note("old", {"BBBB": None})
    assert (atlas.holder_of("BBBB"), atlas.with_key("new")) == ("new", {"BBBB": "Пульт"})


def test_orphans_are_spread_over_the_living():
    heirs = [heir(f"room {number}", ["a", "b", "c"]) for number in range(300)]
    assert all(heirs.count(node) > 70 for node in "abc")
