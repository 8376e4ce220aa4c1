"""A game as data: its dice, rolls, categories and bonus."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rollwise.rules.dice import Dice, distinct_rolls, read_dice
from rollwise.rules.errors import UnreadableError
from rollwise.rules.patterns import Pattern
from rollwise.rules.words import bare, counted, look_up


@dataclass(frozen=True)
class Category:
    """A row of the sheet. One with a `face` adds up that face and is in the upper section."""

    key: str
    name: str
    face: int | None = None
    needs: Pattern = field(default_factory=Pattern)
    pays: int | Literal["sum"] = "sum"
    example: Dice = ()

    def points(self, dice: Dice) -> int:
        if self.face:
            return self.face * dice.count(self.face)
        if not self.needs.fits(dice):
            return 0
        return sum(dice) if self.pays == "sum" else self.pays

    def needs_in_words(self) -> str:
        return f"any {self.face}s" if self.face else self.needs.in_words()

    def pays_in_words(self) -> str:
        if self.face:
            return f"sum of the {self.face}s"
        return "sum of all dice" if self.pays == "sum" else counted(self.pays, "point")


@dataclass(frozen=True)
class Bonus:
    """Paid once the upper section totals `at` or more."""

    at: int
    pays: int


@dataclass(frozen=True, repr=False)
class Ruleset:
    """The rules of one game. Get one from `load_rules`."""

    key: str
    name: str
    dice: int
    rolls: int
    max_players: int
    categories: tuple[Category, ...]
    bonus: Bonus | None
    document: str = field(compare=False)  # the file's content as JSON, which a stored game keeps

    def __hash__(self) -> int:
        return hash(self.key)  # quick, as every piece of advice looks its tables up by ruleset

    def __repr__(self) -> str:
        return f"<Ruleset {self.key}>"

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(category.key for category in self.categories)

    @cached_property
    def _spellings(self) -> dict[str, Category]:
        return {bare(text): row for row in self.categories for text in (row.key, row.name)}

    def category(self, text: str) -> Category:
        """Find a category by key or printed name, in any case."""
        if text in self.keys:
            return self.categories[self.keys.index(text)]
        return look_up(text, self._spellings, self.keys, f"a category of {self.name}")

    def read_roll(self, dice: str | Iterable[int]) -> Dice:
        roll = read_dice(dice)
        if len(roll) != self.dice:
            needed = counted(self.dice, "die", "dice")
            raise UnreadableError(f"{self.name} is played with {needed}, not {len(roll)}.")
        return roll

    @cached_property
    def payouts(self) -> tuple[tuple[int, ...], ...]:
        """For each category, the points of every roll in `distinct_rolls` order."""
        rolls = list(distinct_rolls(self.dice))
        return tuple(tuple(map(category.points, rolls)) for category in self.categories)

    @cached_property
    def highest_score(self) -> int:
        return sum(map(max, self.payouts)) + (self.bonus.pays if self.bonus else 0)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what the rules mean: names, order and phrasing do not count.

        Stored Bests hang on it, so a new option may join `meaning` only when it is in use.
        """
        rows = sorted(
            (bool(self.bonus and category.face), payouts)
            for category, payouts in zip(self.categories, self.payouts, strict=True)
        )
        bonus = self.bonus and (self.bonus.at, self.bonus.pays)
        meaning = {"dice": self.dice, "rolls": self.rolls, "rows": rows, "bonus": bonus}
        return hashlib.sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()
