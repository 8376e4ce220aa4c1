"""Every legal move, ranked."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from rollwise.coach.reasons import reason_for
from rollwise.rules.catalog import GameName, load_rules
from rollwise.rules.errors import UnreadableError
from rollwise.rules.game import Game
from rollwise.rules.situation import Categories, Situation, read_situation
from rollwise.solver.layout import TIE
from rollwise.solver.outlook import Outlook, best_outlook

_ROUNDING = 3e-5  # what float32 tables can put between two moves that are truly equal

# Ranked(...) and .cost, at a third of the price. They are much of the time of a piece of advice.
_new, _cost = tuple.__new__, itemgetter(2)


class Ranked(NamedTuple):
    move: str
    value: float  # the mean of all points still to come, with the bonus unless it is earned
    cost: float  # against the best move; exactly 0 for every move that equals it


@dataclass(slots=True)
class Advice:
    situation: Situation
    moves: list[Ranked]  # the best first
    goal: str = "points"
    exact: bool = True

    @property
    def best(self) -> str:
        return self.moves[0].move

    @property
    def reason(self) -> str:
        """Why the best move is best, in a sentence."""
        return reason_for(self.situation, self.best)


def advise(
    game: GameName | Game | Situation,
    dice: str | Iterable[int] | None = None,
    *,
    rolls_left: int | None = None,
    open: Categories | None = None,
    filled: Categories | None = None,
    upper: int = 0,
) -> Advice:
    """Rank the moves in a game in play, or in the position that the arguments describe."""
    if not isinstance(game, (Game, Situation)):
        faces = () if dice is None else dice
        situation = read_situation(load_rules(game), faces, rolls_left, open, filled, upper)
    elif upper or any(part is not None for part in (dice, rolls_left, open, filled)):
        raise UnreadableError("A game in play has its own dice and sheet, so pass it alone.")
    elif isinstance(game, Game):
        situation = game.situation
    else:  # anyone can make a Situation
        situation = read_situation(
            game.rules, game.dice, game.rolls_left, game.open, None, game.upper
        )
    return Advice(situation, rank(best_outlook(situation), situation))


def rank(outlook: Outlook, situation: Situation) -> list[Ranked]:
    """Of equal moves, scoring comes first, and then holding more dice."""
    roll = outlook.layout.lattice.roll_number(situation.dice)
    moves, worths = outlook.moves(roll, situation.rolls_left)
    best = leader = max(worths)
    ranked: list[Any] = moves  # each is replaced where it stands, which keeps that preference
    for move in sorted(range(len(moves)), key=worths.__getitem__, reverse=True):
        worth = worths[move]
        behind = leader - worth
        if behind > TIE:
            leader = worth
        elif behind < _ROUNDING:
            worth = leader
        ranked[move] = _new(Ranked, (moves[move], worth, best - leader))
    ranked.sort(key=_cost)
    return ranked
