"""The routes under /api. Those left out of the OpenAPI schema are the page's own."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from rollwise.host.help import Help, help_for
from rollwise.host.home import Home
from rollwise.host.host import Host
from rollwise.host.view import View
from rollwise.rules.catalog import built_in


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt field must not pass for a missing one


class NewPlayer(Body):
    name: str


class NewGame(Body):
    game: str
    players: list[NewPlayer] | None = None
    starter: StrictInt | str = 0
    replaces: str | None = Field(None, pattern="^[0-9a-f]+$")


class NewMove(Body):
    version: StrictInt
    move: str
    positions: list[StrictInt] | None = None
    seat: StrictInt | None = None


class Refusal(BaseModel):
    error: str


def api_routes(host: Host) -> APIRouter:
    api = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}})

    @api.post("/games", status_code=201)
    def start_game(body: NewGame, response: Response) -> View:
        names = None if body.players is None else [player.name for player in body.players]
        view = host.start(built_in(body.game), names, body.starter, body.replaces)
        response.headers["location"] = f"/api/games/{view.id}"
        return view

    @api.get("/games/{id}")
    def view_game(id: str) -> View:
        return host.view(id)

    @api.delete("/games/{id}", status_code=204)
    def discard_game(id: str, version: int | None = None) -> None:
        host.discard(id, version)

    @api.post("/games/{id}/moves")
    def make_move(id: str, body: NewMove) -> View:
        return host.move(id, body.version, body.move, positions=body.positions, seat=body.seat)

    @api.post("/games/{id}/seal")
    def seal_game(id: str) -> View:
        return host.seal(id)

    @api.post("/games/{id}/rematch", status_code=201)
    def rematch(id: str) -> View:
        return host.rematch(id)

    @api.get("/home", include_in_schema=False)
    def home() -> Home:
        return host.home()

    @api.get("/games/{id}/help", include_in_schema=False)
    def game_help(id: str) -> Help:
        return host.help(id)

    @api.get("/rules/{game}/help", include_in_schema=False)
    def rules_help(game: str) -> Help:
        return help_for(built_in(game))

    return api
