import gc
import json
import weakref

import pytest
import trio
from trio.testing import wait_all_tasks_blocked
from websockets.protocol import Protocol
from wsproto.events import BytesMessage, CloseConnection, Ping, Pong, TextMessage

from app.client import ServerRefusedError
from tests.app.host import BareSocket, hosting, pass_time


async def test_a_command_gives_everyone_its_update_and_then_its_sender_an_ack(host, bare):
    mover, waiter = await host.match()
    state = (await bare.greet(mover))["state"]
    assert state == await host.client.state(mover)
    async with host.client.connect(waiter) as other:
        await bare.send(
            {"type": "shot", "gameId": state["gameId"], "x": 3, "y": 4, "commandId": "c"}
        )
        update, ack = await bare.receive(), await bare.receive()
        assert (await other.receive())["events"] == update["events"]
        assert other.state == await host.client.state(waiter)
    assert (update["type"], update["version"]) == ("update", state["version"] + 1)
    assert "/view/boards/{}/rows/4".format(1 - state["turn"]) in update["patch"]
    assert ack == {"type": "ack", "commandId": "c", "version": update["version"]}


async def test_a_command_without_an_id_gets_no_ack(host, bare):
    state = (await bare.greet(await host.client.join("Аня")))["state"]
    await bare.send({"type": "config", "gameId": state["gameId"]})
    await bare.send({"type": "ping"})
    assert (await bare.receive())["type"] == "update"
    assert await bare.receive() == {"type": "pong", "version": state["version"] + 1}


async def test_shots_without_ids_are_answered_in_the_order_they_were_sent(host, bare):
    mover, _ = await host.match()
    state = (await bare.greet(mover))["state"]
    shot = {"type": "shot", "gameId": state["gameId"], "x": 3, "y": 4}
    frames = [{**shot, "gameId": "old"}, {**shot, "x": "3"}, shot, {"type": "ping"}]
    await bare.stream.send_all(b"".join(map(bare.frame, frames)))
    answers = [await bare.receive() for _ in frames]
    assert [answer.get("code", answer["type"]) for answer in answers] == [
        "STALE_GAME",
        "BAD_REQUEST",
        "update",
        "pong",
    ]


@pytest.mark.parametrize(("kind", "answer"), [("sync", "state"), ("chat", "update")])
async def test_nothing_overtakes_the_refusal_of_a_shot_without_an_id(host, bare, kind, answer):
    mover, _ = await host.match()
    await bare.greet(mover)
    frames = [{"type": "shot", "gameId": "old", "x": 3, "y": 4}, {"type": kind, "text": "Oops"}]
    for _ in range(10):  # the scheduler draws the order of tasks
        await bare.stream.send_all(b"".join(map(bare.frame, frames)))
        assert [(await bare.receive())["type"] for _ in frames] == ["error", answer]


async def test_sync_gives_the_state_again(host, bare):
    greeting = await bare.greet(await host.client.join("Аня"))
    await bare.send({"type": "sync"})
    assert await bare.receive() == greeting


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        (TextMessage("{"), "not_json"),
        (TextMessage(""), "not_json"),
        (TextMessage('"\\ud800"'), "not_json"),
        (TextMessage("[]"), "not_object"),
        (TextMessage("[" * 60000), "too_deep"),
        (BytesMessage(b"{}"), "binary_frame"),
        ({"type": ["shot"]}, "not_one_of"),
        ({"type": "shot", "commandId": "c"}, "missing_field"),
    ],
)
async def test_a_bad_frame_is_refused_and_the_socket_stays_open(host, bare, frame, reason):
    await bare.greet(await host.client.join("Аня"))
    await bare.send(frame)
    error = await bare.receive()
    assert (error["type"], error["ok"], error["code"]) == ("error", False, "BAD_REQUEST")
    assert error["reason"] == reason
    assert error.get("commandId") == (frame.get("commandId") if isinstance(frame, dict) else None)
    await bare.send(Ping(b"still there?"))
    assert await bare.receive() == Pong(b"still there?")


@pytest.mark.parametrize(
    "first", [{"type": "hello", "sessionToken": "main.x"}, {"type": "hello"}, {"type": "ping"}]
)
async def test_anything_but_a_good_hello_gets_an_error_and_4401(bare, first):
    await bare.stream.send_all(bare.handshake + bare.frame(first))
    assert (await bare.receive())["code"] == "UNAUTHORIZED"
    assert await bare.receive() == 4401


async def test_leaving_closes_each_of_the_members_sockets_with_4401(host):
    token = await host.client.join("Аня")
    async with await host.dial() as one, await host.dial() as two:
        tabs = [BareSocket(one), BareSocket(two)]
        for tab in tabs:
            await tab.greet(token)
        await host.client.leave(token)
        for tab in tabs:
            assert (await tab.receive())["code"] == "UNAUTHORIZED"
            assert await tab.receive() == 4401


async def test_a_message_in_fragments_is_put_together(host, bare):
    await bare.greet(await host.client.join("Аня"))
    await bare.send(TextMessage('{"type":', message_finished=False))
    await bare.send(TextMessage('"ping"}'))
    assert (await bare.receive())["type"] == "pong"


@pytest.mark.parametrize(("size", "answer"), [(65536, "pong"), (65537, 1009)])
async def test_a_frame_over_64_kib_closes_the_socket(host, bare, size, answer):
    await bare.greet(await host.client.join("Аня"))
    frames = bare.frame(TextMessage('{"type": "ping"}'.ljust(size))) + bare.frame(
        BytesMessage(b"x")
    )
    await bare.stream.send_all(frames)
    received = await bare.receive()
    assert (received["type"] if isinstance(received, dict) else received) == answer


async def test_a_close_is_answered_in_kind(host, bare):
    await bare.greet(await host.client.join("Аня"))
    await bare.send(CloseConnection(1000))
    assert await bare.receive() == 1000


async def test_an_upgrade_may_arrive_a_byte_at_a_time(host, bare):
    hello = bare.frame({"type": "hello", "sessionToken": await host.client.join("Аня")})
    for byte in bare.handshake + hello:
        await bare.stream.send_all(bytes([byte]))
        await wait_all_tasks_blocked()
    assert (await bare.receive())["type"] == "state"


async def test_an_upgrade_may_follow_plain_requests_on_one_connection(host, bare):
    for _ in range(2):
        await bare.stream.send_all(b"GET /api/health HTTP/1.1\r\nHost: party.test\r\n\r\n")
        received = b""
        while not received.endswith(b"}"):
            received += await bare.stream.receive_some()
    assert (await bare.greet(await host.client.join("Аня")))["type"] == "state"


async def test_a_client_that_says_no_hello_is_closed_after_ten_seconds(mock_clock, bare):
    await bare.stream.send_all(bare.handshake)
    await pass_time(mock_clock, 10.1)
    while isinstance(frame := await bare.receive(), Ping):
        pass
    assert (frame["reason"], await bare.receive()) == ("hello_first", 4401)


async def test_a_dead_socket_is_dropped_within_30_seconds_and_a_quiet_one_is_not(mock_clock, host):
    dead_token, quiet_token = await host.match()
    async with await host.dial() as stream, host.client.connect(quiet_token) as quiet:
        dead = BareSocket(stream)
        seat = (await dead.greet(dead_token))["state"]["you"]["seat"]
        for seconds in (18.5, 11.5):
            await pass_time(mock_clock, seconds)
        await quiet.until(lambda state: not state["seats"][seat]["online"])
        assert quiet.state["seats"][1 - seat]["online"]
        assert [await dead.receive() for _ in range(2)] == [Ping(), 1001]


async def test_a_stall_of_the_server_drops_no_one(mock_clock, host, bare):
    await bare.greet(await host.client.join("Аня"))
    await pass_time(mock_clock, 100)
    await bare.send({"type": "ping"})
    assert await bare.receive() == Ping()
    assert (await bare.receive())["type"] == "pong"


async def test_a_closed_socket_is_let_go_at_once(host):
    gc.collect()
    async with host.client.connect(await host.client.join("Аня")):
        (served,) = [weakref.ref(one) for one in gc.get_objects() if type(one) is Protocol]
    await wait_all_tasks_blocked(0.05)
    assert served() is None


async def test_a_spectator_who_returns_to_a_full_gallery_is_told_to_try_later(mock_clock):
    async with hosting(spectators=1) as host:
        first = await host.client.join("Аня", role="spectator")
        await pass_time(mock_clock, 11)
        await host.client.join("Боря", role="spectator")
        async with await host.dial() as stream:
            returning = BareSocket(stream)
            assert (await returning.greet(first))["code"] == "SERVER_BUSY"
            assert await returning.receive() == 1013


async def test_a_client_that_stopped_reading_delays_no_one_and_catches_up_by_a_state(
    mock_clock, host
):
    owner_token = await host.client.join("Аня")
    sock = trio.socket.socket()
    sock.setsockopt(trio.socket.SOL_SOCKET, trio.socket.SO_RCVBUF, 2048)
    await sock.connect(("127.0.0.1", host.port))
    async with trio.SocketStream(sock) as stream, host.client.connect(owner_token) as owner:
        stalled = BareSocket(stream)
        await stalled.greet(await host.client.join("Боря"))
        for _ in range(300):
            await owner.command("start")
            await owner.command("reset", confirm=True)
        frames = [await stalled.receive()]
        while frames[-1]["version"] < owner.state["version"]:
            frames.append(await stalled.receive())
    assert "state" in [frame["type"] for frame in frames]
    assert len(json.dumps(frames, separators=",:", ensure_ascii=False)) < 160 * 1024


async def test_the_client_raises_refusals_with_their_code(host):
    with pytest.raises(ServerRefusedError, match="UNAUTHORIZED"):
        async with host.client.connect("main.unknown"):
            pass
    async with host.client.connect(await host.client.join("Аня")) as table:
        with pytest.raises(ServerRefusedError) as refused:
            await table.command("start")
    assert refused.value.code == "NOT_READY"


async def test_a_flood_of_frames_from_one_socket_lets_others_take_their_turns(host, bare):
    async with host.client.connect(await host.client.join("Аня")) as table:
        await bare.greet(await host.client.join("Боря"))
        stand = bare.frame({"type": "stand", "gameId": table.state["gameId"]})
        await bare.stream.send_all(bare.frame(Pong()) * 2000 + stand)
        assert (await table.command("start"))["phase"] == "IN_PROGRESS"
