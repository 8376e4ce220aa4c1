"""Plays the computers' turns, at a pace that a person can follow."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from rollwise.coach.beginner import beginner
from rollwise.coach.course import student
from rollwise.coach.regular import regular
from rollwise.host.errors import (
    CoachError,
    ConflictError,
    DiskFullError,
    NoSuchGameError,
    NoTablesError,
    StorageError,
)
from rollwise.host.scheduler import Scheduler
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import LOCAL, Visitor
from rollwise.host.views.view import TIME_TO_UNDO, Thought
from rollwise.host.warmup import Warmup, Working
from rollwise.language.messages import Phrase, phrase
from rollwise.rules.errors import TooLargeError
from rollwise.rules.events import Event
from rollwise.rules.levels import BEGINNER, CHAMPION, SOLVED_LEVELS, STUDENT
from rollwise.rules.moves import Hold, Move, Roll
from rollwise.rules.play import current_turn
from rollwise.rules.position import Position
from rollwise.rules.referee import Thrower, places_of
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import rivals_in, turn_in

# In seconds.
TIME_TO_LOOK = 1.2  # at new dice, or at another computer's score
TIME_TO_SEE_HOLD = 0.8
TIME_TO_RETRY = 20


class _Host(Protocol):
    """As much of it as computers need."""

    scheduler: Scheduler
    solver: Warmup
    dice: Thrower

    def commit(
        self, who: Visitor, game_id: str, decide: Callable[[Table], Event | None]
    ) -> object: ...

    def show_again(self, game_id: str) -> None: ...


@dataclass(frozen=True)
class _Step:
    table: Table
    thought: Thought | None = None


class Computers:
    """Keeps nothing that matters: after a restart, a game only needs to be noticed again."""

    def __init__(self, host: _Host) -> None:
        self._host = host
        self._steps: dict[str, _Step] = {}
        self._without_tables: set[Ruleset] = set()
        self._lock = threading.Lock()

    def get_ready(self, table: Table) -> None:
        """So that the first turn of one that needs the coach's tables is not held up."""
        if any(seat.bot in SOLVED_LEVELS for seat in table.setup.seats):
            self._host.solver.wake(table.setup.rules)

    def notice(self, table: Table) -> None:
        """See that the computer's move comes, if one is due."""
        if not table.computer:
            return
        with self._lock:
            known = self._steps.get(table.setup.id)
            is_same_log = known and known.table.setup.stamp == table.setup.stamp
            if not (known and is_same_log and known.table.version >= table.version):
                self._plan(_Step(table), TIME_TO_UNDO if table.may_undo else TIME_TO_LOOK)

    def thought(self, table: Table) -> Thought | None:
        step = self._steps.get(table.setup.id)
        thought = step.thought if step and step.table.version == table.version else None
        if table.computer in SOLVED_LEVELS and self.lacks_tables(table):
            # Translators: "it" is a computer player, and Regular is one of their levels.
            note = phrase("It plays as a regular until the coach is downloaded.")
            return replace(thought or Thought(), note=note)
        return thought

    def lacks_tables(self, table: Table) -> bool:
        rules = table.setup.rules
        return rules in self._without_tables and not self._host.solver.has_tables(rules)

    def choose(self, table: Table, patience: float = 0) -> Move | Working:
        solver, level, position = self._host.solver, str(table.computer), table.position
        if level in SOLVED_LEVELS and not self.lacks_tables(table):
            try:
                working = solver.working_on_tables(position.rules, patience)
                if position.dice:
                    return working or solver.ask(_best_move, level, position, patience)
            except NoTablesError:  # the game must go on, and its thought says how
                self._without_tables.add(position.rules)
        if not position.dice:
            return Roll()
        play = {BEGINNER: beginner, STUDENT: student}.get(level, regular)
        return play(turn_in(position))

    def play(self, seen: Table, move: Move) -> None:
        def decide(table: Table) -> Event:
            if table.setup.stamp != seen.setup.stamp or not table.at(seen.version).computer:
                raise ConflictError  # the game was put back, or the seat was handed back
            return table.event_for(move, current_turn(table.position).seat, self._host.dice)

        self._host.commit(LOCAL, seen.setup.id, decide)

    def _plan(self, step: _Step, delay: float) -> None:
        self._steps[step.table.setup.id] = step
        self._host.scheduler.call_later(delay, partial(self._run, step))

    def _run(self, step: _Step) -> None:
        game_id, thought = step.table.setup.id, None
        if self._steps.get(game_id) is not step:
            return
        try:
            thought = self._take(step)
        except (ConflictError, NoSuchGameError):
            pass  # the game has moved on without it
        except Exception as error:  # whatever it was, the table must hear of it
            thought = Thought(problem=_cause_of(error))
        with self._lock:
            if self._steps.get(game_id) is step:
                del self._steps[game_id]
                if thought:
                    delay = TIME_TO_RETRY if thought.problem else TIME_TO_SEE_HOLD
                    self._plan(_Step(step.table, thought), delay)
        if thought and thought != step.thought:
            self._host.show_again(game_id)

    def _take(self, step: _Step) -> Thought | None:
        """Make the move, or else return what the table is to be shown first."""
        move = self.choose(step.table)
        if isinstance(move, Working):
            return Thought(warming=True)
        if isinstance(move, Hold) and move.faces and not (step.thought and step.thought.holding):
            return Thought(holding=places_of(move.faces, current_turn(step.table.position)))
        self.play(step.table, move)
        return None


def _cause_of(error: Exception) -> Phrase | str:
    """Its phrase if it has one, as the table may be read in several languages."""
    if isinstance(error, StorageError) and not isinstance(error, DiskFullError):
        return phrase("Rollwise cannot save or read just now.")  # its own words name the file
    cause = error.args[0] if error.args else None
    return cause if isinstance(cause, Phrase) else str(error) or repr(error)


def _best_move(warmup: Warmup, level: str, position: Position, patience: float) -> Move | Working:
    """A position holds no seed, so a computer cannot see ahead."""
    from rollwise.coach.bots import champion, expert
    from rollwise.coach.goals import Win

    situation = turn_in(position)
    win = Win(rivals_in(position)) if level == CHAMPION else None
    working = None
    if win:
        with suppress(CoachError, TooLargeError):  # it has the estimate, or points
            working = warmup.working_on_chances(situation, win, patience)
    return working or (champion(situation, win) if win else expert(situation))
