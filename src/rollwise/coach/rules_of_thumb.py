"""A rule of thumb: where it applies, and what it says to do there. It uses no NumPy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from rollwise.coach.bonus import bonus_away, open_faces, par_of
from rollwise.language.messages import Phrase
from rollwise.rules.dice import FACES, Dice, faces_in, holds, most_alike
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.situation import Situation

OWN = "own"  # in place of a row: the number row of the highest die held, or of the most alike


@dataclass(frozen=True)
class RuleOfThumb:
    key: str
    stage: int  # counted from 1
    title: Phrase
    text: Phrase  # the whole rule, as the card has it
    about: Phrase  # why it works
    positions: Sequence[Mapping[str, Any]] = ()  # the example, and then the puzzles
    habits: Sequence[str] = ()  # those that it cures

    # What it says. It is one of these four.
    hold: str = ""  # sets of dice, with "none" for rolling them all
    every: str = ""  # hold each die with one of these faces, and score if that is all of them
    score: Sequence[str] = ()  # one of these rows that pays
    prices: Mapping[str, int] = field(default_factory=dict)  # the row that beats its price by most
    ranked: bool = False  # whether only the first choice that is there will do

    # What counts towards a number row, against its price.
    par: bool = False  # what it is over or under par, a second time
    brings: int = 0  # for earning the bonus
    spoils: int = 0  # against leaving the bonus to need more than one over par of each number

    # Where it applies.
    rolling: bool | None = None  # whether a roll is left; it must be for a hold
    open: Sequence[str] = ()
    any_open: Sequence[str] = ()
    filled: Sequence[str] = ()
    unless_paying: Sequence[str] = ()
    bonus: bool = False  # whether the bonus must be in reach, and not yet earned
    faces: str = "123456"  # that the most alike may show
    alike: Sequence[int] = (1, 6)  # the least and the most of one face
    total: int = 36  # the most
    ways: int = 0  # how many faces of the one die that is thrown must make an open pattern
    toward: Sequence[str] = ()  # the patterns that count for that, if not all

    def moves_in(self, situation: Situation) -> list[Decision]:
        """Those that obey it, the student's first. There are none where it does not apply."""
        moves = list(self._wishes(situation)) if self._applies(situation) else []
        return moves[:1] if self.ranked else moves

    @cached_property
    def _holds(self) -> list[Dice]:
        return [() if text == "none" else faces_in(text) for text in self.hold.split()]

    def _applies(self, situation: Situation) -> bool:
        dice, rolling = situation.dice, True if self.hold or self.every else self.rolling
        face = most_alike(dice)
        return (
            rolling in (None, bool(situation.rolls_left))
            and self.alike[0] <= dice.count(face) <= self.alike[1]
            and str(face) in self.faces
            and sum(dice) <= self.total
            and not any(key in situation.open for key in self.filled)
            and not (self.bonus and not bonus_away(situation))
            and not any(_pays(situation, key) for key in self.unless_paying)
        )

    def _wishes(self, situation: Situation) -> Iterator[Decision]:
        dice = situation.dice
        if self.prices:
            yield from self._by_price(situation)
        elif self.score:
            rows = (_row(situation, key, most_alike(dice)) for key in self.score)
            yield from (Score(key) for key in rows if _pays(situation, key))
        elif self.every:
            held = tuple(sorted(face for face in dice if str(face) in self.every))
            if held and self._suits(situation, held):
                yield Hold(held) if len(held) < len(dice) else Score(self.open[0])
        else:
            showing, chosen = _holds_in(tuple(sorted(dice))), list[Dice]()
            for held in filter(showing.__contains__, self._holds):
                is_part = any(held in _holds_in(more) for more in chosen)
                if not is_part and self._suits(situation, held):
                    chosen.append(held)
                    yield Hold(held)

    def _suits(self, situation: Situation, held: Dice) -> bool:
        """Rolling them all suits any sheet."""

        def is_open(key: str) -> bool:
            return _row(situation, key, held[-1]) in situation.open

        return not held or (
            all(map(is_open, self.open))
            and (not self.any_open or any(map(is_open, self.any_open)))
            and (not self.ways or self._ways_from(situation, held) >= self.ways)
        )

    def _ways_from(self, situation: Situation, held: Dice) -> int:
        rows = map(situation.rules.category, situation.open)
        keys = [row.key for row in rows if isinstance(row.pays, int) and not row.face]
        patterns = [situation.rules.category(key) for key in keys if key in (self.toward or keys)]
        return sum(any(row.points((*held, face)) for row in patterns) for face in FACES)

    def margins_in(self, situation: Situation) -> dict[str, int]:
        """By how much each open row beats its price."""
        par, margins = par_of(situation.rules), {}
        for key, points in situation.previews.items():
            face = situation.rules.category(key).face
            over_par = points - par * face if face and self.par else 0
            stake = self._at_stake(situation, key, points)
            margins[key] = points - self.prices[key] + over_par + stake
        return margins

    def _by_price(self, situation: Situation) -> list[Decision]:
        stakes = (self._at_stake(situation, *each) for each in situation.previews.items())
        if (self.brings or self.spoils) and not any(stakes):
            return []
        margins = self.margins_in(situation)
        return [Score(key) for key in self.prices if margins.get(key) == max(margins.values())]

    def _at_stake(self, situation: Situation, key: str, points: int) -> int:
        if not (self.bonus and (face := situation.rules.category(key).face)):
            return 0
        away, faces, each = (
            bonus_away(situation),
            open_faces(situation),
            par_of(situation.rules) + 1,
        )
        if points >= away:
            return self.brings
        return -self.spoils * (away <= each * faces and away - points > each * (faces - face))


@cache
def _holds_in(dice: Dice) -> frozenset[Dice]:
    return frozenset(holds(dice))


def _row(situation: Situation, key: str, face: int) -> str:
    rows = situation.rules.categories
    return next(row.key for row in rows if row.face == face) if key == OWN else key


def _pays(situation: Situation, key: str) -> bool:
    return key in situation.open and situation.rules.category(key).points(situation.dice) > 0
