"""A decision as one player faces it. It holds no seed, so whoever is given it cannot see ahead."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral

from rollwise.rules.dice import Dice, holds
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.moves import Hold, Score
from rollwise.rules.notation.moves import read_move
from rollwise.rules.play import current_turn
from rollwise.rules.position import Position
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import counted, listed

Categories = str | Iterable[str]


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
    def moves(self) -> list[str]:
        rolling = holds(self.dice) if self.rolls_left else []
        return [
            *(str(Score(key)) for key in self.previews),
            *(str(Hold(faces)) for faces in rolling),
        ]

    def label(self, text: str) -> str:
        """A move, as a player would say it."""
        move = read_move(text, self.rules)
        if isinstance(move, Score):
            category = self.rules.category(move.category)
            return f"Score {self.previews[category.key]} in {category.name}"
        faces = move.faces if isinstance(move, Hold) else ()
        return f"Hold {', '.join(map(str, faces))}" if faces else "Roll them all again"


@dataclass(frozen=True)
class Rival:
    open: tuple[str, ...]
    lead: int  # the mover's total, less this player's


def situation_in(position: Position) -> Situation:
    if not current_turn(position).dice:
        raise IllegalMoveError("There is nothing to decide before the first roll of a turn.")
    return turn_in(position)


def rival_seats(position: Position) -> list[int]:
    out = {current_turn(position).seat, *position.left}
    return [seat for seat in range(len(position.sheets)) if seat not in out]


def rivals_in(position: Position) -> tuple[Rival, ...]:
    total = position.sheets[current_turn(position).seat].total
    sheets = [position.sheets[seat] for seat in rival_seats(position)]
    return tuple(Rival(tuple(row.key for row in one.open), total - one.total) for one in sheets)


def read_rival(situation: Situation, open: Categories, lead: int) -> Rival:
    rules, own = situation.rules, len(situation.open)
    if rules.max_players == 1:
        raise UnreadableError(f"{rules.name} is played solo, so there is no opponent.")
    keys = read_open(rules, open, None)
    if len(keys) not in (own, own - 1):
        raise UnreadableError(
            f"With {counted(own, 'category', 'categories')} open, your opponent has {own} if you "
            f"started or {own - 1} if they did, not {len(keys)}."
        )
    _check_order(rules, keys)
    return Rival(keys, whole(lead, "The lead"))


def turn_in(position: Position) -> Situation:
    """Before the turn's first roll, it has no dice."""
    turn, rules = current_turn(position), position.rules
    sheet = position.sheets[turn.seat]
    keys = tuple(category.key for category in sheet.open)
    upper = sheet.upper if rules.bonus else 0
    return Situation(rules, turn.dice, turn.rolls_left, keys, upper, sheet.extra_due)


def read_situation(
    rules: Ruleset,
    dice: str | Iterable[int],
    rolls_left: int | None = None,
    open: Categories | None = None,
    filled: Categories | None = None,
    upper: int = 0,
    extra_bonus: bool = False,
) -> Situation:
    """Refuses a situation that no game could reach, with the reason."""
    roll = rules.read_roll(dice)
    left = rules.rolls - 1 if rolls_left is None else whole(rolls_left, "The rolls left")
    if not 0 <= left < rules.rolls:
        counts = listed([str(count) for count in range(rules.rolls)], "or")
        raise UnreadableError(f"After a roll, {rules.name} has {counts} rolls left, not {left}.")
    keys = read_open(rules, open, filled)
    if not keys:
        raise UnreadableError("No category is open, so there is no move to make.")
    _check_order(rules, keys)
    total = whole(upper, "The upper total")
    if total:
        _check_upper(rules, keys, total)
    if extra_bonus:
        _check_extra(rules, keys, extra_bonus)
    return Situation(rules, roll, left, keys, total if rules.bonus else 0, bool(extra_bonus))


def read_open(
    rules: Ruleset, open: Categories | None, filled: Categories | None
) -> tuple[str, ...]:
    if open is not None and filled is not None:
        raise UnreadableError("Name the open categories or the filled ones, but not both.")
    given = filled if open is None else open
    if given is None:
        return rules.keys
    if isinstance(given, str):
        given = filter(str.strip, given.split(","))
    elif isinstance(given, dict) or not isinstance(given, Iterable):
        raise UnreadableError("Give categories as a list of names.")
    named = {key if key in rules.keys else rules.category(str(key)).key for key in given}
    return tuple([key for key in rules.keys if (key in named) == (open is not None)])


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


def _check_order(rules: Ruleset, open: tuple[str, ...]) -> None:
    if rules.in_order and open != rules.keys[len(rules.keys) - len(open) :]:
        raise UnreadableError(
            f"{rules.name} is filled in order, so only its last rows can be open."
        )


def _check_extra(rules: Ruleset, open: tuple[str, ...], given: object) -> None:
    if given != 1:
        raise UnreadableError("Whether the extra bonus is due must be true or false.")
    if not (rules.repeat and rules.extra):
        raise UnreadableError(f"{rules.name} has no extra bonus.")
    if rules.repeat.category in open:
        name = rules.category(rules.repeat.category).name
        raise UnreadableError(f"The extra bonus is not due while {name} is open.")


def _check_upper(rules: Ruleset, open: tuple[str, ...], total: int) -> None:
    totals = upper_totals(rules, open)
    # The mark itself also stands for anything above it.
    if total in totals or (rules.bonus and total == rules.bonus.at <= max(totals)):
        return
    if totals == {0}:
        reason = "no number row is filled"
    elif not 0 <= total <= max(totals):
        reason = f"the filled number rows can make 0 to {max(totals)}"
    else:
        below, above = max(t for t in totals if t < total), min(t for t in totals if t > total)
        reason = f"the nearest that the filled number rows can make are {below} and {above}"
    raise UnreadableError(f"The upper total cannot be {total}: {reason}.")


def whole(number: object, what: str) -> int:
    if type(number) is int or (type(number) is float and number.is_integer()):
        return int(number)
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise UnreadableError(f"{what} must be a whole number.")
    return int(number)
