"""Each player's column, as a front end draws it."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection

from rollwise.host.play.setup import REAL, Setup, seat_name
from rollwise.host.play.table import Table
from rollwise.host.views.status import is_you, par_in_words, rank_in_words
from rollwise.rules.corrections import Entry, entries_by_seat
from rollwise.store import results


@dataclass(frozen=True)
class PlayerView:
    name: str
    is_you: bool  # the first player, while they have no name of their own
    total: int
    scores: dict[str, int]
    upper: int
    bonus: int
    extra: int
    par: str  # how the bonus stands, in words
    bonus_in_reach: bool
    place: int | None
    wins: float  # in this game's run of rematches
    left: bool
    may_leave: bool
    may_rename: bool  # for whoever set up the table
    may_hand_over: bool  # for the creator of a shared table
    device: int | None  # at a shared table
    stand_in: bool  # a computer that was handed a person's seat
    entries: list[Entry] | None  # with real dice: each round as it was entered
    bot: str | None
    hinted: bool
    rank: str | None  # once it is finished: how this game stands among the player's own


def player_views(db: Connection, table: Table) -> list[PlayerView]:
    setup, position = table.setup, table.position
    has_tally = len(setup.seats) > 1 and (position.finished or setup.series_id != setup.id)
    wins = _wins(db, setup) if has_tally else {}
    entries = entries_by_seat(table.entered, len(setup.seats)) if setup.origin == REAL else None
    return [
        PlayerView(
            name=seat.name,
            is_you=is_you(seat.name),
            total=sheet.total,
            scores=sheet.scores,
            upper=sheet.upper,
            bonus=sheet.bonus,
            extra=sum(sheet.extras),
            par=par_in_words(sheet),
            bonus_in_reach=sheet.bonus_in_reach,
            place=place,
            wins=wins.get(seat.who, 0),
            left=number in position.left,
            may_leave=position.may_leave(number) and not seat.bot,
            may_rename=not (setup.sharing or position.finished),
            may_hand_over=bool(setup.sharing)
            and position.has_turns_left(number)
            and not seat.is_plain_computer,
            bot=seat.bot,
            device=seat.device,
            stand_in=bool(seat.bot and seat.player_id),
            entries=entries[number] if entries else None,
            hinted=number in position.hinted,
            rank=_rank(db, table, number),
        )
        for number, (seat, sheet, place) in enumerate(
            zip(setup.seats, position.sheets, position.places, strict=True)
        )
    ]


def _wins(db: Connection, setup: Setup) -> dict[int | str, float]:
    """By `Seat.who`, in this game and those that it is a rematch of."""
    wins: dict[int | str, float] = defaultdict(float)
    for player, name, seat, won in results.wins(db, setup.series_id, setup.created_at):
        wins[player or seat_name(name, seat)] += won
    return wins


def _rank(db: Connection, table: Table, number: int) -> str | None:
    seat, end = table.setup.seats[number], table.position
    if not (end.finished and seat.player_id) or number in end.left or seat.bot:
        return None
    found = results.rank(db, seat.player_id, end.rules.fingerprint, end.sheets[number].total)
    return rank_in_words(seat.name, *found)
