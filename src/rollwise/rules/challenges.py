"""The kinds of game whose dice could be known ahead. `str` of one is how it is stored."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

TODAY = "today "  # how every `TodaysDice` begins, for the database to find them by


@dataclass(frozen=True)
class TodaysDice:
    day: date

    def __str__(self) -> str:
        return f"{TODAY}{self.day}"


@dataclass(frozen=True)
class SameDice:
    """A finished game's dice, with the total that was made on them."""

    total: int

    def __str__(self) -> str:
        return f"beat {self.total}"


@dataclass(frozen=True)
class MatchDice:
    """Those of a match by link."""

    def __str__(self) -> str:
        return "match"


@dataclass(frozen=True)
class KnownDice:
    """Any other that a record speaks of, or one whose dice it does not bear out."""

    label: str = "known"

    def __str__(self) -> str:
        return self.label


Challenge = TodaysDice | SameDice | MatchDice | KnownDice


def read_challenge(text: str) -> Challenge:
    kind, _, detail = text.partition(" ")
    if kind == "beat" and detail.isdecimal():
        return SameDice(int(detail))
    if text.startswith(TODAY):
        with suppress(ValueError):
            return TodaysDice(date.fromisoformat(detail))
    return MatchDice() if text == str(MatchDice()) else KnownDice(text)
