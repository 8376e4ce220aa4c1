"""Plays the computers' turns, at a pace that a person can follow."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from rollwise.host.errors import CoachError, NoSuchGameError
from rollwise.host.play.table import Table
from rollwise.host.views.view import Thought
from rollwise.host.coaching.warmup import Warmup
from rollwise.rules.errors import TooLargeError
from rollwise.rules.levels import SOLVED_LEVELS
from rollwise.rules.moves import Hold, Move, Roll, read_move
from rollwise.rules.play import current_turn
from rollwise.rules.referee import places_of
from rollwise.rules.situation import rivals_in, turn_in
from rollwise.store.errors import ConflictError

# In seconds.
TIME_TO_UNDO = 3.0  # before rolling, when that would make a person's score final
TIME_TO_LOOK = 1.2  # at new dice, or at another computer's score
TIME_TO_SEE_HOLD = 0.8
TIME_TO_RETRY = 20


@dataclass(frozen=True)
class _Step:
    table: Table
    due: float
    thought: Thought | None = None


class Computers:
    """Keeps nothing that matters: after a restart, a game goes on as soon as it is looked at."""

    def __init__(
        self, warmup: Warmup, play: Callable[[Table, Move], object], publish: Callable[[str], None]
    ) -> None:
        self._warmup, self._play, self._publish = warmup, play, publish
        self._steps: dict[str, _Step] = {}
        self._changed = threading.Condition()
        self._running = self._stopped = False

    def notice(self, table: Table) -> Thought | None:
        """See that the computer's move comes if one is due, and say what it is about."""
        if not table.computer or self._stopped:
            return None
        with self._changed:
            step = self._steps.get(table.setup.id)
            if step and step.table.version >= table.version:
                return step.thought if step.table.version == table.version else None
            self._plan(table, TIME_TO_UNDO if table.may_undo else TIME_TO_LOOK)
        return None

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._steps.clear()
            self._changed.notify()

    def choose(self, table: Table, patience: float = 0) -> Move | None:
        """The computer's move, or None while its tables are warming up."""
        from rollwise.coach.bots import BOTS, champion
        from rollwise.coach.goals import Win

        level, rules, position = str(table.computer), table.setup.rules, table.position
        situation = turn_in(position)
        win = Win(rivals_in(position)) if level == "champion" else None
        ready = level not in SOLVED_LEVELS or self._warmup.ready(rules, patience)
        if ready and win:
            with suppress(CoachError, TooLargeError):  # it has the estimate, or points
                ready = self._warmup.progress(situation, win, patience) is None
        if not position.dice:
            return Roll()
        if not ready:
            return None
        return read_move(champion(situation, win) if win else BOTS[level](situation), rules)

    def _plan(self, table: Table, delay: float, thought: Thought | None = None) -> None:
        self._steps[table.setup.id] = _Step(table, time.monotonic() + delay, thought)
        self._changed.notify()
        if not self._running:
            self._running = True
            threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        while step := self._next_due():
            thought = None
            try:
                thought = self._take(step)
            except (ConflictError, NoSuchGameError):
                pass  # the game has moved on without it
            except Exception as error:  # one game's trouble must not stop the others' computers
                thought = Thought(problem=str(error) or repr(error))
            game_id = step.table.setup.id
            with self._changed:
                if self._steps.get(game_id) is step:
                    del self._steps[game_id]
                    if thought:
                        self._plan(
                            step.table,
                            TIME_TO_RETRY if thought.problem else TIME_TO_SEE_HOLD,
                            thought,
                        )
            if thought and thought != step.thought:
                self._publish(game_id)

    def _next_due(self) -> _Step | None:
        with self._changed:
            while self._steps:
                step = min(self._steps.values(), key=lambda step: step.due)
                if step.due <= time.monotonic():
                    return step
                self._changed.wait(step.due - time.monotonic())
            self._running = False
            return None

    def _take(self, step: _Step) -> Thought | None:
        """Make the move, or else return what the table is to be shown first."""
        move = self.choose(step.table)
        if move is None:
            return Thought(warming=True)
        if isinstance(move, Hold) and move.faces and not (step.thought and step.thought.holding):
            return Thought(holding=places_of(move.faces, current_turn(step.table.position)))
        self._play(step.table, move)
        return None
