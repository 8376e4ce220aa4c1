"""What reviewing a game leaves behind: its points lost, and its mistakes as puzzles."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from rollwise.rules.situation import Situation
from rollwise.store.schema import players, puzzles, results

MASTERED = 3  # right answers in a row
_WAITS = (10 * 60, 24 * 3600, 3 * 24 * 3600)  # seconds until it returns, by the streak so far


def ungraded(db: Connection, player_id: int, fingerprint: str) -> list[str]:
    """The latest first."""
    query = select(results.c.game_id).filter_by(
        player_id=player_id, fingerprint=fingerprint, lost=None
    )
    return list(db.scalars(query.order_by(results.c.finished_at.desc())))


def set_losses(db: Connection, game_id: str, seat: int, losses: dict[str, float]) -> bool:
    """False if that seat has been graded already."""
    query = update(results).filter_by(game_id=game_id, seat=seat, lost=None)
    return (
        db.execute(query.values(lost=sum(losses.values()), losses=json.dumps(losses))).rowcount > 0
    )


def add_puzzles(
    db: Connection, game_id: str, seat: int, mistakes: dict[int, tuple[Situation, str, float]]
) -> None:
    """Each is a situation, the move played and its cost, by its place in the review."""
    rows = []
    for number, (situation, move, cost) in mistakes.items():
        position = {
            key: getattr(situation, key)
            for key in ("dice", "rolls_left", "open", "upper", "extra_bonus")
        }
        row = {"game_id": game_id, "seat": seat, "number": number, "played": move, "cost": cost}
        rows.append({**row, "position": json.dumps(position), "streak": 0})
    if rows:
        db.execute(insert(puzzles).on_conflict_do_nothing(), rows)  # a known one keeps its streak


def grade_again(db: Connection, game_id: str) -> None:
    db.execute(update(results).filter_by(game_id=game_id).values(lost=None, losses=None))


def puzzles_of(db: Connection, game_id: str) -> Sequence[Row[Any]]:
    return db.execute(select(puzzles).filter_by(game_id=game_id)).all()


def keep_progress(db: Connection, copies: Sequence[Row[Any]]) -> None:
    """Of several copies of a puzzle, the one that was tried last stands."""

    def tried_at(row: Row[Any]) -> float:
        return row.due_at - _WAITS[min(row.streak, MASTERED - 1)]

    tried = sorted((row for row in copies if row.due_at), key=tried_at)
    if tried:
        db.execute(insert(puzzles).prefix_with("OR REPLACE"), [dict(r._mapping) for r in tried])


def next_puzzle(db: Connection, player_id: int, fingerprint: str, now: float) -> Row[Any] | None:
    """One that is due to return, or else the costliest not yet seen."""
    query = select(puzzles).join(results).filter_by(player_id=player_id, fingerprint=fingerprint)
    query = query.where(puzzles.c.streak < MASTERED, func.coalesce(puzzles.c.due_at, 0) <= now)
    order = puzzles.c.due_at.is_(None), puzzles.c.due_at, puzzles.c.cost.desc()
    return db.execute(query.order_by(*order).limit(1)).first()


def streaks(db: Connection, player_id: int, fingerprint: str) -> dict[int, int]:
    """How many puzzles stand at each streak."""
    query = select(puzzles.c.streak, func.count()).join(results)
    query = query.filter_by(player_id=player_id, fingerprint=fingerprint)
    return dict(db.execute(query.group_by(puzzles.c.streak)).all())


def drop(db: Connection, game_id: str, seat: int, number: int) -> None:
    db.execute(delete(puzzles).filter_by(game_id=game_id, seat=seat, number=number))


def account_of(db: Connection, game_id: str, seat: int) -> int | None:
    query = select(players.c.account_id).join(results).filter_by(game_id=game_id, seat=seat)
    return db.scalar(query)


def mark(
    db: Connection, game_id: str, seat: int, number: int, right: bool, now: float
) -> int | None:
    """The puzzle's new streak. An answer before it is due again changes nothing."""
    key = {"game_id": game_id, "seat": seat, "number": number}
    found = db.execute(select(puzzles.c.streak, puzzles.c.due_at).filter_by(**key)).first()
    if found is None or (found.due_at or 0) > now:
        return found and found.streak
    streak = found.streak + 1 if right else 0
    due = now + _WAITS[min(streak, MASTERED - 1)]
    db.execute(update(puzzles).filter_by(**key).values(streak=streak, due_at=due))
    return streak
