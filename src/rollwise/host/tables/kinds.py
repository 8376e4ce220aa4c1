"""The kinds of game. Those on dice that others can have too are in rules/challenges.py."""

from enum import Enum, StrEnum, auto


class Origin(StrEnum):
    """Each has a Best of its own."""

    ROLLED = auto()
    REAL = auto()
    IMPORTED = auto()


class Throws(Enum):
    """Where the dice come from."""

    SEEDED = auto()  # the seed accounts for every one, so they can be checked
    BY_HAND = auto()
    UNPROVEN = auto()  # an import's, which goes on with a new seed


class Sharing(StrEnum):
    """How far a table of several devices has come."""

    LOBBY = auto()
    PLAYING = auto()
