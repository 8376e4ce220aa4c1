"""Every legal move, ranked."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, NamedTuple

from rollwise.coach.beginner import tempting_moves
from rollwise.coach.comparison import Side, legal_move, side_of
from rollwise.coach.goals import PER_CENT, Goal, Prospect, Target, Win, prospect_of
from rollwise.coach.percent import contrast
from rollwise.coach.reasons import reason_for
from rollwise.language.messages import phrase
from rollwise.rules.errors import TooLargeError, UnreadableError
from rollwise.rules.game import Game
from rollwise.rules.notation.situations import Categories, read_rival, read_situation, whole
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.situation import Situation
from rollwise.solver.layout import TIE
from rollwise.solver.outlook import Outlook, best_outlook

_ROUNDING = 3e-5  # what float32 tables can put between two moves that are truly equal

# Ranked(...) and .cost, at a third of the price. They are much of the time of a piece of advice.
_new, _cost = tuple.__new__, itemgetter(2)


class Ranked(NamedTuple):
    move: str
    value: float  # a chance, or the mean of all points to come, with the bonus unless it is earned
    cost: float  # against the best move; exactly 0 for every move that equals it


@dataclass(slots=True)
class Advice:
    situation: Situation
    moves: list[Ranked]  # the best first
    goal: str = "points"
    exact: bool = True
    declined: str | None = None  # why it is for points, though another goal was asked for
    against: str | None = None  # the move that was asked about

    @property
    def best(self) -> str:
        return self.moves[0].move

    @property
    def reason(self) -> str:
        """Why the best move beats its `rival`."""
        return reason_for(self.situation, self.best, self.rival)

    @property
    def rival(self) -> str | None:
        """The move that was asked about, or else a beginner's, or else the nearest worse one."""
        for move in (self.against, *tempting_moves(self.situation)):
            if move and move != self.best:
                return move
        others = self.moves[1:]
        return next((each.move for each in others if each.cost >= self._clearly), None) or (
            others[0].move if others else None
        )

    @property
    def _clearly(self) -> float:
        return 0.05 if self.goal == "points" else 0.0005

    @property
    def compare(self) -> list[Side]:
        """The best move, and then the one that was asked about or else its rival."""
        moves = filter(None, [self.best, self.against or self.rival])
        return [side_of(self.situation, move) for move in moves]

    @property
    def note(self) -> str | None:
        """Where the goal and points disagree, or why the goal no longer matters."""
        return self.declined and f"{self.declined} So this plays for points."

    def of(self, move: str) -> Ranked:
        return next(ranked for ranked in self.moves if ranked.move == move)


@dataclass(slots=True)
class GoalAdvice(Advice):
    prize: str = field(kw_only=True)
    prospect: Prospect = field(kw_only=True, repr=False, compare=False)
    for_points: Advice = field(kw_only=True, repr=False)

    @property
    def reason(self) -> str:
        rival = self.rival
        if rival is None or self.best == self.for_points.best:
            return reason_for(self.situation, self.best, rival)
        if not self.of(rival).cost:
            return f"“{self.situation.label(rival)}” has the same chance of {self.prize}."
        figures = contrast(self.of(self.best).value, self.of(rival).value, self.exact)
        return f"The chance of {self.prize} is {figures} for “{self.situation.label(rival)}”."

    @property
    def gain(self) -> float:
        """The chance that playing for points would give away."""
        return self.of(self.for_points.best).cost

    @property
    def note(self) -> str | None:
        if self.prospect.settled:
            return f"This plays for points, as {self.prize} is {self.prospect.settled}."
        if not self.gain:
            return None
        return self._weighing(self.for_points.best, self.best, "more")

    @property
    def dissent(self) -> str:
        """The same disagreement, told to someone who plays for points."""
        return self._weighing(self.best, self.for_points.best, "fewer")

    def is_gamble(self, move: str) -> bool:
        """Whether it wins most of the chance that the best move for points would give away."""
        return self.of(move).cost < self.gain / 4

    def contrasted(self, move: str, other: str) -> str:
        figures = contrast(self.of(move).value, self.of(other).value, self.exact)
        return f"chance of {self.prize} is {figures}"

    def _weighing(self, move: str, other: str, more: str) -> str:
        cost = self.for_points.of(self.best).cost
        points = f"{cost:.1f} {more} points" if cost >= 0.05 else "nearly the same points"
        label = self.situation.label(move)
        return f"“{label}” averages {points}, but its {self.contrasted(move, other)}."


def advise(
    game: GameName | Game | Situation,
    dice: str | Iterable[int] | None = None,
    *,
    rolls_left: int | None = None,
    open: Categories | None = None,
    filled: Categories | None = None,
    upper: int = 0,
    extra_bonus: bool = False,
    need: int | None = None,
    opponent_open: Categories | None = None,
    lead: int | None = None,
    to_win: bool = False,
    against: str | None = None,
) -> Advice:
    """Rank the moves in a game in play, or in the position that the arguments describe."""
    if not isinstance(game, (Game, Situation)):
        faces = () if dice is None else dice
        situation = read_situation(
            load_rules(game), faces, rolls_left, open, filled, upper, extra_bonus
        )
    elif upper or extra_bonus or any(part is not None for part in (dice, rolls_left, open, filled)):
        raise UnreadableError("A game in play has its own dice and sheet, so pass it alone.")
    elif isinstance(game, Game):
        situation = game.situation
    else:  # anyone can make a Situation
        situation = read_situation(
            game.rules, game.dice, game.rolls_left, game.open, None, game.upper, game.extra_bonus
        )
    goal = read_goal(situation, need, opponent_open, lead)
    if to_win:
        if goal or not isinstance(game, Game) or len(game.players) == 1:
            raise UnreadableError("to_win is for a Game of two or more, with no other goal.")
        goal = Win(game._rivals)
    return advise_as_able(situation, goal, against)


def advise_as_able(situation: Situation, goal: Goal | None, against: str | None = None) -> Advice:
    """For the goal, unless there is none or its table would be too large."""
    against = None if against is None else legal_move(situation, against)
    try:
        advice = (goal and advise_for(situation, goal)) or advise_for_points(situation)
    except TooLargeError as error:
        advice = replace(advise_for_points(situation), declined=str(error))
    advice.against = against
    return advice


def read_goal(
    situation: Situation, need: int | None, opponent_open: Categories | None, lead: int | None
) -> Goal | None:
    if opponent_open is None and lead is None:
        if need is None:
            return None
        need, far = (
            whole(need, phrase("The points needed must be a whole number.")),
            situation.rules.highest_score + 1,
        )
        return Target(need) if 0 < need <= far else Target(far * (need > 0), "reaching that")
    if need is not None:
        raise UnreadableError("Play for a target or against an opponent, but not both.")
    if opponent_open is None:
        raise UnreadableError("A lead needs the opponent's open categories too.")
    return Win((read_rival(situation, opponent_open, 0 if lead is None else lead),))


def advise_for_points(situation: Situation) -> Advice:
    return Advice(situation, rank(best_outlook(situation), situation))


def advise_for(situation: Situation, goal: Goal, *, hurried: bool = False) -> GoalAdvice | None:
    """Ties in chance are broken by points. See `prospect_of` for `hurried`."""
    prospect = prospect_of(situation, goal, hurried=hurried)
    if prospect is None:
        return None
    for_points = advise_for_points(situation)
    chances = {ranked.move: ranked for ranked in rank(prospect.outlook, situation)}
    moves = [
        Ranked(move, min(1, value / PER_CENT), cost / PER_CENT)
        for move, value, cost in (chances[ranked.move] for ranked in for_points.moves)
    ]
    return GoalAdvice(
        situation,
        sorted(moves, key=_cost),
        goal.kind,
        prospect.exact,
        prize=goal.prize,
        prospect=prospect,
        for_points=for_points,
    )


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
