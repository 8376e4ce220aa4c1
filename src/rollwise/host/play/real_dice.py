"""Rollwise as the score sheet for dice that are thrown by hand."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.host.errors import WrongSeatError
from rollwise.host.host import Host
from rollwise.host.play.seating import Entrant, check_seat
from rollwise.host.play.table import Table
from rollwise.host.views.view import View
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.events import Corrected, Event
from rollwise.rules.ruleset import Ruleset
from rollwise.store.games import REAL, Setup


def keep_score(
    host: Host,
    rules: Ruleset,
    players: Sequence[str | Entrant] | None,
    starter: int | str = 0,
    replaces: str | None = None,
    who: Visitor = LOCAL,
) -> View:
    def with_real_dice(setup: Setup) -> Setup:
        if any(seat.bot for seat in setup.seats):
            raise UnreadableError("A computer cannot throw real dice.")
        return replace(setup, origin=REAL, checkable=False)

    return host.start(rules, players, starter, replaces, who=who, adjust=with_real_dice)


def correct(
    host: Host,
    game_id: str,
    version: int,
    seat: int,
    round: int,
    rolls: Sequence[str],
    category: str | None,
    who: Visitor = LOCAL,
) -> View:
    """Enter a turn again. If another turn has that category, the two trade."""

    def decide(table: Table) -> Event:
        setup = table.at(version).setup
        if setup.origin != REAL:
            raise IllegalMoveError("Only what was entered from real dice can be corrected.")
        check_seat(seat, len(setup.seats))
        if seat not in who.seats(setup):
            raise WrongSeatError(f"Only {setup.seats[seat].name} can correct that.")
        key = None if category is None else setup.rules.category(category).key
        return Corrected(seat, round, tuple(map(setup.rules.read_roll, rolls)), key)

    return host.commit(game_id, decide, who)
