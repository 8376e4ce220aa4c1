"""A level, a function or a batched policy, as a bot that chooses an action in each of its games."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import update_wrapper
from inspect import signature
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from rollwise.coach.bots import BOTS, champion
from rollwise.coach.goals import Win
from rollwise.rules.dice import write_dice
from rollwise.rules.errors import IllegalMoveError, StrategyError, UnreadableError
from rollwise.rules.levels import CHAMPION, read_level
from rollwise.rules.moves import Decision
from rollwise.rules.notation.moves import read_move
from rollwise.rules.situation import Rival, Situation
from rollwise.rules.words import printable, quote
from rollwise.solver.compiled.games import Games, actions_of, moves_of
from rollwise.solver.lattice import Array

Policy = Callable[[Array, Array], ArrayLike]


class Batched:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        update_wrapper(self, policy, updated=())

    def __call__(self, observations: Array, masks: Array) -> ArrayLike:
        return self._policy(observations, masks)


Strategy = str | Callable[[Situation], Decision | str] | Batched


def batched(policy: Policy) -> Batched:
    """Marks a function from many observations and masks to an action for each."""
    return Batched(policy)


class Bot:
    def __init__(self, strategy: Strategy) -> None:
        if not isinstance(strategy, str) and not callable(strategy):
            raise UnreadableError(
                "A strategy is a level, a function from a situation to a move, or a batched policy."
            )
        self.level = read_level(strategy) if isinstance(strategy, str) else None
        self._play = BOTS[read_level(strategy)] if isinstance(strategy, str) else strategy
        self.is_batched = isinstance(strategy, Batched)
        self._name = printable(getattr(strategy, "__name__", type(strategy).__name__))
        if not self.is_batched and _takes(self._play, 2) and not _takes(self._play, 1):
            raise UnreadableError(
                f"The strategy {self._name} needs two arguments. If they are observations and "
                "masks, mark it with @rollwise.batched."
            )

    def choose(self, games: Games, rival: Games | None = None) -> Array:
        """Only a batched policy is given more than one game."""
        if isinstance(self._play, Batched):
            return self._ask_policy(self._play, games)
        situation = games.situation(0)
        if self.level == CHAMPION and rival:
            other = Rival(rival.situation(0).open, int(games.totals[0] - rival.totals[0]))
            chosen: object = champion(situation, Win((other,)))
        else:
            try:
                chosen = self._play(situation)
            except Exception as error:
                if self.level:
                    raise
                raise self._raised(error, situation) from error
        return np.array([self._action_for(chosen, situation)])

    def illegal(self, action: int, situation: Situation) -> IllegalMoveError:
        moves = moves_of(situation.rules)
        if not 0 <= action < len(moves):
            return self._not_legal(f"action {action}", situation)
        number = f" (action {action})" * self.is_batched
        return self._not_legal(quote(moves[action].text) + number, situation)

    def _not_legal(self, chosen: str, situation: Situation) -> IllegalMoveError:
        what = f"chose {chosen}, which is not legal"
        legal = f"\nLegal moves: {', '.join(situation.moves)}"
        return IllegalMoveError(self._message(what, situation) + legal)

    def _action_for(self, chosen: object, situation: Situation) -> int:
        actions = actions_of(situation.rules)
        if not isinstance(chosen, str | Decision):
            what = f'returned {printable(repr(chosen)[:60])}, and not a move such as "hold 55"'
            raise UnreadableError(self._message(what, situation))
        if (text := str(chosen)) not in actions:
            try:
                text = str(read_move(text, situation.rules))
            except UnreadableError as error:
                raise UnreadableError(
                    self._message(f"chose {quote(text)}", situation) + f"\n{error}"
                ) from None
        if text not in actions:
            raise self._not_legal(quote(str(chosen)), situation)
        return actions[text]

    def _ask_policy(self, policy: Batched, games: Games) -> Array:
        observations, masks = games.look()
        try:
            chosen = np.asarray(policy(observations, masks.view(bool)))
        except Exception as error:
            raise self._raised(error, games.situation(_culprit(policy, games, error))) from error
        if fault := fault_in(chosen, len(masks)):
            raise UnreadableError(self._message(f"returned {fault}", games.situation(0)))
        return chosen

    def _raised(self, error: Exception, situation: Situation) -> StrategyError:
        return StrategyError(self._message(f"raised {described(error)}", situation))

    def _message(self, what: str, situation: Situation) -> str:
        rules = situation.rules
        position = [
            f"dice {write_dice(situation.dice)}",
            f"rolls left {situation.rolls_left}",
            f"open {','.join(situation.open)}",
            *[f"upper {situation.upper}"] * bool(rules.bonus),
            *["extra bonus due"] * situation.extra_bonus,
        ]
        return f"The strategy {self._name} {what}.\nPosition: {rules.title}; {'; '.join(position)}"


def fault_in(actions: Array, count: int) -> str | None:
    """How they differ from a whole number for each game."""
    if actions.dtype.kind not in "iu":
        return f"actions of type {actions.dtype}, and not whole numbers"
    if actions.shape != (count,):
        return f"actions of shape {actions.shape}, and not ({count},)"
    return None


def described(error: BaseException) -> str:
    """With the last line that it passed through in the user's own code."""
    ours = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if ours not in Path(frame.filename).parents]
    own = [frame for frame in own if frame.filename == own[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return printable(f"{type(error).__name__}: {error}".rstrip(": .") + place)


def _takes(function: Callable[..., object], arguments: int) -> bool:
    try:
        signature(function).bind(*range(arguments))
    except (TypeError, ValueError):
        return False
    return True


def _culprit(policy: Batched, games: Games, error: Exception) -> int:
    """The first game that raises the same by itself, or else the first of all."""
    observations, masks = games.look()
    for game in range(len(masks)):
        with suppress(Exception):
            try:
                policy(observations[game : game + 1], masks[game : game + 1].view(bool))
            except type(error):
                return game
    return 0
