"""One simulated person: a client that keeps the protocol, doing legal and illegal things."""

import trio
from msgspec.json import decode, encode

from actors import patch
from actors.refusal import RefusedError
from actors.room.messages import Join
from actors.room.orders import RECEIPTS_KEPT
from actors.session_manager import OpenRoom
from app.games import GAMES
from app.web import wire
from tests.simulation.ledger import SECRET_WORD
from tests.simulation.memory_socket import MemorySocket
from tests.toy_games import ALL_GAMES

PIN = f"{SECRET_WORD}-pin"
UNKNOWN_FATE = ("NO_ANSWER", "SERVER_BUSY")
_TRIES = 8
_SHORT = {"tanks": {"seconds": 12}}


class Guest:
    def __init__(self, world):
        self._world = world
        self._rng = world.rng
        self._answers = {}
        self._answered = trio.Event()
        self._last_accepted = None
        self._controls_since = 0
        self.token = self.state = self.socket = None

    @property
    def is_connected(self):
        return self.socket is not None and not self.socket.closed

    async def act(self):
        if self.token is None:
            await self._arrive()
            return
        actions = {
            self._do_the_sensible_thing: 150,
            self._try_anything: 20,
            self._repeat_a_command: 8,
            self._connect: 3 if self.is_connected else 40,
            self._hang_up: 3,
            self._stall: 3,
            self._poll: 8,
            self._change_phones: 1,
            self._leave: 0.4,
        }
        await self._rng.choices(list(actions), list(actions.values()))[0]()

    async def _arrive(self):
        rng, world = self._rng, self._world
        request_id = f"{SECRET_WORD}-{rng.getrandbits(64)}"
        role = rng.choice([None, None, None, "player", "spectator", "display"])
        code, makes_room = rng.choice(world.codes), len(world.codes) < 3
        join = Join("Гость", request_id, role, rng.choice([PIN, PIN, PIN, None]), makes_room)

        async def attempt():
            if makes_room:
                game = self._rng.choice(list(GAMES))
                opening = OpenRoom(game, request_id, _SHORT.get(game, {}), join.pin, join)
                return await (await world.directory.open(opening)).join(join)
            return await (await world.directory.find(code)).join(join)

        joined = await self._persist(attempt)
        if not isinstance(joined, str):
            self.token, self.state, self._last_accepted = joined[0], None, None
            self._see(joined[1])
            world.codes = list(dict.fromkeys([*world.codes, self.state["room"]]))
        elif joined == "NO_SUCH_ROOM" and code in world.codes:
            world.codes.remove(code)

    async def _do_the_sensible_thing(self):
        if not self.is_connected:
            await self._poll(wait=0)
        if self.token is None:
            return
        state, seat = self.state, self.state["you"]["seat"]
        absent = [n for n, holder in enumerate(state["seats"]) if holder and holder["absent"]]
        if seat in state["toMove"]:
            move = ALL_GAMES[state["game"]].bots["normal"](state["view"], seat, self._rng)
            ply = self._rng.choice([state["ply"], None])
            await (self._command("move", move=move, ply=ply) if move else self._poll())
        elif absent and self._rng.random() < 0.1:
            await self._command("vacate", seat=absent[0], bot=self._rng.random() < 0.5)
        elif seat is None and None in state["seats"]:
            await self._command("sit")
        elif state["phase"] == "LOBBY":
            await self._command("start")
        elif state["result"]:
            await self._command("rematch", accept=None not in state["seats"])

    async def _try_anything(self):
        pick = self._rng.choice
        game = pick(["battleship", "race", *GAMES])
        name, fields = pick(
            [
                *[("shot", {"x": pick(range(-1, 11)), "y": pick(range(10))})] * 20,
                *[("move", {"move": {"steps": pick([1, 5, 13])}})] * 5,
                *[("config", {"mode": pick(["pvp", "bot", "?"])})] * 5,
                *[("config", {"options": {"turnSeconds": pick([0, 0, 30])}})] * 5,
                *[("vacate", {"seat": pick(range(3)), "bot": pick([True, False])})] * 3,
                *[(name, {}) for name in ("start", "rematch", "sit", "stand")] * 3,
                *[("queue", {"on": pick([True, True, False])})] * 8,
                *[("chat", {"text": pick(["Ура", " "])})] * 5,
                *[("autoplay", {"on": pick([True, False, False])})] * 3,
                *[("config", {"options": {"placement": pick(["random", "manual"])}})] * 3,
                ("privacy", {"pin": pick([PIN, ""]), "spectators": pick([True, True, False])}),
                ("config", {"game": game, "options": _SHORT.get(game)}),
                ("resign", {"gameId": pick([self.state["gameId"], "old"])}),
                ("reset", {"confirm": pick([True, False])}),
            ]
        )
        await self._command(name, **fields)

    async def _repeat_a_command(self):
        if self._last_accepted and self._controls_since < RECEIPTS_KEPT:
            frame, version = self._last_accepted
            answer = await self._persist(lambda: self._deliver(frame))
            assert answer in (version, "UNAUTHORIZED", *UNKNOWN_FATE), "a repeat acted anew"

    async def _command(self, name, **fields):
        command_id = str(self._rng.getrandbits(64))
        frame = {"type": name, "gameId": self.state["gameId"], "commandId": command_id, **fields}
        if name == "reset" or (name == "vacate" and fields["bot"]):
            self._world.ledger.excuse(frame["gameId"])
        is_held = "drive" in fields.get("move", ())  # controls are not stored, nor their receipts
        answer = await self._persist(lambda: self._deliver(frame))
        self._world.tally[answer if isinstance(answer, str) else f"accepted {name}"] += 1
        if is_held:
            self._controls_since += 1
        elif not isinstance(answer, str):
            self._last_accepted, self._controls_since = (frame, answer), 0
            if name in ("move", "shot") and "place" not in fields.get("move", ()):
                self._world.ledger.acknowledged(frame["gameId"], fields.get("move", fields))

    async def _deliver(self, frame):
        """Returns the version, or the refusal's code."""
        if not self.is_connected:
            room = await self._world.directory.room_of(self.token)
            member_id = (await room.visit(self.token)).member_id
            return (await room.order(member_id, wire.command(frame["type"], frame))).version
        self._answers.clear()
        self.socket.say(encode(frame).decode())
        with trio.move_on_after(6):
            while frame["commandId"] not in self._answers:
                self._answered = trio.Event()
                await self._answered.wait()
        return self._answers.get(frame["commandId"], "NO_ANSWER")

    async def _persist(self, attempt):
        """Tries again while it is not known whether the request took effect."""
        for _ in range(_TRIES):
            try:
                with trio.fail_after(60):  # no caller may hang
                    outcome = await attempt()
            except RefusedError as error:
                outcome = str(error.refusal.code)
            if outcome not in UNKNOWN_FATE:
                break
            await trio.sleep(0.5)
        if outcome == "UNAUTHORIZED":
            await self._hang_up()
            self.token = None
        return outcome

    async def _connect(self):
        await self._hang_up()
        self.socket = socket = MemorySocket(lambda sent: socket is self.socket and self._hear(sent))
        socket.say(encode({"type": "hello", "sessionToken": self.token}).decode())
        self._world.serve(socket)

    async def _hang_up(self):
        if self.socket:
            self.socket.scope.cancel()
        self.socket = None

    async def _stall(self):
        if self.socket:
            self.socket.stalled = not self.socket.stalled

    async def _poll(self, wait=2):
        async def attempt():
            room = await self._world.directory.room_of(self.token)
            return await room.poll(self.token, self.state["version"], wait)

        answer = await self._persist(attempt)
        if not isinstance(answer, str) and not self.is_connected:
            self._see(answer)

    async def _change_phones(self):
        secret = f"{SECRET_WORD}-{self._rng.getrandbits(64)}"
        old, code = self.token, self.state["room"]

        async def offer():
            await (await self._world.directory.room_of(old)).offer_transfer(old, secret)

        async def claim():
            return await (await self._world.directory.find(code)).claim(secret, secret)

        if await self._persist(offer) is None:
            claimed = await self._persist(claim)
            if not isinstance(claimed, str):
                await self._hang_up()
                self.token = claimed[0]
                self._world.tally["transfer"] += 1

    async def _leave(self):
        await self._poll(wait=0)
        if len(self.state["seats"]) > 2:  # the bots would play on, but an empty room stops them
            self._world.ledger.excuse(self.state["gameId"])
        if self.token is None:
            return

        async def attempt():
            return await (await self._world.directory.room_of(self.token)).leave(self.token)

        await self._persist(attempt)

    def _see(self, answer):
        state = answer.snapshot.state_for(answer.member_id, trio.current_time())
        self._hear(encode({"type": "state", "version": state["version"], "state": state}))

    def _hear(self, sent):
        # A failure here is inside the broadcaster, whose supervisor would swallow it.
        with self._world.reporting_failures():
            self._world.ledger.saw_bytes(sent)
            self._take(decode(sent))

    def _take(self, frame):
        match frame["type"]:
            case "state":
                assert not self.state or frame["version"] >= self.state["version"]
                self.state = frame["state"]
            case "update":
                assert frame["version"] == self.state["version"] + 1
                patch.apply(self.state, {**frame["patch"], "/version": frame["version"]})
                if any(event["type"] == "tank_destroyed" for event in frame["events"]):
                    self._world.ledger.saw_kill(self.state)
                    self._world.tally["kill"] += 1
            case kind:
                assert kind == "error" or frame["version"] <= self.state["version"]
                self._answers[frame.get("commandId")] = frame.get("code") or frame["version"]
                self._answered.set()
                return
        self._world.ledger.saw_state(self.state)
