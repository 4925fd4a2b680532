"""The administrator's routes for tournaments."""

import secrets
from typing import Annotated

import trio
from msgspec import Meta, Struct
from quart import Blueprint, Response, request

from actors.directory import Directory
from actors.refusal import RefusedError
from actors.shapes import bad_field
from actors.tournament import founding
from actors.tournament.link import Accepted
from actors.tournament.messages import Finish, Mute, Remove, Rename, Ruling, Start, Visit
from actors.tournament.model import Terms
from actors.tournament.organiser import OpenTournament
from app.web import body, language, names, replies, tournament_csv, wire
from app.web.admin.guard import Guard


class NewTournamentBody(Struct, frozen=True, rename="camel"):
    game: str
    minutes: Annotated[int, Meta(ge=1, le=founding.LONGEST_MINUTES)]
    options: wire.Fields | None = None
    away_seconds: Annotated[int, Meta(ge=1, le=founding.LONGEST_AWAY)] = founding.AWAY_SECONDS
    request_id: wire.RequestId | None = None


class TournamentAdminRoutes:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory

    def blueprint(self, guard: Guard) -> Blueprint:
        routes = guard.blueprint("admin_tournaments")
        routes.get("/tournaments")(self.list_all)
        routes.post("/tournaments")(self.open)
        routes.post("/tournaments/<code>/start")(self.start)
        routes.post("/tournaments/<code>/finish")(self.finish)
        routes.post("/tournaments/<code>/delete")(self.delete)
        routes.post("/tournaments/<code>/entrants/<entrant>/rename")(self.rename)
        routes.post("/tournaments/<code>/entrants/<entrant>/mute")(self.mute)
        routes.post("/tournaments/<code>/entrants/<entrant>/remove")(self.remove)
        routes.get("/tournaments/<code>/results.csv")(self.results)
        return routes

    async def list_all(self) -> Response:
        pictures, now = await self._directory.tournaments(), trio.current_time()
        return replies.success(tournaments=[one.state_for_administrator(now) for one in pictures])

    async def open(self) -> Response:
        sent = wire.read(await body.read(request), NewTournamentBody)
        terms = Terms(sent.game, sent.options or {}, sent.minutes, sent.away_seconds)
        wanted = OpenTournament(terms, sent.request_id or secrets.token_urlsafe())
        link = await self._directory.open_tournament(wanted)
        return _with_tournament(await link.submit(Visit()))

    async def start(self, code: str) -> Response:
        await body.read(request)
        return await self._rule(code, Start())

    async def finish(self, code: str) -> Response:
        await body.read(request)
        return await self._rule(code, Finish())

    async def delete(self, code: str) -> Response:
        await body.read(request)
        await (await self._directory.tournament(code)).delete()
        return replies.success()

    async def rename(self, code: str, entrant: str) -> Response:
        sent = wire.read(await body.read(request), wire.NameBody)
        return await self._rule(code, Rename(entrant, names.clean(sent.name)))

    async def mute(self, code: str, entrant: str) -> Response:
        sent = wire.read(await body.read(request), wire.SwitchBody)
        return await self._rule(code, Mute(entrant, sent.on))

    async def remove(self, code: str, entrant: str) -> Response:
        await body.read(request)
        return await self._rule(code, Remove(entrant))

    async def results(self, code: str) -> Response:
        layout = tournament_csv.LAYOUTS.get(request.args.get("lang") or language.current())
        if layout is None:
            choices = ", ".join(tournament_csv.LAYOUTS)
            raise RefusedError(bad_field("not_one_of", "lang", choices=choices))
        link = await self._directory.tournament(code)
        standings = (await link.submit(Visit())).picture.content.standings
        headers = {
            "Content-Type": tournament_csv.MEDIA_TYPE,
            "Content-Disposition": f'attachment; filename="tournament-{link.code}.csv"',
            "Cache-Control": "no-store",
        }
        return Response(tournament_csv.write(layout, standings), 200, headers)

    async def _rule(self, code: str, ruling: Ruling) -> Response:
        return _with_tournament(await (await self._directory.tournament(code)).submit(ruling))


def _with_tournament(seen: Accepted) -> Response:
    return replies.success(tournament=seen.picture.state_for_administrator(trio.current_time()))
