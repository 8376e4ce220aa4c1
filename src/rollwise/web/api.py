"""The routes under /api. Those left out of the OpenAPI schema are the page's own."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from rollwise.host import coaching
from rollwise.host.advisor import Advisor, Question, advisor_for
from rollwise.host.help import Help, help_for
from rollwise.host.home import Home
from rollwise.host.host import Host
from rollwise.host.seating import Entrant
from rollwise.host.view import View
from rollwise.rules.catalog import built_in


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt field must not pass for a missing one


class NewPlayer(Body):
    name: str | None = None
    bot: str | None = None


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


class HintWanted(Body):
    version: StrictInt
    about: str | None = None
    goal: Literal["points", "chance"] = "points"


class NewTarget(Body):
    target: StrictInt | None


class Refusal(BaseModel):
    error: str


def api_routes(host: Host) -> APIRouter:
    api = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}})

    @api.post("/games", status_code=201)
    def start_game(body: NewGame, response: Response) -> View:
        players = None if body.players is None else [Entrant(**dict(p)) for p in body.players]
        view = host.start(built_in(body.game), players, body.starter, body.replaces)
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

    @api.post("/games/{id}/hint")
    def hint(id: str, body: HintWanted) -> coaching.Coaching:
        return coaching.hint(host, id, body.version, body.about, for_goal=body.goal == "chance")

    @api.post("/games/{id}/target")
    def set_target(id: str, body: NewTarget) -> View:
        return coaching.aim(host, id, body.target)

    @api.post("/games/{id}/chances")
    def chances(id: str) -> coaching.Meter:
        return coaching.meter(host, id)

    @api.post("/games/{id}/skip")
    def skip_computers(id: str) -> View:
        return host.skip(id)

    @api.post("/games/{id}/seal")
    def seal_game(id: str) -> View:
        return host.seal(id)

    @api.post("/games/{id}/rematch", status_code=201)
    def rematch(id: str) -> View:
        return host.rematch(id)

    @api.get("/home", include_in_schema=False)
    def home() -> Home:
        return host.home()

    @api.get("/advisor", include_in_schema=False)
    def advisor(asked: Annotated[Question, Depends()]) -> Advisor:
        return advisor_for(host.warmup, asked)

    @api.get("/games/{id}/help", include_in_schema=False)
    def game_help(id: str) -> Help:
        return host.help(id)

    @api.get("/rules/{game}/help", include_in_schema=False)
    def rules_help(game: str) -> Help:
        return help_for(built_in(game))

    return api
