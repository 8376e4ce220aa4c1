"""What reviewing a game leaves behind: its points lost, and its mistakes as puzzles."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from rollwise.store.games import Values
from rollwise.store.results import OWN
from rollwise.store.schema import games, players, puzzles, results, rulesets

_UNGRADED = results.c.unaided.is_(None), results.c.player_id.is_not(None)
_OF_THE_RESULT = (puzzles.c.game_id == results.c.game_id) & (puzzles.c.seat == results.c.seat)
_OWN_PUZZLES = OWN.join(puzzles, _OF_THE_RESULT)


def ungraded(
    db: Connection, fingerprint: str, player_id: int | None, but: Collection[str], most: int
) -> list[str]:
    """The games of one player or of any, the latest first."""
    query = select(results.c.game_id).where(*_UNGRADED, results.c.game_id.not_in(list(but)))
    query = query.filter_by(fingerprint=fingerprint)
    query = query if player_id is None else query.filter_by(player_id=player_id)
    query = query.join(games).where(games.c.finished)
    latest = query.distinct().order_by(results.c.finished_at.desc(), results.c.game_id)
    return list(db.scalars(latest.limit(most)))


def ungraded_by_rules(db: Connection, origin: str) -> dict[str, int]:
    """The document of each ruleset whose results wait, and how many of those have that origin."""
    count = func.count().filter(results.c.origin == origin)
    query = select(rulesets.c.document, count).select_from(results.join(games).join(rulesets))
    query = query.where(*_UNGRADED)
    return dict(db.execute(query.group_by(rulesets.c.id)).all())


def set_losses(
    db: Connection,
    game_id: str,
    seat: int,
    lost: float | None,
    losses: dict[str, float],
    habits: dict[str, float],
    unaided: Sequence[float],
) -> bool:
    """False if that seat has been graded already."""
    query = update(results).filter_by(game_id=game_id, seat=seat, unaided=None)
    texts = {"losses": losses, "habits": habits, "unaided": unaided}
    values = {key: json.dumps(each) for key, each in texts.items()}
    return db.execute(query.values(lost=lost, **values)).rowcount > 0


def add_puzzles(db: Connection, game_id: str, seat: int, found: list[Values]) -> None:
    """One that is known keeps its streak."""
    whose, add = {"game_id": game_id, "seat": seat, "streak": 0}, insert(puzzles)
    if rows := [{**each, **whose, "position": json.dumps(each["position"])} for each in found]:
        keys = puzzles.primary_key.columns
        db.execute(
            add.on_conflict_do_update(index_elements=keys, set_={"habit": add.excluded.habit}), rows
        )


def grade_again(db: Connection, game_id: str) -> None:
    db.execute(update(results).filter_by(game_id=game_id).values(unaided=None))


def puzzles_of(db: Connection, game_id: str) -> Sequence[Row[Any]]:
    return db.execute(select(puzzles).filter_by(game_id=game_id)).all()


def puzzle(db: Connection, game_id: str, seat: int, number: int) -> Row[Any] | None:
    return db.execute(select(puzzles).filter_by(game_id=game_id, seat=seat, number=number)).first()


def put_puzzles(db: Connection, rows: list[Values]) -> None:
    """In place of any with the same keys. Of two such rows, the later stands."""
    if rows:
        db.execute(insert(puzzles).prefix_with("OR REPLACE"), rows)


def due_puzzles(
    db: Connection,
    player_id: int,
    fingerprint: str,
    now: float,
    below_streak: int,
    most: int,
    habit: str,
) -> Sequence[Row[Any]]:
    """Those that are due to return, and then those not yet seen, the costliest first."""
    query = select(puzzles).select_from(_OWN_PUZZLES)
    query = query.where(*_whose(player_id, fingerprint), *_due(now, below_streak))
    query = query.where(puzzles.c.habit == habit) if habit else query
    order = puzzles.c.due_at.is_(None), puzzles.c.due_at, puzzles.c.cost.desc()
    return db.execute(query.order_by(*order).limit(most)).all()


def count_due(
    db: Connection, player_id: int, fingerprint: str, now: float, below_streak: int, most: int
) -> tuple[int, int]:
    """Those that are due to return, and those not yet seen. Each count stops at `most`."""
    whose, unlearnt = _whose(player_id, fingerprint), puzzles.c.streak < below_streak
    # Few puzzles have been tried, so those are looked up by their date and not by their games.
    is_own = select(1).select_from(OWN).where(*whose, _OF_THE_RESULT).exists()
    returning = select(1).select_from(puzzles).where(puzzles.c.due_at <= now, unlearnt, is_own)
    new = select(1).select_from(_OWN_PUZZLES).where(*whose, puzzles.c.due_at.is_(None), unlearnt)
    return len(db.execute(returning.limit(most)).all()), len(db.execute(new.limit(most)).all())


def streaks(db: Connection, player_id: int, fingerprint: str) -> dict[int, int]:
    """How many puzzles stand at each streak."""
    query = select(puzzles.c.streak, func.count()).select_from(_OWN_PUZZLES)
    query = query.where(*_whose(player_id, fingerprint))
    return dict(db.execute(query.group_by(puzzles.c.streak)).all())


def _whose(player_id: int, fingerprint: str) -> tuple[ColumnElement[bool], ...]:
    return results.c.player_id == player_id, results.c.fingerprint == fingerprint


def _due(now: float, below_streak: int) -> tuple[ColumnElement[bool], ...]:
    return puzzles.c.streak < below_streak, func.coalesce(puzzles.c.due_at, 0) <= now


def drop(db: Connection, game_id: str, seat: int, number: int) -> None:
    db.execute(delete(puzzles).filter_by(game_id=game_id, seat=seat, number=number))


def account_of(db: Connection, game_id: str, seat: int) -> int | None:
    query = select(players.c.account_id).join(results).filter_by(game_id=game_id, seat=seat)
    return db.scalar(query)
