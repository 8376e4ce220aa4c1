"""Finished games, as an index for Best, the tally of wins and history."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select

from rollwise.store.games import Values, of_account
from rollwise.store.schema import games, players, results, rulesets, seats

_SEATED = (seats.c.game_id == results.c.game_id) & (seats.c.seat == results.c.seat)
_BEST = (
    select(results.c.total)
    .where(
        results.c.player_id == bindparam("player_id"),
        results.c.fingerprint == bindparam("fingerprint"),
        results.c.origin == bindparam("origin"),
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
_SERIES = (
    select(*seats.c["game_id", "seat", "player_id", "bot_name", "earlier_seat"])
    .add_columns(games.c.rematch_of, games.c.counted, results.c.win)
    .select_from(games.join(seats).outerjoin(results, _SEATED))
    .where(games.c.series_id == bindparam("series_id"), games.c.created_at <= bindparam("until"))
    .order_by(games.c.created_at, games.c.id)
)
# The results that are a measure of their players: not a second copy's, nor a stand-in's.
OWN = results.join(seats, _SEATED & ~seats.c.stood_in).join(
    games, (games.c.id == results.c.game_id) & games.c.counted
)
_RANK = (
    select(func.count().filter(results.c.total > bindparam("total")), func.count(results.c.place))
    .add_columns(func.avg(results.c.total))
    .select_from(OWN)
    .where(
        results.c.player_id == bindparam("player_id"),
        results.c.fingerprint == bindparam("fingerprint"),
        results.c.place.is_not(None),
    )
)


class Rank(NamedTuple):
    """Of one total, among the games that a player finished in person."""

    place: int
    played: int
    mean: float


def add(db: Connection, rows: list[Values]) -> None:
    db.execute(insert(results), rows)


def remove(db: Connection, game_id: str) -> None:
    db.execute(delete(results).where(results.c.game_id == game_id))


def best(
    db: Connection,
    player_id: int | None,
    fingerprint: str,
    origin: str,
    before: str | None = None,
) -> int | None:
    """The highest solo score, or the highest from `before` that solo game finished."""
    return db.scalar(
        _BEST_BEFORE if before else _BEST,
        {
            "player_id": player_id,
            "fingerprint": fingerprint,
            "origin": origin,
            "game_id": before,
        },
    )


def series(db: Connection, series_id: str, until: float) -> Sequence[Row[Any]]:
    """Each seat and its share of the win, in the games begun by then, the earliest first."""
    return db.execute(_SERIES, {"series_id": series_id, "until": until}).all()


def rank(db: Connection, player_id: int, fingerprint: str, total: int) -> Rank:
    asked = {"player_id": player_id, "fingerprint": fingerprint, "total": total}
    higher, played, mean = db.execute(_RANK, asked).one()
    return Rank(higher + 1, played, mean or 0)


def last_game(db: Connection, player_id: int, fingerprint: str) -> str | None:
    query = select(results.c.game_id).filter_by(player_id=player_id, fingerprint=fingerprint)
    return db.scalar(query.order_by(results.c.finished_at.desc(), results.c.game_id).limit(1))


def of_player(db: Connection, player_id: int, fingerprint: str) -> Sequence[Row[Any]]:
    """The earliest first. `bot` is set where a computer finished the game in their seat."""
    query = select(
        results,
        *games.c["challenge", "match_id", "person", "attempt", "real", "counted"],
        *seats.c["bot", "stood_in"],
    )
    query = query.select_from(results.join(games).join(seats, _SEATED))
    query = query.where(results.c.player_id == player_id, results.c.fingerprint == fingerprint)
    return db.execute(query.order_by(results.c.finished_at)).all()


def recent(
    db: Connection, player_id: int, fingerprint: str, most: int, until: str | None = None
) -> Sequence[Row[Any]]:
    """The last that a player finished in person, the earliest first. `until` is a game's id."""
    query = select(*results.c["game_id", "lost", "habits", "unaided", "hinted"]).select_from(OWN)
    query = query.where(results.c.player_id == player_id, results.c.fingerprint == fingerprint)
    query = query.where(results.c.place.is_not(None))
    if until:
        then = select(_this.c.finished_at).filter_by(game_id=until).limit(1).scalar_subquery()
        query = query.where(results.c.finished_at <= then)
    latest = query.order_by(results.c.finished_at.desc(), results.c.game_id.desc()).limit(most)
    return db.execute(latest).all()[::-1]


def latest(db: Connection, player_id: int | None, account: int) -> Row[Any, Any] | None:
    """The name and fingerprint of the last result, of one of an account's players or of any."""
    query = select(players.c.name, results.c.fingerprint).join(results)
    query = query.where(players.c.account_id == account)
    query = query if player_id is None else query.where(players.c.id == player_id)
    return db.execute(query.order_by(results.c.finished_at.desc(), results.c.seat).limit(1)).first()


def rules_played(db: Connection, account: int) -> list[str]:
    """The documents of those in the finished games of an account's players."""
    own = select(1).select_from(games.join(results).join(players))
    own = own.where(games.c.ruleset_id == rulesets.c.id, players.c.account_id == account)
    return list(db.scalars(select(rulesets.c.document).where(own.exists())))


def everyones(db: Connection, account: int) -> Sequence[Row[Any]]:
    name = func.coalesce(players.c.name, seats.c.bot_name).label("name")
    source = results.join(games).join(rulesets).join(seats, _SEATED)
    source = source.outerjoin(players, players.c.id == seats.c.player_id)
    query = select(results, rulesets.c.key, name).select_from(source)
    query = query.where(of_account(account), games.c.counted)
    return db.execute(
        query.order_by(results.c.finished_at, results.c.game_id, results.c.seat)
    ).all()


def faces(db: Connection, account: int) -> Sequence[str]:
    query = select(results.c.faces).join(games).where(of_account(account), games.c.counted)
    return db.scalars(query.where(results.c.faces.is_not(None))).all()
