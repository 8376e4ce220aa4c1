"""The route of each of the host's operations. Those that docs/api.md names are public."""

from typing import Any

from fastapi import APIRouter, Response

from rollwise.host import operations as ops
from rollwise.host.host import Host
from rollwise.host.play.moves import SentMove
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.language.messages import language
from rollwise.web.dependencies import Newcomer, Thinker, Who
from rollwise.web.limits import Limits
from rollwise.web.live import as_json
from rollwise.web.move_queue import MoveQueue
from rollwise.web.routes.carrying import Route, add_route

# `Newcomer` makes a stranger a guest, and `Thinker` holds a guest to their share of the coach.
_ROUTES = [
    # Play
    Route("POST /games", ops.start_game, Newcomer, 201),
    Route("GET /games/{id}", ops.view_game, Who),
    Route("DELETE /games/{id}", ops.discard_game, Who),
    Route("POST /games/{id}/corrections", ops.correct_turn, Who),
    Route("POST /games/{id}/latecomer", ops.seat_latecomer, Who),
    Route("POST /games/{id}/rename", ops.rename_seat, Who),
    Route("POST /games/{id}/skip", ops.skip_computers, Thinker),
    Route("POST /games/{id}/seal", ops.seal_game, Who),
    Route("POST /games/{id}/rematch", ops.rematch, Who, 201),
    Route("POST /shared-dice", ops.start_shared_dice, Newcomer, 201),
    Route("POST /house-rules", ops.set_house_rules, Newcomer),
    Route("GET /home", ops.home, Who),
    Route("GET /games/{id}/help", ops.game_help, Who),
    Route("GET /rules/{game}/help", ops.rules_help, Who),
    # The coach
    Route("POST /games/{id}/coach", ops.wake_coach, Who),
    Route("POST /games/{id}/hint", ops.hint, Thinker),
    Route("POST /games/{id}/target", ops.set_target, Who),
    Route("POST /games/{id}/chances", ops.chances, Thinker),
    Route("POST /games/{id}/chase", ops.note_target, Who),
    Route("GET /advisor", ops.advisor, Thinker),
    # Study
    Route("GET /games/{id}/ending", ops.ending, Thinker),
    Route("POST /games/{id}/review", ops.review, Thinker),
    Route("GET /history", ops.history, Thinker),
    Route("DELETE /history/{id}", ops.delete_game, Who),
    Route("GET /faces", ops.faces, Who),
    Route("GET /lessons", ops.course, Who),
    Route("GET /practice", ops.next_puzzle, Thinker),
    Route("POST /practice", ops.answer_puzzle, Thinker),
    # Records
    Route("POST /players/rename", ops.rename_player, Newcomer),
    Route("POST /players/merge", ops.merge_player, Newcomer),
    Route("POST /players/delete", ops.delete_player, Newcomer),
    Route("POST /games/{id}/export", ops.export_game, Who),
    Route("POST /export/games", ops.export_games, Thinker),
    Route("POST /export/results", ops.export_results, Thinker),
    Route("POST /import", ops.import_games, Who),
    Route("POST /backup", ops.back_up, Who),
    Route("POST /restore", ops.restore, Who),
    # Shared tables
    Route("GET /join/{token}", ops.invitation, Who),
    Route("POST /join/{token}", ops.join, Newcomer),
    Route("POST /games/{id}/name", ops.change_name, Who),
    Route("DELETE /games/{id}/company/{device}", ops.part, Who),
    Route("POST /games/{id}/decline", ops.decline_rematch, Who),
    Route("POST /games/{id}/seats", ops.arrange_seats, Who),
    Route("GET /guests", ops.guests, Who),
    Route("DELETE /guests/{account}", ops.remove_guest, Who),
    Route("GET /games/{id}/hand", ops.seat_takers, Who),
    Route("POST /games/{id}/hand", ops.hand_over, Who),
    Route("POST /games/{id}/selection", ops.select_dice, Who),
]


def add_operations(api: APIRouter, host: Host, limits: Limits) -> None:
    queue = MoveQueue(host)

    async def queued(who: Visitor, arguments: dict[str, Any]) -> Response:
        view: View = await queue.make(SentMove(who, **arguments, language=language()))
        limits.right_of_way.note_move()
        return Response(as_json(view), media_type="application/json")

    # First, as routes are tried in order and this is the busiest.
    add_route(api, host, Route("POST /games/{id}/moves", ops.make_move, Who), queued)
    for route in _ROUTES:
        add_route(api, host, route)
