"""A bot's part in a tournament: entering, going to each match, and resting when it stops."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import trio

from app.botkit.commentary import Commentary
from app.botkit.kept_entry import KeptEntry
from app.botkit.line import DismissedError, Line
from app.botkit.mover import PAUSE_AFTER_REFUSAL, Mover
from app.botkit.reach import NO_ANSWER, PARTING_DEADLINE, Persistence, in_words
from app.botkit.trial import try_out
from app.client import Client, Json, ServerRefusedError
from app.problem import ProblemError

_POLL, _POLL_DEADLINE = 10, 15.0  # a dead connection must be noticed before it costs the match
_PAUSE_BEFORE_RETURN = 1.0


class Entrant:
    def __init__(
        self, client: Client, code: str, mover: Mover, tell: Callable[[str], None]
    ) -> None:
        self._client = client
        self._code, self._route = code, f"tournaments/{code}"
        self._mover = mover
        self._tell = tell
        self._token: str | None = None
        self._persistence = Persistence(tell)

    async def compete(self, name: str, *, matches: int | None) -> None:
        """Until the end. If it stops sooner, for any cause, it rests and its entry is kept."""
        kept = KeptEntry(self._mover.bot.path, self._code, name)
        try:
            await self._enter(name, kept)
            async with trio.open_nursery() as nursery:
                await self._follow(nursery, matches)
                nursery.cancel_scope.cancel()
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            if self._token is not None:
                await self._rest(self._token, kept)

    async def _enter(self, name: str, kept: KeptEntry) -> None:
        try:
            state = await self._client.tournament(self._code)
            if state["phase"] != "FINISHED":
                await self._try_out(state)
            self._token = kept.take()
            if not await self._is_entered():
                await self._enter_anew(name)
        except ServerRefusedError as refusal:
            if refusal.code == "NOT_FOUND":
                missing = f"There is no tournament {self._code} on that server. Check the link."
                raise ProblemError(missing) from None
            if refusal.reason == "tournament_over":
                raise ProblemError(f"Tournament {self._code} is over.") from None
            if refusal.reason == "tournament_full":
                raise ProblemError(f"Tournament {self._code} is full.") from None
            raise in_words(refusal) from None
        except NO_ANSWER:
            raise ProblemError("The server did not answer. Try again.") from None

    async def _try_out(self, state: Json) -> None:
        game, path = state["game"], self._mover.bot.path
        trial = partial(try_out, path, self._mover.rules_of(game, "tournament"), state["options"])
        self._tell(f"Trying one move of {game} before entering.")
        try:
            await trio.to_thread.run_sync(trial, abandon_on_cancel=True)
        except ProblemError as problem:
            raise ProblemError(
                f"{problem}\nTournament {self._code} plays {game}. Is this bot for another game? "
                "It failed a trial move, and has not entered."
            ) from None

    async def _is_entered(self) -> bool:
        if self._token is not None:
            try:
                await self._client.tournament(self._code, self._token)
            except ServerRefusedError as refusal:
                if refusal.code != "UNAUTHORIZED":
                    raise
                self._token = None
                raise self._removed() from None
        return self._token is not None

    async def _enter_anew(self, name: str) -> None:
        # Ctrl+C must not leave an entrant whose token nobody has.
        with trio.move_on_after(_POLL_DEADLINE, shield=True):
            request_id = secrets.token_urlsafe()
            self._token = await self._client.enter(self._code, name, bot=True, requestId=request_id)
        if self._token is None:
            raise TimeoutError

    async def _follow(self, nursery: trio.Nursery, matches: int | None) -> None:
        """The poll is never held up, since it is what shows that the bot is there."""
        commentary, state = Commentary(self._tell), None
        errand, errands_scope = None, trio.CancelScope()
        while commentary.results != matches:
            state = await self._next(state)
            commentary.note(state)
            if state["phase"] == "FINISHED":
                self._token = None
                return
            self._mover.note_pause(is_paused=state["paused"])
            match, is_resting = state["you"]["match"], state["you"]["status"] == "resting"
            due = (match and match["room"], is_resting, state["you"]["last"])
            if due != errand and commentary.results != matches:
                errands_scope.cancel()
                errand, errands_scope = due, trio.CancelScope()
                nursery.start_soon(self._run_errand, errands_scope, state["you"])

    async def _next(self, known: Json | None) -> Json:
        async def poll() -> Json:
            nonlocal known
            since, known = known, None  # after a break it asks afresh, and is answered at once
            query = {"version": since["version"], "wait": _POLL} if since else {}
            with trio.move_on_after(_POLL_DEADLINE):
                reply = await self._client.get(self._route, self._token, **query)
                is_unchanged = reply["code"] == "NOT_MODIFIED"
                state: Json = since if since and is_unchanged else reply["tournament"]
                return state
            raise TimeoutError

        try:
            return await self._persistence.insist(poll)
        except ServerRefusedError as refusal:
            if refusal.code not in ("UNAUTHORIZED", "NOT_FOUND"):
                raise in_words(refusal) from None
            self._token = None
            if refusal.code == "UNAUTHORIZED":
                raise self._removed() from None
            raise ProblemError(f"Tournament {self._code} is no longer on the server.") from None

    async def _run_errand(self, scope: trio.CancelScope, you: Json) -> None:
        """It tries until the poll shows that it is no longer needed. The poll also tells why."""
        with scope:
            while you["match"] or you["status"] == "resting":
                with suppress(*NO_ANSWER, ServerRefusedError, DismissedError):
                    await (self._play() if you["match"] else self._come_back())
                await trio.sleep(_PAUSE_BEFORE_RETURN)

    async def _play(self) -> None:
        with trio.move_on_after(_POLL_DEADLINE) as asking:
            seat = await self._client.post(f"{self._route}/seat", self._token)
        if asking.cancelled_caught:
            return
        async with Line.open(self._client, seat["sessionToken"]) as line:
            rules = self._mover.rules_of(line.state["game"], "tournament")
            while True:
                version = line.state["version"]
                try:
                    await self._mover.take_turn(line, rules)
                except ServerRefusedError:  # the room has moved on, or will take it later
                    await line.sleep(PAUSE_AFTER_REFUSAL)
                else:
                    await line.past(version)

    async def _come_back(self) -> None:
        """Not while the file is still thinking: an endless loop would hand everyone a win."""
        if self._mover.is_thinking:
            self._tell("It ran out of time, and rests until choose returns. Ctrl+C stops it.")
            await self._mover.until_free()
        with trio.move_on_after(_POLL_DEADLINE):
            await self._client.post(f"{self._route}/rest", self._token, on=False)

    async def _rest(self, token: str, kept: KeptEntry) -> None:
        try:
            kept.keep(token)
            afterwards = "The same command brings it back, with its points."
        except OSError as error:
            afterwards = f"Next time it starts from 0: {kept.path}: {error.strerror}."
        state = "Stopped"
        deadline = trio.move_on_after(PARTING_DEADLINE, shield=True)
        with deadline, suppress(*NO_ANSWER, ServerRefusedError):
            await self._client.post(f"{self._route}/rest", token, on=True)
            state = "Taking a rest"
        self._tell(f"{state}. {afterwards}")

    def _removed(self) -> ProblemError:
        return ProblemError(f"The administrator has removed this bot from tournament {self._code}.")
