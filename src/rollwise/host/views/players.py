"""Each player's column, as a front end draws it."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from sqlalchemy import Connection

from rollwise.host.tables.setup import Setup, seat_name
from rollwise.host.tables.table import Table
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
    may_decline: bool  # their seat in a rematch at a shared table
    may_rename: bool  # for whoever set up the table
    may_hand_over: bool  # for the creator of a shared table
    device: int | None  # at a shared table
    stand_in: bool  # a computer that was handed a person's seat
    entries: list[Entry] | None  # with real dice: each round as it was entered
    bot: str | None
    hinted: bool
    rank: (
        str | None
    )  # once it is finished: how this game stands among the player's own, for them alone


def player_views(db: Connection, table: Table) -> list[PlayerView]:
    setup, position = table.setup, table.position
    has_tally = len(setup.seats) > 1 and (position.finished or setup.series_id != setup.id)
    wins = _wins(db, setup) if has_tally else {}
    entries = entries_by_seat(table.entered, len(setup.seats)) if setup.real else None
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
            may_leave=position.may_leave(number) and seat.is_persons,
            may_decline=table.may_decline(number),
            may_rename=not (setup.sharing or position.finished),
            may_hand_over=bool(setup.sharing)
            and position.has_turns_left(number)
            and not seat.is_plain_computer,
            bot=seat.bot,
            device=seat.device,
            stand_in=bool(seat.bot and seat.is_lent),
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
    sat: dict[tuple[str, int], int | str] = {}
    for _, game in groupby(results.series(db, setup.series_id, setup.created_at), itemgetter(0)):
        won = []
        for row in game:
            who = sat[row.game_id, row.seat] = row.player_id or seat_name(row.bot_name, row.seat)
            was = sat.get((row.rematch_of, row.earlier_seat))  # before the seat was renamed
            won.append((who, (wins.pop(was, 0) if was else 0) + (row.win or 0) * row.counted))
        for who, share in won:
            wins[who] += share
    return wins


def _rank(db: Connection, table: Table, number: int) -> str | None:
    seat, end = table.setup.seats[number], table.position
    is_own = table.setup.counted and not (seat.stood_in or number in end.left)
    if not (end.finished and seat.player_id and is_own):
        return None
    found = results.rank(db, seat.player_id, end.rules.fingerprint, end.sheets[number].total)
    return rank_in_words(seat.name, *found)
