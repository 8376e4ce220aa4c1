"""Where a game stands, and what can be read off it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rollwise.rules.dice import Dice
from rollwise.rules.events import Event, Joined
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.sheet import Sheet


@dataclass(frozen=True)
class Turn:
    seat: int
    rolls_left: int
    dice: Dice = ()
    held: tuple[int, ...] = ()
    is_first_roll: bool = False


@dataclass(frozen=True)
class Position:
    rules: Ruleset
    sheets: tuple[Sheet, ...]
    turn: Turn | None  # None once the game is finished
    undoable: Turn | None = None  # the turn just scored, until new dice are seen
    left: frozenset[int] = frozenset()
    hinted: frozenset[int] = frozenset()
    sealed: bool = False
    target: int | None = None  # a final score that a solo player has set
    chased: tuple[int, ...] = ()  # every score that they have gone for, the latest last
    starter: int = 0

    @classmethod
    def opening(
        cls, rules: Ruleset, seats: int, starter: int = 0, events: Iterable[Event] = ()
    ) -> "Position":
        """Of the `seats`, those that join in the `events` are not there yet."""
        seats -= sum(isinstance(event, Joined) for event in events)
        return cls(rules, (Sheet(rules),) * seats, Turn(starter, rules.rolls), starter=starter)

    @property
    def finished(self) -> bool:
        return self.turn is None

    @property
    def dice(self) -> Dice:
        return self.turn.dice if self.turn else ()

    @property
    def rolls_left(self) -> int:
        return self.turn.rolls_left if self.turn else 0

    @property
    def round(self) -> int:
        if self.turn is None:
            return len(self.rules.categories)
        return len(self.sheets[self.turn.seat].filled) + 1

    @property
    def previews(self) -> dict[str, int]:
        return dict(self._previews)  # a copy, as the library hands it out

    @cached_property
    def _previews(self) -> dict[str, int]:
        if self.turn is None or not self.turn.dice:
            return {}
        return self.sheets[self.turn.seat].options(self.turn.dice, self.turn.is_first_roll)

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place by total. Equal totals share one, and who left has none."""
        totals = [sheet.total for seat, sheet in enumerate(self.sheets) if seat not in self.left]
        totals.sort(reverse=True)
        return tuple(
            None if seat in self.left else totals.index(sheet.total) + 1
            for seat, sheet in enumerate(self.sheets)
        )

    def has_turns_left(self, seat: int) -> bool:
        return seat not in self.left and bool(self.sheets[seat].open)

    def may_leave(self, seat: int) -> bool:
        return self.has_turns_left(seat) and len(self.sheets) - len(self.left) > 1
