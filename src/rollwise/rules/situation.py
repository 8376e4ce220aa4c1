"""A decision as one player faces it. It holds no seed, so whoever is given it cannot see ahead."""

from dataclasses import dataclass
from functools import lru_cache

from rollwise.language.figures import in_a_row
from rollwise.language.messages import plural, say
from rollwise.rules.dice import Dice, holds
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.play import current_turn
from rollwise.rules.position import Position
from rollwise.rules.rulesets.ruleset import Ruleset


@dataclass(frozen=True)
class Situation:
    rules: Ruleset
    dice: Dice
    rolls_left: int
    open: tuple[str, ...]  # in the ruleset's order
    upper: int  # the total of the rows that count for the bonus; 0 in a game without one
    extra_bonus: bool = False  # whether all alike would earn it

    @property
    def previews(self) -> dict[str, int]:
        return self.rules.options(self.dice, self.open, self.rolls_left == self.rules.rolls - 1)

    @property
    def decisions(self) -> list[Decision]:
        """Every legal move: the scores, and then the holds."""
        rolling = holds(self.dice) if self.rolls_left else []
        return [*map(Score, self.previews), *map(Hold, rolling)]

    @property
    def moves(self) -> list[str]:
        """The same, as the library writes them."""
        return list(map(str, self.decisions))

    def label(self, move: Decision) -> str:
        """A move, as a player would say it."""
        if isinstance(move, Score):
            points, row = self.previews[move.category], self.rules.category(move.category).title
            # Translators: a move. {count} is its points, and {row} a row of the score sheet.
            return plural("Score {count} in {row}", "Score {count} in {row}", points, row=row)
        if move.faces:
            # Translators: a move. {faces} are the dice to keep, such as "3, 3, 6".
            return say("Hold {faces}", faces=in_a_row(move.faces))
        # Translators: a move that holds none of the dice.
        return say("Roll them all again")


@dataclass(frozen=True)
class Rival:
    open: tuple[str, ...]
    lead: int  # the mover's total, less this player's


def situation_in(position: Position) -> Situation:
    if not current_turn(position).dice:
        raise IllegalMoveError(say("There is nothing to decide before the first roll of a turn."))
    return turn_in(position)


def turn_in(position: Position) -> Situation:
    """Before the turn's first roll, it has no dice."""
    turn, rules = current_turn(position), position.rules
    sheet = position.sheets[turn.seat]
    keys = tuple(category.key for category in sheet.open)
    upper = sheet.upper if rules.bonus else 0
    return Situation(rules, turn.dice, turn.rolls_left, keys, upper, sheet.extra_due)


def rival_seats(position: Position) -> list[int]:
    out = {current_turn(position).seat, *position.left}
    return [seat for seat in range(len(position.sheets)) if seat not in out]


def rivals_in(position: Position) -> tuple[Rival, ...]:
    total = position.sheets[current_turn(position).seat].total
    sheets = [position.sheets[seat] for seat in rival_seats(position)]
    return tuple(Rival(tuple(row.key for row in one.open), total - one.total) for one in sheets)


def upper_totals(rules: Ruleset, open: tuple[str, ...]) -> frozenset[int]:
    """Every total that the filled number rows can make."""
    faces = [row.face for row in rules.categories if row.face and row.key not in open]
    return _totals(tuple(faces), rules.dice)


@lru_cache(maxsize=256)
def _totals(faces: tuple[int, ...], dice: int) -> frozenset[int]:
    totals = {0}
    for face in faces:
        totals = {total + face * count for total in totals for count in range(dice + 1)}
    return frozenset(totals)
