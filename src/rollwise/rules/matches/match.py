"""A match: a game, its dice, and a column for each player. Two copies of one can be merged."""

import hashlib
import math
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from rollwise.rules.matches.turns import TURN_BYTES, Replay, replay
from rollwise.rules.rulesets.catalog import handle_of
from rollwise.rules.rulesets.ruleset import Ruleset

MAX_COLUMNS = 12
PERSON_BYTES = 5


class Entry(NamedTuple):
    """Whose a column is. Names cannot tell, as two friends may have the same one."""

    person: str  # in hexadecimal, and the same in every match
    attempt: int = 0  # above 0 for a try at dice that they had seen


@dataclass(frozen=True)
class Column:
    entry: Entry
    name: str
    renamings: int  # how often they have changed the name, so that the latest stands
    hinted: bool
    turns: bytes
    total: int  # as replayed from the turns

    @property
    def rounds(self) -> int:
        return len(self.turns) // TURN_BYTES

    def agrees_with(self, turns: bytes) -> bool:
        return self.turns.startswith(turns) or turns.startswith(self.turns)


@dataclass(frozen=True)
class Match:
    rules: Ruleset
    seed: bytes
    day: date | None = None  # for that day's dice
    hints: bool = False
    columns: tuple[Column, ...] = ()  # in the order that they came
    is_rematch: bool = False

    @property
    def id(self) -> str:
        return match_id(self.rules, self.seed)

    def column(self, entry: Entry) -> Column | None:
        return next((each for each in self.columns if each.entry == entry), None)

    def has_room_for(self, entry: Entry) -> bool:
        return len(self.columns) < MAX_COLUMNS or self.column(entry) is not None

    def is_finished(self, column: Column) -> bool:
        return column.rounds == len(self.rules.keys)

    @property
    def ranked(self) -> list[Column]:
        """The first tries that are finished. Only they take a place, or count in a tally."""
        return [each for each in self.columns if self.is_finished(each) and not each.entry.attempt]

    def replay(self, column: Column) -> Replay:
        return replay(self.rules, self.seed, column.turns)

    def rematch(self) -> "Match":
        """Its dice follow from these, so that all who ask for a rematch are in the same one."""
        seed = hashlib.sha256(b"rollwise-rematch-1:" + self.seed).digest()
        return Match(self.rules, seed, hints=self.hints and not self.day, is_rematch=True)


class Merged(NamedTuple):
    match: Match
    contradicting: list[Column]  # kept out, as are the next
    too_many: list[Column]


def match_id(rules: Ruleset, seed: bytes) -> str:
    return hashlib.sha256(handle_of(rules).encode() + seed).hexdigest()[:16]


def merge(here: Match, there: Match, room: float = math.inf) -> Merged:
    """Unless a column is kept out, the result does not depend on which of the two came first."""
    columns = {column.entry: column for column in here.columns}
    contradicting, too_many = [], []
    for column in there.columns:
        known = columns.get(column.entry)
        if known is None and len(columns) >= room:
            too_many.append(column)
        elif known and not known.agrees_with(column.turns):
            contradicting.append(column)
        else:
            columns[column.entry] = _joined(known or column, column)
    match = replace(
        here,
        day=here.day or there.day,
        hints=here.hints or there.hints,
        columns=tuple(columns.values()),
        is_rematch=here.is_rematch or there.is_rematch,
    )
    return Merged(match, contradicting, too_many)


def _joined(one: Column, other: Column) -> Column:
    renamings, name = max((each.renamings, each.name) for each in (one, other))
    longer = max(one, other, key=lambda each: each.rounds)
    return replace(longer, name=name, renamings=renamings, hinted=one.hinted or other.hinted)
