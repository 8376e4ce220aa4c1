"""The big moments of a game, which a front end greets with more than a line of news."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal

from rollwise.host.tables.table import Table
from rollwise.language.figures import either, sentences
from rollwise.language.messages import say
from rollwise.rules.dice import FACES
from rollwise.rules.events import Final, Rolled, Scored
from rollwise.rules.position import Position
from rollwise.rules.rulesets.ruleset import Category, Ruleset

_RARE = 0.05  # at most this share of single throws make a big pattern


@dataclass(frozen=True)
class CallOut:
    kind: Literal["top", "pattern", "bonus", "best", "win"]  # "top" is the game's richest pattern
    words: str


def call_out(table: Table, new_best: bool, has_won: bool) -> CallOut | None:
    """A cheer for a roll would read as advice to score it. So only the richest pattern gets one,
    and the others wait until they are scored."""
    event, now, before = table.last, table.position, table.before
    if isinstance(event, Rolled | Final):
        cheer = _pattern(now, now.previews)
        return cheer if cheer and cheer.kind == "top" else None
    if not (isinstance(event, Scored) and before):
        return None
    if new_best:
        return CallOut("best", say("New Best!"))
    seats = zip(table.setup.seats, now.places, strict=True)
    if has_won and any(place == 1 and not seat.bot for seat, place in seats):
        return CallOut("win", say("Well played!"))
    if earned := now.sheets[event.seat].bonus - before.sheets[event.seat].bonus:
        return CallOut("bonus", say("Bonus! +{points}", points=earned))
    cheer = _pattern(before, [event.category])
    return cheer if cheer and cheer.kind == "pattern" else None


def joker_in_words(position: Position) -> str | None:
    """Why all alike may go in only some rows, or earns more than its row shows."""
    if not (position.rules.repeat and position.turn and position.dice):
        return None
    sheet, previews = position.sheets[position.turn.seat], position.previews
    extra = position.rules.extra_for(position.dice, sheet.extra_due)
    if len(previews) == len(sheet.open) or position.rules.in_order:
        return say("These dice earn an extra {points}.", points=extra) if extra else None
    rows = [position.rules.category(key).title for key in previews]
    return sentences(
        # Translators: a joker is a roll of all alike, which can stand for other patterns.
        say("A joker must go in {rows}.", rows=either(rows))
        if len(rows) <= 2
        else say("A joker must go in a marked row."),
        # Translators: the points of an extra bonus that these dice earn.
        extra and say("Extra: {points}.", points=extra),
    )


def _pattern(position: Position, keys: Container[str]) -> CallOut | None:
    """One of those rows that is rare, made, and worth at least half of the richest."""
    most, dice, previews = max(position.rules.row_highs), position.dice, position.previews
    rare = (row for row in _rare_rows(position.rules) if row.key in keys and row.key in previews)
    made = [row for row in rare if row.points(dice)]
    row = max(made, key=lambda row: previews[row.key], default=None)
    if row is None or 2 * previews[row.key] < most:
        return None
    # Translators: a cheer when the dice make that row's pattern, as in "Full house!".
    cheer = say("{row}!", row=row.title)
    return CallOut("top" if previews[row.key] >= most else "pattern", cheer)


@lru_cache(maxsize=32)
def _rare_rows(rules: Ruleset) -> list[Category]:
    throws = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=rules.dice))
    return [
        row
        for row in rules.categories
        if not row.face
        and sum(ways for dice, ways in throws.items() if row.points(dice)) <= _RARE * throws.total()
    ]
