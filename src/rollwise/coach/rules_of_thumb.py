"""A game's course: rules of thumb, as data in courses/, which a test holds to the solver."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rollwise.language.messages import Phrase
from rollwise.rules.dice import contains, faces_in
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.notation.situations import read_situation
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.situation import Situation

_COURSES = Path(__file__).with_name("courses")


@dataclass(frozen=True)
class RuleOfThumb:
    key: str
    title: Phrase
    text: Phrase
    positions: list[Situation]  # the example, and then the puzzles
    # What it says: the first of these that can be done. "own" is the row of the most alike.
    hold: Sequence[str] = ()
    score: Sequence[str] = ()
    # Where it applies.
    rolls_left: Sequence[int] | None = None  # by default: any for a score, and some for a hold
    open: Sequence[str] = ()
    filled: Sequence[str] = ()
    showing: Sequence[str] = ()  # any of these dice
    lacking: Sequence[str] = ()  # and none of these
    unless_paying: Sequence[str] = ()  # none of these rows is open and would pay
    paying: bool = False  # whether the row to score must pay
    own_row: bool = False  # whether the number row of the dice to hold must be open
    alike: Sequence[int] = (1, 6)  # the least and the most of one face
    total: Sequence[int] = (0, 36)

    def move_in(self, situation: Situation) -> Decision | None:
        """None where it does not apply."""
        if not (self._fits(situation) and (moves := list(self._wishes(situation)))):
            return None
        if isinstance(moves[0], Hold) and not self.unless_paying:
            return moves[0]
        previews = situation.previews
        if any(map(previews.get, self.unless_paying)):
            return None
        least = 1 if self.paying else 0
        return next(
            (m for m in moves if isinstance(m, Hold) or previews.get(m.category, -1) >= least), None
        )

    def _wishes(self, situation: Situation) -> Iterator[Decision]:
        """Its moves that these dice and open rows allow."""
        dice, open = situation.dice, situation.open
        numbers = {row.face: row.key for row in situation.rules.categories if row.key in open}
        for faces in map(faces_in, self.hold if situation.rolls_left else ()):
            if contains(dice, faces) and not (self.own_row and faces and faces[0] not in numbers):
                yield Hold(faces)
        for key in self.score:
            if key == "own":
                key = numbers.get(max(dice, key=lambda face: (dice.count(face), face)), "")
            if key in open:
                yield Score(key)

    def _fits(self, situation: Situation) -> bool:
        """The conditions that need no row to be scored, which is slow."""
        dice, open = situation.dice, situation.open
        return (
            (self.rolls_left is None or situation.rolls_left in self.rolls_left)
            and all(map(open.__contains__, self.open))
            and not any(map(open.__contains__, self.filled))
            and self.total[0] <= sum(dice) <= self.total[1]
            and self.alike[0] <= max(map(dice.count, dice)) <= self.alike[1]
            and (not self.showing or any(contains(dice, faces_in(some)) for some in self.showing))
            and not any(contains(dice, faces_in(some)) for some in self.lacking)
        )


def games_with_courses() -> list[str]:
    return sorted((path.stem for path in _COURSES.glob("*.toml")), reverse=True)


@cache
def course_of(game: str) -> list[RuleOfThumb]:
    """The most valuable first."""
    document: dict[str, Any] = tomllib.loads((_COURSES / f"{game}.toml").read_text("utf-8"))
    return [
        RuleOfThumb(
            key,
            **{
                **rule,
                "title": Phrase(rule["title"]),
                "text": Phrase(rule["text"]),
                "positions": [read_situation(named(game), **each) for each in rule["positions"]],
            },
        )
        for key, rule in document.items()
    ]
