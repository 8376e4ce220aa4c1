"""A level, a function or a batched policy, as a bot that chooses an action in each of its games."""

import traceback
from collections.abc import Callable
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from rollwise.coach.bots import BOTS, champion
from rollwise.coach.goals import Win
from rollwise.rules.errors import IllegalMoveError, StrategyError, UnreadableError
from rollwise.rules.levels import CHAMPION, read_level
from rollwise.rules.notation.moves import read_move
from rollwise.rules.situation import Rival, Situation
from rollwise.rules.words import printable, quote
from rollwise.solver.compiled.games import Games, actions_of, moves_of
from rollwise.solver.lattice import Array

Strategy = str | Callable[[Situation], object] | Callable[[Array, Array], ArrayLike]

P = ParamSpec("P")
T = TypeVar("T")

FAILURES = Exception, SystemExit  # a bot that exits must not pass for a run that went well


def batched(policy: Callable[P, T]) -> Callable[P, T]:
    """Marks a function from many observations and masks to an action for each."""

    @wraps(policy, updated=())
    def marked(*arguments: P.args, **named: P.kwargs) -> T:
        return policy(*arguments, **named)

    vars(marked)["is_batched"] = True
    return marked


class Bot:
    def __init__(self, strategy: Strategy, role: str = "strategy") -> None:
        if not (callable(strategy) or (isinstance(strategy, str) and ":" not in strategy)):
            raise UnreadableError("A strategy is a level's name, or else the function itself.")
        self.level = read_level(strategy) if isinstance(strategy, str) else None
        self._play: Any = BOTS[self.level] if self.level else strategy
        self.is_batched = getattr(strategy, "is_batched", None) is True
        name = getattr(strategy, "__name__", type(strategy).__name__)
        self._subject = f"The {role}, {printable(name)},"
        needed, other = (2, 1) if self.is_batched else (1, 2)
        if _takes(self._play, other) and not _takes(self._play, needed):
            raise UnreadableError(
                f"{self._subject} must take a situation, or else be marked with "
                "@rollwise.batched and take observations and masks."
            )

    def choose(self, situation: Situation, rival: Rival | None) -> int:
        if self.level == CHAMPION and rival:
            chosen = champion(situation, Win((rival,), solves_early=False))
        else:
            try:
                chosen = self._play(situation)
            except FAILURES as error:
                if self.level:
                    raise
                raise StrategyError(self._told(f"raised {described(error)}", situation)) from error
        actions, text = actions_of(situation.rules), str(chosen)
        try:
            move = text if text in actions else str(read_move(text, situation.rules))
        except UnreadableError:
            raise UnreadableError(self._refusal(quote(text), "not a move", situation)) from None
        if move not in actions:
            raise IllegalMoveError(self._refusal(quote(text), "not legal", situation))
        return actions[move]

    def choose_for_all(self, games: Games) -> Array:
        observations, masks = games.look()
        try:
            chosen = self._play(observations, masks.view(bool))
        except FAILURES as error:
            suspects = self._suspects(games, error)
            batch = f" in a batch of {len(suspects)}, which starts here" * (len(suspects) > 1)
            told = self._told(f"raised {described(error)}{batch}", games.situation(suspects[0]))
            raise StrategyError(told) from error
        try:
            return read_actions(chosen, len(masks))
        except UnreadableError as error:
            told = self._told("returned no usable actions", games.situation(0))
            raise UnreadableError(f"{told}\n{error}") from None

    def illegal(self, action: int, situation: Situation) -> IllegalMoveError:
        moves, chosen = moves_of(situation.rules), f"action {action}"
        if 0 <= action < len(moves):
            chosen = quote(moves[action].text) + f" ({chosen})" * self.is_batched
        return IllegalMoveError(self._refusal(chosen, "not legal", situation))

    def _suspects(self, games: Games, error: BaseException) -> Array:
        """Halves the batch for as long as one half raises the very same."""
        observations, masks = games.look()

        def raises(part: Array) -> bool:
            try:
                self._play(observations[part], masks[part].view(bool))
            except FAILURES as again:
                return repr(again) == repr(error)
            return False

        suspects: Array = np.arange(len(masks))
        while len(suspects) > 1:
            if (half := next(filter(raises, np.array_split(suspects, 2)), None)) is None:
                break
            suspects = half
        return suspects

    def _refusal(self, chosen: str, fault: str, situation: Situation) -> str:
        told = self._told(f"chose {chosen}, which is {fault}", situation)
        return f"{told}\nLegal moves: {', '.join(situation.moves)}"

    def _told(self, what: str, situation: Situation) -> str:
        position = [
            situation.rules.title,
            f"dice {''.join(map(str, situation.dice))}",
            f"rolls left {situation.rolls_left}",
            f"open {','.join(situation.open)}",
            *[f"upper {situation.upper}"] * bool(situation.rules.bonus),
            *["extra bonus due"] * situation.extra_bonus,
        ]
        return f"{self._subject} {what}.\nPosition: {'; '.join(position)}"


def read_actions(given: ArrayLike, count: int) -> Array:
    try:
        actions = np.asarray(given)
    except (TypeError, ValueError, RuntimeError) as error:
        raise UnreadableError(f"This {type(given).__name__} is not an array of actions.") from error
    if actions.shape != (count,):
        raise UnreadableError(f"The actions must have the shape ({count},), not {actions.shape}.")
    if actions.dtype.kind not in "iu":
        raise UnreadableError(
            f"An action is a whole number, not {quote(str(actions[0]))}. "
            "For a move as text, use env.unwrapped.moves.index(move)."
        )
    return actions


def described(error: BaseException) -> str:
    """With the last line that it passed through in the user's own code."""
    ours = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if ours not in Path(frame.filename).parents]
    own = [frame for frame in own if frame.filename == own[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return printable(f"{type(error).__name__}: {error}".rstrip(": .") + place)


def _takes(function: Any, arguments: int) -> bool:
    try:
        signature(function).bind(*range(arguments))
    except (TypeError, ValueError):
        return False
    return True
