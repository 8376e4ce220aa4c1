"""Routes for what follows a game. They belong to the page, and so are not in the OpenAPI schema."""

from datetime import date
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool

from rollwise.host import archive, backups, players, practice
from rollwise.host.study.history import Faces, History, faces_rolled, history_of
from rollwise.host.host import Host
from rollwise.host.study.review import review_when_warm
from rollwise.host.views.view import View
from rollwise.rules.catalog import named
from rollwise.rules.challenge import read_code, todays_dice
from rollwise.rules.record import write_record
from rollwise.web.api import Body
from rollwise.web.callers import Newcomer, Thinker, Who


class Answer(Body):
    game: str
    puzzle: practice.Puzzle
    move: str | None


class SharedDice(Body):
    game: str = ""  # for today's dice, or else
    code: str = ""


class PlayerChange(Body):
    name: str
    to: str = ""


def after_routes(host: Host) -> APIRouter:
    api = APIRouter(prefix="/api", include_in_schema=False)

    @api.post("/games/{id}/review")
    def review(id: str, who: Thinker) -> object:
        return review_when_warm(host, id, who)

    @api.post("/games/{id}/export", response_class=PlainTextResponse)
    def export_game(id: str, who: Who) -> str:
        return write_record(archive.sealed_record(host, id, who))

    @api.delete("/history/{id}", status_code=204)
    def delete_game(id: str, who: Who) -> None:
        host.discard(id, even_finished=True, who=who)

    @api.get("/history")
    def history(who: Thinker, player: str = "", game: str = "", page: int = 1) -> History:
        return history_of(host, player, game, page, who)

    @api.get("/faces")
    def faces(who: Who) -> Faces:
        return faces_rolled(host, who)

    @api.post("/shared-dice", status_code=201)
    def shared_dice(body: SharedDice, who: Newcomer) -> View:
        today = body.game and todays_dice(named(body.game), date.today())
        return host.take_on(today or read_code(body.code), who)

    @api.get("/practice")
    def puzzle(who: Thinker, player: str = "", game: str = "") -> practice.Practice:
        return practice.next_puzzle(host, player, game, who)

    @api.post("/practice")
    def answer(body: Answer, who: Thinker) -> practice.Verdict:
        return practice.answer(host, body.game, body.puzzle, body.move, who)

    @api.post("/players/{change}", status_code=204)
    def change_player(
        change: Literal["rename", "merge", "delete"], body: PlayerChange, who: Newcomer
    ) -> None:
        if change == "delete":
            players.delete(host, body.name, who)
        else:
            (players.rename if change == "rename" else players.merge)(host, body.name, body.to, who)

    @api.post("/export/{what}", response_class=PlainTextResponse)
    def export(what: Literal["games", "results"], who: Thinker) -> str:
        return (
            "".join(archive.export_all(host, who))
            if what == "games"
            else archive.export_results(host, who)
        )

    @api.post("/import")
    async def import_games(request: Request, who: Who) -> archive.Imported:
        who.check_owner()
        return await run_in_threadpool(archive.import_records, host, await request.body())

    @api.post("/backup")
    def back_up(who: Who) -> Response:
        who.check_owner()
        return Response(backups.as_bytes(host.database), media_type="application/octet-stream")

    @api.post("/restore")
    async def restore(request: Request, who: Who) -> backups.Restored:
        who.check_owner()
        return await run_in_threadpool(backups.restore_bytes, host.database, await request.body())

    return api
