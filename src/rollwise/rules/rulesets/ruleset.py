"""A game as data: its dice, rolls, categories and bonus."""

import hashlib
import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Literal

from rollwise.rules.dice import FACES, Dice, distinct_rolls, read_dice
from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.synonyms import usual_form
from rollwise.rules.rulesets.keys_from_names import short_key
from rollwise.rules.rulesets.patterns import AnyOf, Pattern
from rollwise.rules.words import bare, counted, near_miss, quote


@dataclass(frozen=True)
class Category:
    """A row of the sheet. One with a `face` adds up that face and is in the upper section."""

    key: str
    name: str
    face: int | None = None
    needs: Pattern | AnyOf = field(default_factory=Pattern)
    pays: int | Literal["sum", "matched"] = "sum"
    example: Dice = ()
    plus: int = 0  # added when it is made
    first_roll_plus: int = 0  # and this too, if it is scored on a turn's first roll

    def points(self, dice: Dice) -> int:
        if self.face:
            return self.face * dice.count(self.face)
        if not self.needs.fits(dice):
            return 0
        return (
            self.needs.matched(dice) + self.plus if self.pays == "matched" else self.in_full(dice)
        )

    def in_full(self, dice: Dice) -> int:
        """What it pays a joker, which stands for whatever it needs."""
        if self.face or self.pays == "matched":
            return self.points(dice)
        return (sum(dice) if self.pays == "sum" else self.pays) + self.plus

    def in_brief(self) -> str:
        """What it needs and pays, for a sheet. A number row needs no telling."""
        if isinstance(self.pays, int):
            pays = str(self.pays + self.plus)
        else:
            pays = "their sum" if self.pays == "matched" else "sum"
            pays += f" + {self.plus}" * bool(self.plus)
        at_once = f", +{self.first_roll_plus} first roll" * bool(self.first_roll_plus)
        return "" if self.face else f"{self.needs.in_brief()} · {pays}{at_once}"

    def needs_in_words(self) -> str:
        return f"any {self.face}s" if self.face else self.needs.in_words()

    def pays_in_words(self) -> str:
        if self.face:
            return f"sum of the {self.face}s"
        if isinstance(self.pays, int):
            parts = [counted(self.pays + self.plus, "point")]
        else:
            parts = ["sum of all dice" if self.pays == "sum" else "sum of those dice"]
            parts += [f"plus {self.plus}"] * bool(self.plus)
        parts += [f"and {self.first_roll_plus} more on a first roll"] * bool(self.first_roll_plus)
        return ", ".join(parts)


@dataclass(frozen=True)
class Bonus:
    """Paid once the upper section totals `at` or more."""

    at: int
    pays: int


@dataclass(frozen=True)
class Repeat:
    """What all alike does once its `category` is filled."""

    category: str
    bonus: int = 0  # paid each time, unless that category holds 0
    joker: Literal["forced", "free"] | None = None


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
    repeat: Repeat | None = None
    house_rules: tuple[str, ...] = ()  # in words, only to be shown
    switches: tuple[str, ...] = ()  # the keys of those that come from house_rules.toml
    in_order: bool = False  # whether the rows must be filled from the top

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

    @cached_property
    def usual_forms(self) -> dict[str, Category]:
        """Less any that two rows share."""
        rows: dict[str, set[str]] = {}
        for row in self.categories:
            for text in (
                row.key,
                row.name,
                bare(row.name),
                short_key(row.name),
                _with_initial(row.name),
            ):
                rows.setdefault(usual_form(text), set()).add(row.key)
        return {
            form: self.category(*keys) for form, keys in rows.items() if form and len(keys) == 1
        }

    def find_category(self, text: str) -> Category | None:
        """By key, printed name or a synonym, in any case. A slip is never guessed at."""
        return self._spellings.get(bare(text)) or self.usual_forms.get(usual_form(text))

    def category(self, text: str) -> Category:
        """Find a category by key, printed name or a synonym such as `aces`, in any case."""
        if text in self.keys:
            return self.categories[self.keys.index(text)]
        if row := self.find_category(text):
            return row
        raise UnreadableError(
            f"{quote(text)} is not a category of {self.name}. {near_miss(text, self.keys)}"
        )

    def read_roll(self, dice: str | Iterable[int]) -> Dice:
        roll = read_dice(dice)
        if len(roll) != self.dice:
            needed = counted(self.dice, "die", "dice")
            raise UnreadableError(f"{self.name} is played with {needed}, not {len(roll)}.")
        return roll

    @property
    def title(self) -> str:
        return f"{self.name} ({', '.join(self.house_rules)})" if self.house_rules else self.name

    @cached_property
    def asks_for_totals(self) -> bool:
        needs = [row.needs for row in self.categories]
        patterns = (one for n in needs for one in (n.patterns if isinstance(n, AnyOf) else [n]))
        return any(pattern.total for pattern in patterns)

    @property
    def extra(self) -> int:
        """The extra bonus."""
        return self.repeat.bonus if self.repeat else 0

    def options(
        self, dice: Dice, open: Collection[str], is_first_roll: bool = False
    ) -> dict[str, int]:
        """The open categories that these dice may go in, and what each would pay."""
        rows, repeat = [row for row in self.categories if row.key in open], self.repeat
        pays = Category.points
        if repeat and repeat.joker and len(set(dice)) == 1 and repeat.category not in open:
            own = [row for row in rows if row.face == dice[0]]
            if repeat.joker == "forced":
                rows = own or [row for row in rows if not row.face] or rows
            pays = Category.points if own else Category.in_full
        paid = ((row, pays(row, dice)) for row in (rows[:1] if self.in_order else rows))
        return {
            row.key: points and points + row.first_roll_plus * is_first_roll for row, points in paid
        }

    def extra_for(self, dice: Dice, is_due: bool) -> int:
        """`is_due` says that the repeat's category is filled, and not with 0."""
        return self.extra * (is_due and len(set(dice)) == 1)

    @cached_property
    def payouts(self) -> tuple[tuple[int, ...], ...]:
        """For each category, the points of every roll in `distinct_rolls` order."""
        rolls = list(distinct_rolls(self.dice))
        return tuple(tuple(map(category.points, rolls)) for category in self.categories)

    @cached_property
    def mixed_payouts(self) -> dict[str, set[int]]:
        """All that each category can pay for dice that are not all alike."""
        is_mixed = [len(set(dice)) > 1 for dice in distinct_rolls(self.dice)]
        return {
            row.key: {
                paid and paid + more
                for paid in compress(pays, is_mixed)
                for more in (0, row.first_roll_plus)
            }
            for row, pays in zip(self.categories, self.payouts, strict=True)
        }

    @cached_property
    def first_roll_pluses(self) -> tuple[int, ...]:
        """By category, or none at all if no category has one."""
        pluses = tuple(row.first_roll_plus for row in self.categories)
        return pluses * any(pluses)

    @cached_property
    def highest_score(self) -> int:
        extras = self.extra * (len(self.categories) - 1)
        return sum(self.row_highs) + (self.bonus.pays if self.bonus else 0) + extras

    @cached_property
    def row_highs(self) -> tuple[int, ...]:
        jokers = [(6,) * self.dice] if self.repeat and self.repeat.joker else []
        rows = zip(self.categories, self.payouts, strict=True)
        return tuple(
            max(*pays, *map(row.in_full, jokers)) + row.first_roll_plus for row, pays in rows
        )

    @property
    def _worths(self) -> list[tuple[tuple[int, ...], int]]:
        return [
            (pays, row.first_roll_plus)
            for row, pays in zip(self.categories, self.payouts, strict=True)
        ]

    def same_rows(self, other: "Ruleset") -> dict[str, str]:
        """Its key for each of the other's, where the two have one fingerprint."""
        ours, theirs = (
            sorted(zip(rules._worths, rules.keys, strict=True), key=lambda row: row[0])
            for rules in (self, other)
        )
        return {old: new for (_, new), (_, old) in zip(ours, theirs, strict=True)}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what the rules mean: names and phrasing do not count, nor a free order.

        Stored Bests hang on it, so a new option may join `meaning` only when it is in use.
        """
        rows = sorted(
            (bool(self.bonus and category.face), payouts)
            for category, payouts in zip(self.categories, self.payouts, strict=True)
        )
        bonus = self.bonus and (self.bonus.at, self.bonus.pays)
        meaning: dict[str, object] = {
            "dice": self.dice,
            "rolls": self.rolls,
            "rows": rows,
            "bonus": bonus,
        }
        if repeat := self.repeat:
            alike = [(face,) * self.dice for face in FACES]
            roles = sorted(
                (row.key == repeat.category, row.face or 0, list(map(row.in_full, alike)), pays)
                for row, pays in zip(self.categories, self.payouts, strict=True)
            )
            meaning["repeat"] = repeat.bonus, repeat.joker, roles
        if self.first_roll_pluses:
            meaning["first_roll"] = sorted(self._worths)
        if self.in_order:
            meaning["order"] = self._worths
        return hashlib.sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()


def _with_initial(name: str) -> str:
    """As a narrow sheet has it. So `L. Straight` is the Large, Little or Low one, by the game."""
    words = name.split()
    return f"{words[0][0]} {words[1]}" if len(words) == 2 else name
