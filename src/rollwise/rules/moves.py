"""What a player can do. `str` of a move is how it is written, and notation/ reads it back."""

from dataclasses import dataclass, field
from functools import cached_property

from rollwise.rules.dice import Dice, faces_in, holds, write_dice
from rollwise.rules.position import Position


@dataclass(frozen=True)
class Roll:
    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class Hold:
    """Keep these faces and roll the rest."""

    faces: Dice

    @cached_property
    def text(self) -> str:
        """Kept, as each piece of advice writes out the same few moves."""
        return f"hold {write_dice(self.faces) or 'none'}"

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Thrown:
    """All the dice on the table, after a hand threw them. With no `after`, they are `final`."""

    dice: Dice
    after: Roll | Hold | None


@dataclass(frozen=True)
class Score:
    category: str
    points: int | None = field(default=None, compare=False)  # as claimed, to be checked
    extra: int = field(default=0, compare=False)

    @cached_property
    def text(self) -> str:
        return f"score {self.category}"

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Undo:
    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class Leave:
    def __str__(self) -> str:
        return "leave"


Move = Roll | Hold | Thrown | Score | Undo | Leave
Decision = Hold | Score  # what a player chooses between, once the dice are rolled


def decision_in(text: str) -> Decision:
    """The one whose `str` this is. It is for what Rollwise wrote, and so checks nothing."""
    verb, _, rest = text.partition(" ")
    return Score(rest) if verb == "score" else Hold(() if rest == "none" else faces_in(rest))


def turn_moves(position: Position) -> list[Move]:
    """Every move that takes the current turn forward."""
    turn = position.turn
    if turn is None:
        return []
    if not turn.dice:
        return [Roll()]
    scores = map(Score, position.previews)
    return [*scores, *map(Hold, holds(turn.dice) if turn.rolls_left else [])]
