"""Routes for what follows a game. They belong to the page, and so are not in the OpenAPI schema."""

from datetime import date
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool

from rollwise.host import archive, players, practice
from rollwise.host.history import Faces, History, faces_rolled, history_of
from rollwise.host.host import Host
from rollwise.host.reviews import review_when_warm
from rollwise.host.view import View
from rollwise.rules.catalog import built_in
from rollwise.rules.challenge import read_code, todays_dice
from rollwise.rules.record import write_record
from rollwise.web.api import Body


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
    def review(id: str) -> object:
        return review_when_warm(host, id)

    @api.post("/games/{id}/export", response_class=PlainTextResponse)
    def export_game(id: str) -> str:
        return write_record(archive.sealed_record(host, id))

    @api.delete("/history/{id}", status_code=204)
    def delete_game(id: str) -> None:
        host.discard(id, even_finished=True)

    @api.get("/history")
    def history(player: str = "", game: str = "", page: int = 1) -> History:
        return history_of(host, player, game, page)

    @api.get("/faces")
    def faces() -> Faces:
        return faces_rolled(host)

    @api.post("/shared-dice", status_code=201)
    def shared_dice(body: SharedDice) -> View:
        today = body.game and todays_dice(built_in(body.game), date.today())
        return host.take_on(today or read_code(body.code))

    @api.get("/practice")
    def puzzle(player: str = "", game: str = "") -> practice.Practice:
        return practice.next_puzzle(host, player, game)

    @api.post("/practice")
    def answer(body: Answer) -> practice.Verdict:
        return practice.answer(host, body.game, body.puzzle, body.move)

    @api.post("/players/{change}", status_code=204)
    def change_player(change: Literal["rename", "merge", "delete"], body: PlayerChange) -> None:
        if change == "delete":
            players.delete(host, body.name)
        else:
            (players.rename if change == "rename" else players.merge)(host, body.name, body.to)

    @api.post("/export/{what}", response_class=PlainTextResponse)
    def export(what: Literal["games", "results"]) -> str:
        return (
            "".join(archive.export_all(host)) if what == "games" else archive.export_results(host)
        )

    @api.post("/import")
    async def import_games(request: Request) -> archive.Imported:
        return await run_in_threadpool(archive.import_records, host, await request.body())

    return api
