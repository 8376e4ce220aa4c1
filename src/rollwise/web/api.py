"""The routes of play. Those left out of the OpenAPI schema are the page's own."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from rollwise.host import coaching, house_rules, lobby, real_dice
from rollwise.host.coaching.advisor import Advisor, Question, advisor_for
from rollwise.host.play.moves import Command, moving
from rollwise.host.views.help import Help, help_for
from rollwise.host.views.home import Home
from rollwise.host.host import Host
from rollwise.host.play.seating import Entrant
from rollwise.host.views.view import View
from rollwise.rules.catalog import named
from rollwise.rules.errors import UnreadableError
from rollwise.web.callers import Newcomer, Thinker, Who
from rollwise.web.live import as_json
from rollwise.web.moves import MoveQueue
from rollwise.web.network import Network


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
    real: StrictBool = False
    shared: StrictBool = False


class NewMove(Body):
    version: StrictInt
    move: str
    positions: list[StrictInt] | None = None
    seat: StrictInt | None = None


class Correction(Body):
    version: StrictInt
    seat: StrictInt
    round: StrictInt
    rolls: list[str]
    category: str | None = None


class HintWanted(Body):
    version: StrictInt
    about: str | None = None
    goal: Literal["points", "chance"] = "points"


class NewTarget(Body):
    target: StrictInt | None


class HouseRules(Body):
    game: str
    on: list[str] = Field(max_length=20)


class Refusal(BaseModel):
    error: str


def api_routes(host: Host, network: Network) -> APIRouter:
    api = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}})
    queue = MoveQueue(host)

    @api.post("/games/{id}/moves", response_model=View)
    async def make_move(id: str, body: NewMove, who: Who) -> Response:
        decide = moving(body.version, body.move, body.positions, body.seat, who)
        view = await queue.make(Command(id, decide, who))
        return Response(as_json(view), media_type="application/json")

    @api.post("/games", status_code=201)
    def start_game(body: NewGame, response: Response, who: Newcomer) -> View:
        rules = named(body.game)
        players = None if body.players is None else [Entrant(**dict(p)) for p in body.players]
        if body.shared and body.real:
            raise UnreadableError("Real dice are scored on one device, so choose real or shared.")
        if body.shared:
            network.check_open()
            view = lobby.lay_table(host, rules, players, body.replaces, who)
        elif body.real:
            view = real_dice.keep_score(host, rules, players, body.starter, body.replaces, who)
        else:
            view = host.start(rules, players, body.starter, body.replaces, who=who)
        response.headers["location"] = f"/api/games/{view.id}"
        return view

    @api.get("/games/{id}")
    def view_game(id: str, who: Who) -> View:
        return host.view(id, who)

    @api.delete("/games/{id}", status_code=204)
    def discard_game(id: str, who: Who, version: int | None = None) -> None:
        host.discard(id, version, who=who)

    @api.post("/games/{id}/corrections")
    def correct(id: str, body: Correction, who: Who) -> View:
        return real_dice.correct(host, id, **dict(body), who=who)

    @api.post("/games/{id}/hint")
    def hint(id: str, body: HintWanted, who: Thinker) -> coaching.Coaching:
        for_goal = body.goal == "chance"
        return coaching.hint(host, id, body.version, body.about, for_goal=for_goal, who=who)

    @api.post("/games/{id}/target")
    def set_target(id: str, body: NewTarget, who: Who) -> View:
        return coaching.aim(host, id, body.target, who)

    @api.post("/games/{id}/chances")
    def chances(id: str, who: Thinker) -> coaching.Meter:
        return coaching.meter(host, id, who)

    @api.post("/games/{id}/skip")
    def skip_computers(id: str, who: Thinker) -> View:
        return host.skip(id, who)

    @api.post("/games/{id}/seal")
    def seal_game(id: str, who: Who) -> View:
        return host.seal(id, who)

    @api.post("/games/{id}/rematch", status_code=201)
    def rematch(id: str, who: Who) -> View:
        return host.rematch(id, who)

    @api.get("/home", include_in_schema=False)
    def home(who: Who, more: bool = False) -> Home:
        return host.home(who, more=more)

    @api.post("/house-rules", status_code=204, include_in_schema=False)
    def switch_house_rules(body: HouseRules, who: Newcomer) -> None:
        with host.database.writing() as db:
            house_rules.switch(db, body.game, body.on, who.account)

    @api.get("/advisor", include_in_schema=False)
    def advisor(asked: Annotated[Question, Depends()], who: Thinker) -> Advisor:
        return advisor_for(host.warmup, asked, may_duel=who.is_owner)

    @api.get("/games/{id}/help", include_in_schema=False)
    def game_help(id: str, who: Who) -> Help:
        return host.help(id, who)

    @api.get("/rules/{game}/help", include_in_schema=False)
    def rules_help(game: str) -> Help:
        return help_for(named(game))

    return api
