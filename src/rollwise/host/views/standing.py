"""What the database knows of a table besides its own log: Bests, wins and ranks."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from sqlalchemy import Connection

from rollwise.host.tables.best import bests, usual_best
from rollwise.host.tables.setup import Setup, seat_name
from rollwise.host.tables.table import Table
from rollwise.host.tables.todays_dice import standing_of
from rollwise.host.views.match import as_it_stands
from rollwise.rules.challenges import SameDice
from rollwise.rules.matches.match import Match
from rollwise.store import games, results


@dataclass(frozen=True)
class Standing:
    best: int | None
    earlier_best: int | None  # before this game finished
    new_best: bool
    is_retry: bool
    daily_best: int | None
    earlier_daily_best: int | None
    new_daily_best: bool
    to_beat: int | None
    wins: list[float]  # by seat, in this game's run of rematches
    ranks: list[results.Rank | None]  # by seat
    rematch: str | None
    match: Match | None  # with this game's column first


def standing_at(db: Connection, table: Table) -> Standing:
    setup, position = table.setup, table.position
    best, earlier = bests(db, table)
    is_retry, daily, earlier_daily = (
        standing_of(db, setup) if setup.day else (bool(setup.retry), None, None)
    )
    total = position.sheets[0].total if position.finished else None
    to_beat, ranked = earlier, setup.match.ranked if setup.match else []
    if isinstance(setup.challenge, SameDice):
        to_beat = setup.challenge.total
    elif setup.challenge and (ends := [each.total for each in ranked if each in setup.rivals]):
        to_beat = max(ends)
    elif setup.challenge and not position.finished:
        to_beat = usual_best(db, setup) if earlier_daily is None else earlier_daily
    has_tally = len(setup.seats) > 1 and (position.finished or setup.series_id != setup.id)
    wins = _wins(db, setup) if has_tally else {}
    return Standing(
        best=best,
        earlier_best=earlier,
        new_best=position.finished and total == best != earlier,
        is_retry=is_retry,
        daily_best=daily,
        earlier_daily_best=earlier_daily,
        new_daily_best=position.finished and not is_retry and total == daily != earlier_daily,
        to_beat=to_beat,
        wins=[wins.get(seat.who, 0) for seat in setup.seats],
        ranks=[_rank(db, table, number) for number in range(len(setup.seats))],
        rematch=games.rematch_of(db, setup.id) if setup.sharing and position.sealed else None,
        match=as_it_stands(db, table) if setup.match else None,
    )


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


def _rank(db: Connection, table: Table, number: int) -> results.Rank | None:
    seat, end = table.setup.seats[number], table.position
    is_own = table.setup.counted and not (seat.stood_in or number in end.left)
    if not (end.finished and seat.player_id and is_own):
        return None
    return results.rank(db, seat.player_id, end.rules.fingerprint, end.sheets[number].total)
