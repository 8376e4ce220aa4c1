"""Grades finished games in the background, for ratings, points lost and Practice's puzzles."""

import logging
import threading
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from sqlalchemy import Connection

from rollwise.coach.rating import Evidence, evidence_in
from rollwise.host.errors import DamagedGameError
from rollwise.host.scheduler import Scheduler
from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.log import record_of, replayed
from rollwise.host.tables.setup import stored_rules
from rollwise.host.warmup import Warmup, Working
from rollwise.rules.errors import RollwiseError
from rollwise.rules.notation.record import Record
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import games, practice
from rollwise.store.database import Database

_BUSY_SECONDS = 1  # after a move, for which grading gives way to play
_PAUSE_SECONDS = 0.25  # between two games while it does, or until the coach is ready
_AT_ONCE = 50  # games whose ids are fetched together
_TRIES = 3  # for a game whose grading fails in a way that nothing foresaw


@dataclass(frozen=True)
class Grades:
    """One seat's."""

    lost: float | None  # None if some turns cannot be graded
    losses: dict[str, float]  # by kind of decision
    habits: dict[str, float]
    unaided: Evidence
    puzzles: list[dict[str, Any]]


class _Host(Protocol):
    """As much of it as grading needs."""

    database: Database
    scheduler: Scheduler
    solver: Warmup
    last_change: float


class Grader:
    """Only a change or `look` asks it for anything, and never a read.

    It solves no game for someone who has not asked for the coach, except after an import. Other
    games are put off until their tables are woken for some other reason.
    """

    def __init__(self, host: _Host) -> None:
        self._host = host
        self.damaged: set[str] = set()
        self._failures = Counter[str]()
        self._wanted: dict[Ruleset, bool] = {}  # whether each may be solved; the last goes first
        self._put_off: set[str] = set()  # fingerprints
        self._waiting: list[str] = []
        self._imported = 0
        self._is_scheduled = False
        self._lock = threading.Lock()
        host.solver.on_waking.append(self._take_up)

    def request(self, rules: Ruleset, *, may_solve: bool = False) -> None:
        with self._lock:
            self._wanted[rules] = self._wanted.pop(rules, False) or may_solve
            self._put_off.discard(rules.fingerprint)
            self._waiting = []
            if not self._is_scheduled:
                self._is_scheduled = True
                self._host.scheduler.call_later(0, self._work)

    def look(self, db: Connection) -> None:
        """For ungraded games that came in by no move here: from a file, or another process."""
        imports = practice.ungraded_by_rules(db, Origin.IMPORTED)
        are_more, self._imported = sum(imports.values()) > self._imported, sum(imports.values())
        for document, imported in imports.items():
            with suppress(RollwiseError):  # its rules are damaged
                rules, may_solve = stored_rules(document), are_more and imported > 0
                if may_solve or rules not in self._wanted:
                    self.request(rules, may_solve=may_solve)

    def _take_up(self, rules: Ruleset) -> None:
        with self._lock:
            is_put_off = rules.fingerprint in self._put_off
        if is_put_off:
            self.request(rules)

    def _work(self) -> None:
        """One game at a time, so that computers get their turns."""
        host, pause = self._host, None
        with self._lock:
            rules, may_solve = next(reversed(self._wanted.items()))
            waiting = self._waiting
            # Under the lock, so that a waking is either seen here or told to `_take_up`.
            if not (job := host.solver.woken(rules.fingerprint)) and not may_solve:
                self._put_off.add(rules.fingerprint)
        try:
            if job and not job.done:
                pause = _PAUSE_SECONDS
            elif job or may_solve:
                pause = self._grade_next(rules, waiting)
        except RollwiseError:  # whoever asks for History or Practice is told why
            self._put_off.add(rules.fingerprint)
        except Exception:  # one game's trouble must not stop the grading of the rest
            logging.getLogger(__name__).exception("A game could not be graded.")
            if waiting:
                self._failures[waiting[-1]] += 1
                if self._failures[waiting[-1]] >= _TRIES:
                    self.damaged.add(waiting.pop())
                pause = _PAUSE_SECONDS
        with self._lock:
            if pause is None and waiting is self._waiting:  # or it has been requested anew
                del self._wanted[rules]
                self._waiting = []
            self._is_scheduled = bool(self._wanted)
            if self._is_scheduled:
                host.scheduler.call_later(pause or 0, self._work)

    def _grade_next(self, rules: Ruleset, waiting: list[str]) -> float | None:
        """The seconds until the next, or None if there is none."""
        host = self._host
        with host.database.reading() as db:
            if not waiting:
                ungraded = practice.ungraded(db, rules.fingerprint, None, self.damaged, _AT_ONCE)
                waiting += reversed(ungraded)
            if not waiting:
                return None
            game_id = waiting[-1]
            try:
                table, _ = replayed(db, game_id)
            except DamagedGameError:
                self.damaged.add(waiting.pop())
                return 0
            record = record_of(db, table)
        grades = host.solver.ask_with_tables(
            record.rules, 0, _grades, record, table.position.sealed
        )
        if isinstance(grades, Working):
            return _PAUSE_SECONDS
        with host.database.writing() as db:
            if games.state_of(db, game_id) == table.state:
                for seat, each in enumerate(grades):
                    figures = each.lost, each.losses, each.habits, each.unaided
                    if practice.set_losses(db, game_id, seat, *figures):
                        practice.add_puzzles(db, game_id, seat, each.puzzles)
        waiting.pop()
        return _PAUSE_SECONDS if host.scheduler.now() < host.last_change + _BUSY_SECONDS else 0


def _grades(_: Warmup, record: Record, is_sealed: bool) -> list[Grades]:
    from rollwise.coach.review import review_for_points

    grades = []
    for review, bot in zip(review_for_points(record), record.bots, strict=True):
        losses: dict[str, float] = defaultdict(float)
        habits: dict[str, float] = defaultdict(float)
        for moment in filter(lambda moment: moment.cost and not moment.gamble, review.moments):
            losses[moment.kind] += moment.cost
            habits[moment.habit] += moment.cost
        # While the last score can still be taken back, a puzzle would give its answer away.
        settled = [] if bot else review.moments if is_sealed else review.moments[:-1]
        puzzles = [
            {
                "number": number,
                "played": str(moment.move),
                "cost": moment.cost,
                "habit": moment.habit,
                "position": {
                    key: getattr(moment.situation, key)
                    for key in ("dice", "rolls_left", "open", "upper", "extra_bonus")
                },
            }
            for number, moment in enumerate(settled)
            if moment.move and moment.grade in ("mistake", "blunder")
        ]
        grades.append(
            Grades(
                None if review.ungraded else sum(losses.values()),
                dict(losses),
                dict(habits),
                evidence_in(review, len(record.rules.keys)),
                puzzles,
            )
        )
    return grades
