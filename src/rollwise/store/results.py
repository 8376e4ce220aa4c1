"""Finished games, as an index for Best and for the tally of wins."""

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from rollwise.rules.position import Position
from rollwise.rules.ruleset import Ruleset
from rollwise.store.games import ROLLED, Setup
from rollwise.store.schema import games, results, seats

_BEST = (
    select(results.c.total)
    .where(
        results.c.player_id == bindparam("player_id"),
        results.c.fingerprint == bindparam("fingerprint"),
        results.c.origin == ROLLED,
        results.c.for_best.is_(True),
    )
    .order_by(results.c.total.desc())
    .limit(1)
)
_this = results.alias()
_BEST_BEFORE = _BEST.where(
    results.c.finished_at
    < select(_this.c.finished_at).where(_this.c.game_id == bindparam("game_id")).scalar_subquery()
)
_WINS = (
    select(seats.c.player_id, seats.c.bot_name, func.sum(results.c.win))
    .select_from(games.join(results))
    .join(seats, (seats.c.game_id == results.c.game_id) & (seats.c.seat == results.c.seat))
    .where(games.c.series_id == bindparam("series_id"))
    .group_by(seats.c.player_id, seats.c.bot_name)
)


def add(db: Connection, setup: Setup, end: Position, at: float) -> None:
    places = end.places
    rows = [
        {
            "game_id": setup.id,
            "seat": number,
            "player_id": seat.player_id,
            "fingerprint": setup.rules.fingerprint,
            "origin": ROLLED,
            "for_best": len(setup.seats) == 1 and not seat.bot,
            "total": end.sheets[number].total,
            "win": (places[number] == 1) / places.count(1),
            "finished_at": at,
        }
        for number, seat in enumerate(setup.seats)
    ]
    db.execute(insert(results), rows)


def remove(db: Connection, game_id: str) -> None:
    db.execute(delete(results).where(results.c.game_id == game_id))


def best(
    db: Connection, player_id: int | None, rules: Ruleset, before: str | None = None
) -> int | None:
    """The highest solo score, or the highest from `before` that solo game finished."""
    return db.scalar(
        _BEST_BEFORE if before else _BEST,
        {"player_id": player_id, "fingerprint": rules.fingerprint, "game_id": before},
    )


def wins(db: Connection, series_id: str) -> dict[int | str, float]:
    """By `Seat.who`."""
    return {player or bot: won for player, bot, won in db.execute(_WINS, {"series_id": series_id})}
