"""What can be asked of a table, in the form that the host commits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollwise.host.play.table import Table
from rollwise.host.sharing.visitor import Visitor
from rollwise.rules.events import Event
from rollwise.rules.moves import read_move
from rollwise.rules.referee import event_for

Decision = Callable[[Table], Event | None]  # from the game as it stands: what to log, if anything


class Command(NamedTuple):
    game_id: str
    decide: Decision
    who: Visitor


def moving(
    version: int, text: str, positions: Sequence[int] | None, seat: int | None, who: Visitor
) -> Decision:
    """`seat` says who is moving. Without it, the move is made for whoever may make it."""

    def decide(table: Table) -> Event:
        move = table.at(version).fitting(read_move(text, table.setup.rules))
        mover = table.moving_seat(move, seat, who)
        return event_for(table.position, move, mover, table.setup.seed, positions)

    return decide
