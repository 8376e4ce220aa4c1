"""The things that happen in a game. A game is its rules and a list of these."""

from dataclasses import dataclass, field

from rollwise.rules.dice import Dice


@dataclass(frozen=True)
class Rolled:
    seat: int
    dice: Dice  # all the dice now on the table, in table order
    held: tuple[int, ...] = ()  # the positions that were not thrown


@dataclass(frozen=True)
class Final:
    """The dice that a turn ends with, thrown by hand. How they came about is not known."""

    seat: int
    dice: Dice


@dataclass(frozen=True)
class Scored:
    seat: int
    category: str


@dataclass(frozen=True)
class Written(Scored):
    """A turn of real dice of which only the points are known, as on a paper pad."""

    points: int
    extra: int = 0


@dataclass(frozen=True)
class Joined:
    """A latecomer takes a new last seat, and plays their missed turns first."""

    seat: int


@dataclass(frozen=True)
class Undone:
    seat: int
    # In a match, the score may have shown what friends made of these dice. Only the row can change.
    ends_rolls: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Left:
    seat: int


@dataclass(frozen=True)
class Hinted:
    seat: int
    for_goal: str | None = None  # the move that it advised, if that was for a target or a win
    warned_of: str | None = None  # the move that the player was about to make


@dataclass(frozen=True)
class Aimed:
    """A solo player goes for a final score: their `own` choice, or else the one to beat."""

    seat: int
    target: int | None
    own: bool


@dataclass(frozen=True)
class Sealed:
    seat: None = None


@dataclass(frozen=True)
class Corrected:
    """A turn of real dice, entered again. It changes the past, so see corrections.py."""

    seat: int
    round: int
    rolls: tuple[Dice, ...]
    category: str | None
    points: int | None = None  # for a turn that was written with no dice
    extra: int = 0


@dataclass(frozen=True)
class Reseated:
    """Someone joined, or the seats were changed. Play is not touched."""

    seat: None = None
    drawn: bool = False  # whether the starter was drawn by lot


Event = (
    Rolled
    | Final
    | Scored
    | Undone
    | Left
    | Joined
    | Hinted
    | Aimed
    | Sealed
    | Corrected
    | Reseated
)
