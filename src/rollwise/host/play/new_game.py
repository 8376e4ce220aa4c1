"""Sets up a new game or a rematch, and stores it."""

import secrets
import time
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.errors import LimitError
from rollwise.host.play.table import Table
from rollwise.host.views.view import Scene, view_of
from rollwise.host.sharing.visitor import Visitor
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.seed import new_seed
from rollwise.store import games
from rollwise.store.games import Seat, Setup

MAX_UNFINISHED = 50  # games that one guest has laid


def new_setup(rules: Ruleset, seats: tuple[Seat, ...], starter: int, who: Visitor) -> Setup:
    game_id = secrets.token_hex(8)
    setup = Setup(game_id, rules, seats, starter, new_seed(), game_id, None, time.time())
    return replace(setup, account=who.account)


def rematch_of(table: Table) -> Setup:
    last = table.setup
    stayed = [
        number
        for number, seat in enumerate(last.seats)
        if number not in table.position.left and (seat.player_id or seat.bot or seat.device)
    ]
    if not stayed:
        raise IllegalMoveError("Nobody from that game is left to play again.")
    starter = next((new for new, old in enumerate(stayed) if old > last.starter), 0)
    seats = tuple(last.seats[seat] for seat in stayed)
    setup = new_setup(last.rules, seats, starter, Visitor(last.account))
    if last.origin == games.REAL:
        setup = replace(setup, origin=games.REAL, checkable=False)
    setup = replace(setup, sharing=last.sharing, hints=last.hints, company=last.company)
    return replace(setup, series_id=last.series_id, rematch_of=last.id)


def lay_table(db: Connection, setup: Setup, who: Visitor) -> Scene:
    if not who.is_owner and len(games.unfinished(db, who.account)) >= MAX_UNFINISHED:
        raise LimitError(f"A guest may have {MAX_UNFINISHED} unfinished games. Discard one first.")
    games.add(db, setup)
    table = Table.opening(setup)
    return Scene(table, view_of(db, table))
