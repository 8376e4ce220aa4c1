"""Spaced repetition: when a puzzle comes back, and when it is mastered."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row

from rollwise.store import practice

MASTERED = 3  # right answers in a row

_WAITS = (10 * 60, 24 * 3600, 3 * 24 * 3600)  # seconds until it returns, by the streak so far


def mark(
    db: Connection, game_id: str, seat: int, number: int, right: bool, now: float
) -> int | None:
    """The puzzle's new streak. An answer before it is due again changes nothing."""
    found = practice.puzzle(db, game_id, seat, number)
    if found is None or (found.due_at or 0) > now:
        return int(found.streak) if found else None
    streak: int = found.streak + 1 if right else 0
    practice.put_puzzles(db, [{**found._mapping, "streak": streak, "due_at": now + _wait(streak)}])
    return streak


def keep_progress(db: Connection, game_id: str, copies: Sequence[Row[Any]]) -> None:
    """Of several copies of a puzzle, the one that was tried last stands."""
    tried = [row for row in copies if row.due_at]
    tried.sort(key=lambda row: row.due_at - _wait(row.streak))
    practice.put_puzzles(db, [{**row._mapping, "game_id": game_id} for row in tried])


def _wait(streak: int) -> float:
    return _WAITS[min(streak, MASTERED - 1)]
