"""Matches by link. A friend's column is kept only here, and so never counts as a game."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from rollwise.rules.matches.match import Column, Entry, Match, merge
from rollwise.rules.rulesets.catalog import handle_of, named
from rollwise.store import OWNER
from rollwise.store.games import Values, revise
from rollwise.store.schema import games, matches, results, seats

MAX_UNPLAYED = 50

_ITS_GAMES = (games.c.match_id == matches.c.id) & (games.c.account_id == matches.c.account_id)


class State(StrEnum):
    INVITED = auto()  # its link was opened, and nobody here has taken it up
    JOINED = auto()
    PUT_AWAY = auto()  # off the home page, until there is news


def find(db: Connection, account: int, match_id: str) -> Match | None:
    row = db.execute(select(matches).filter_by(account_id=account, id=match_id)).first()
    return match_in(row) if row else None


def match_in(row: Row[Any]) -> Match:
    columns = (
        Column(Entry(person, attempt), name, renamings, hinted, bytes.fromhex(turns), total)
        for person, attempt, name, renamings, hinted, turns, total in row.played
    )
    return Match(
        named(row.game), bytes.fromhex(row.seed), row.day, row.hints, tuple(columns), row.is_rematch
    )


def keep(db: Connection, account: int, match: Match, state: State, now: float) -> None:
    played = [
        [*each.entry, each.name, each.renamings, each.hinted, each.turns.hex(), each.total]
        for each in match.columns
    ]
    values: Values = {"game": handle_of(match.rules), "seed": match.seed.hex(), "day": match.day}
    values |= {"hints": match.hints, "is_rematch": match.is_rematch}
    values |= {"played": played, "state": state, "changed_at": now}
    db.execute(insert(matches).prefix_with("OR REPLACE"), {**_key(account, match.id), **values})
    revise(db, _in_match(account, match.id))


def put_away(db: Connection, account: int, match_id: str) -> None:
    db.execute(update(matches).filter_by(**_key(account, match_id)).values(state=State.PUT_AWAY))


def enter(db: Connection, game_id: str, match_id: str, entry: Entry) -> None:
    """From now on, that game fills that column."""
    values = {"match_id": match_id, **entry._asdict(), **({"retry": True} if entry.attempt else {})}
    db.execute(update(games).filter_by(id=game_id).values(values))
    revise(db, games.c.id == game_id)


def games_in(db: Connection, account: int, match_id: str) -> Sequence[Any]:
    """The account's own, the earliest first, each with its player."""
    query = select(*games.c["id", "person", "attempt", "finished"], seats.c.player_id).join(seats)
    return db.execute(query.where(_in_match(account, match_id)).order_by(games.c.created_at)).all()


def last_player(db: Connection, account: int) -> int | None:
    query = select(seats.c.player_id).join(games).where(games.c.account_id == account)
    query = query.where(games.c.match_id > "", seats.c.player_id.is_not(None))
    return db.scalar(query.order_by(games.c.created_at.desc()).limit(1))


def finished_by(db: Connection, player: int, fingerprint: str) -> Sequence[Row[Any]]:
    """The matches in which a player finished a first try, each with their `person` and `total`."""
    query = select(matches, games.c.person, results.c.total)
    query = query.select_from(matches.join(games, _ITS_GAMES).join(results))
    query = query.where(results.c.player_id == player, results.c.fingerprint == fingerprint)
    query = query.where(games.c.attempt == 0)
    return db.execute(query.order_by(matches.c.changed_at, games.c.counted)).all()


def lately(db: Connection, account: int, since: float, most: int) -> Sequence[Row[Any]]:
    """Those that are in play or have changed since then, the latest first."""
    is_live = games.c.finished.is_(False) | (games.c.played_at >= since)
    is_recent = (matches.c.changed_at >= since) | select(1).where(_ITS_GAMES, is_live).exists()
    query = select(matches).filter_by(account_id=account)
    query = query.where(matches.c.state != State.PUT_AWAY, is_recent)
    return db.execute(query.order_by(matches.c.changed_at.desc()).limit(most)).all()


def forget_unplayed(db: Connection, account: int) -> None:
    """A guest's older matches in which they have no game, or they could pile up without limit."""
    if account == OWNER:
        return
    unplayed = select(matches.c.id).filter_by(account_id=account)
    unplayed = unplayed.where(~select(1).where(_ITS_GAMES).exists())
    old = list(db.scalars(unplayed.order_by(matches.c.changed_at.desc()).offset(MAX_UNPLAYED)))
    db.execute(delete(matches).filter_by(account_id=account).where(matches.c.id.in_(old)))


def accounts_with_any(db: Connection) -> list[int]:
    return list(db.scalars(select(matches.c.account_id).distinct()))


def copy(source: Connection, theirs: int, db: Connection, account: int) -> None:
    """Each is merged as its link would be."""
    for row in source.execute(select(matches).filter_by(account_id=theirs)).all():
        here = db.execute(select(matches).filter_by(**_key(account, row.id))).first() or row
        match = merge(match_in(here), match_in(row)).match
        later = row if row.changed_at > here.changed_at else here
        if match != find(db, account, row.id):
            keep(db, account, match, State(later.state), later.changed_at)


def _key(account: int, match_id: str) -> dict[str, object]:
    return {"account_id": account, "id": match_id}


def _in_match(account: int, match_id: str) -> ColumnElement[bool]:
    return (games.c.match_id == match_id) & (games.c.account_id == account)
