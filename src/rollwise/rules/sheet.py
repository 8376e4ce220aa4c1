"""One player's score sheet."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from rollwise.rules.dice import FACES, Dice
from rollwise.rules.rulesets.ruleset import Category, Ruleset


@dataclass(frozen=True)
class Sheet:
    rules: Ruleset
    filled: tuple[tuple[Category, int], ...] = ()  # in the order played
    extras: tuple[int, ...] = ()  # the extra bonus that came with each

    def options(self, dice: Dice, is_first_roll: bool = False) -> dict[str, int]:
        return self.rules.options(dice, [category.key for category in self.open], is_first_roll)

    def fill(self, category: Category, dice: Dice, is_first_roll: bool = False) -> "Sheet":
        # Only a joker's points depend on the other rows, and a replay fills many.
        is_plain = not (self.rules.repeat or category.first_roll_plus)
        points = (
            category.points(dice) if is_plain else self.options(dice, is_first_roll)[category.key]
        )
        return self.write(category, points, self.rules.extra_for(dice, self.extra_due))

    def write(self, category: Category, points: int, extra: int) -> "Sheet":
        return replace(
            self, filled=(*self.filled, (category, points)), extras=(*self.extras, extra)
        )

    @cached_property
    def pad(self) -> dict[str, list[tuple[int, int]]]:
        """For each row that may be filled: all that some dice would pay there, with the extra."""
        rules = self.rules
        found: dict[str, set[tuple[int, int]]] = {}
        for row in self.open[:1] if rules.in_order else self.open:
            found[row.key] = {(points, 0) for points in rules.mixed_payouts[row.key]}
        for dice, is_first in product(((face,) * rules.dice for face in FACES), (False, True)):
            for key, points in self.options(dice, is_first).items():
                found[key].add((points, rules.extra_for(dice, self.extra_due)))
        return {
            key: sorted(entries, key=lambda entry: entry[::-1]) for key, entries in found.items()
        }

    def without_last(self) -> "Sheet":
        return replace(self, filled=self.filled[:-1], extras=self.extras[:-1])

    @property
    def extra_due(self) -> bool:
        """Whether all alike would now earn the extra bonus."""
        repeat = self.rules.repeat
        return bool(repeat and repeat.bonus and self.scores.get(repeat.category))

    @property
    def scores(self) -> dict[str, int]:
        return {category.key: points for category, points in self.filled}

    @cached_property
    def open(self) -> tuple[Category, ...]:
        scores = self.scores
        return tuple(category for category in self.rules.categories if category.key not in scores)

    @cached_property
    def upper(self) -> int:
        return sum(points for category, points in self.filled if category.face)

    @property
    def bonus(self) -> int:
        bonus = self.rules.bonus
        return bonus.pays if bonus and self.upper >= bonus.at else 0

    @property
    def bonus_in_reach(self) -> bool:
        most = self.rules.dice * sum(category.face or 0 for category in self.open)
        return self.rules.bonus is not None and self.upper + most >= self.rules.bonus.at

    @property
    def over_par(self) -> int:
        """How far the filled upper rows are ahead of their fair share of the bonus mark."""
        if self.rules.bonus is None:
            return 0
        all_faces = sum(category.face or 0 for category in self.rules.categories)
        filled_faces = sum(category.face or 0 for category, _ in self.filled)
        return self.upper - round(self.rules.bonus.at * filled_faces / all_faces)

    @cached_property
    def total(self) -> int:
        return sum(points for _, points in self.filled) + self.bonus + sum(self.extras)
