"""Advice as the library and the commands give it, with moves as text."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter

from rollwise.coach.comparison import Side
from rollwise.coach.goals import Goal, Target, Win
from rollwise.coach.prizes import Prize
from rollwise.coach.ranking import GoalRanking, Ranked, Ranking, rank, rank_for, rank_for_points
from rollwise.language.messages import phrase, say
from rollwise.rules.errors import IllegalMoveError, TooLargeError, UnreadableError
from rollwise.rules.game import Game, decision_at
from rollwise.rules.moves import Decision, Hold, Roll, Score, decision_in
from rollwise.rules.notation.moves import read_move
from rollwise.rules.notation.situations import Categories, read_rival, read_situation, whole
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.situation import Situation
from rollwise.rules.words import quote
from rollwise.solver.outlook import best_outlook

_text = attrgetter("text")


@dataclass(slots=True)
class Advice:
    situation: Situation
    moves: list[Ranked[str]]  # the best first
    goal: str = "points"
    exact: bool = True
    declined: str | None = None  # why it is for points, though another goal was asked for
    against: str | None = None  # the move that was asked about

    @property
    def best(self) -> str:
        return self.moves[0].move

    @property
    def reason(self) -> str:
        return self._asked().reason

    @property
    def compare(self) -> list[Side[str]]:
        return [Side(**{**vars(side), "move": side.move.text}) for side in self._asked().compare]

    @property
    def note(self) -> str | None:
        """Where the goal and points disagree, or why the goal no longer matters."""
        return self.declined and f"{self.declined} So this plays for points."

    def of(self, move: str) -> Ranked[str]:
        return next(ranked for ranked in self.moves if ranked.move == move)

    def _ranked(self) -> Ranking:
        """Only when a reason is wanted, which takes far longer than ranking the moves again."""
        return rank_for_points(self.situation)

    def _asked(self) -> Ranking:
        return replace(self._ranked(), against=decision_in(self.against) if self.against else None)


@dataclass(slots=True)
class GoalAdvice(Advice):
    ranking: GoalRanking = field(kw_only=True, repr=False)

    @property
    def for_points(self) -> Advice:
        return _for_points(self.situation)

    @property
    def note(self) -> str | None:
        return self.ranking.note

    def _ranked(self) -> Ranking:
        return self.ranking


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
    else:
        situation = decision_at(game)
    goal = read_goal(situation, need, opponent_open, lead)
    if to_win:
        if goal or not isinstance(game, Game) or len(game.players) == 1:
            raise UnreadableError("to_win is for a Game of two or more, with no other goal.")
        goal = Win(game._rivals)
    return advise_as_able(situation, goal, against)


def advise_as_able(situation: Situation, goal: Goal | None, against: str | None = None) -> Advice:
    """For the goal, unless there is none or its table would be too large."""
    against = None if against is None else _legal_move(situation, against).text
    try:
        ranking = goal and rank_for(situation, goal)
        advice = _for_goal(ranking) if ranking else _for_points(situation)
    except TooLargeError as error:
        advice = replace(_for_points(situation), declined=str(error))
    advice.against = against
    return advice


def read_goal(
    situation: Situation, need: int | None, opponent_open: Categories | None, lead: int | None
) -> Goal | None:
    if opponent_open is None and lead is None:
        if need is None:
            return None
        need = whole(need, phrase("The points needed must be a whole number."))
        far = situation.rules.highest_score + 1
        if 0 < need <= far:
            return Target(need, Prize("more", need))
        return Target(far * (need > 0), Prize("more"))
    if need is not None:
        raise UnreadableError(say("Play for a target or against an opponent, but not both."))
    if opponent_open is None:
        raise UnreadableError("A lead needs the opponent's open categories too.")
    return Win((read_rival(situation, opponent_open, 0 if lead is None else lead),))


def _for_points(situation: Situation) -> Advice:
    moves, worths = best_outlook(situation).moves(situation)
    return Advice(situation, rank(list(map(_text, moves)), worths))


def _for_goal(ranking: GoalRanking) -> GoalAdvice:
    moves = [Ranked(move.text, value, cost) for move, value, cost in ranking.moves]
    return GoalAdvice(ranking.situation, moves, ranking.goal, ranking.exact, ranking=ranking)


def _legal_move(situation: Situation, text: str) -> Decision:
    if not isinstance(text, str):
        raise IllegalMoveError('Give the move as text, such as "hold 55".')
    move = read_move(text, situation.rules)
    move = Hold(()) if isinstance(move, Roll) else move
    if not isinstance(move, Hold | Score) or move not in situation.decisions:
        raise IllegalMoveError(f"{quote(text)} cannot be played in this position.")
    return move
