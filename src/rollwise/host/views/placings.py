"""A match's standings, and its players' names."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rollwise.language.figures import listed
from rollwise.language.messages import say
from rollwise.rules.matches.match import MAX_COLUMNS, Column, Match
from rollwise.rules.names import name_key


@dataclass(frozen=True)
class Placing:
    column: int  # its place among the sheet's
    name: str
    place: int | None  # among the first tries that are finished
    total: int | None  # once it is finished
    marks: list[str]


def names_in(columns: Sequence[Column]) -> list[str]:
    return told_apart([(column.entry.person, column.name) for column in columns])


def told_apart(people: Sequence[tuple[str, str]]) -> list[str]:
    """Of each person and their name. Two people with one name are numbered."""
    counts, numbers = Counter[str](), dict[tuple[str, str], int]()
    for person, name in people:
        if (key := (person, name_key(name))) not in numbers:
            counts[key[1]] += 1
            numbers[key] = counts[key[1]]
    return [
        # Translators: the name of a second friend who is called the same as another.
        say("{name} ({number})", name=name, number=number) if number > 1 else name
        for person, name in people
        for number in [numbers[person, name_key(name)]]
    ]


def awaited_in(match: Match) -> list[Column]:
    """The first tries that are unfinished, unless their player has gone on to another."""
    retried = {each.entry.person for each in match.columns if each.entry.attempt}
    unfinished = (each for each in match.columns if not match.is_finished(each))
    return [each for each in unfinished if each.entry.person not in retried]


def placings_in(match: Match) -> list[Placing]:
    """The winner first."""
    columns, ranked = match.columns, match.ranked
    placings = []
    for number, (column, name) in enumerate(zip(columns, names_in(columns), strict=True)):
        total = column.total if match.is_finished(column) else None
        ahead = sum(other.total > column.total for other in ranked)
        place = 1 + ahead if column in ranked else None
        marks = [
            total is None and _progress(column, len(match.rules.keys)),
            column.entry.attempt and say("retry"),
            # Translators: after a player's name, as they had hints.
            column.hinted and say("with hints"),
        ]
        shown = [mark for mark in marks if isinstance(mark, str)]
        placings.append(Placing(number, name, place, total, shown))
    return sorted(placings, key=lambda each: (each.place or len(columns) + 1, each.total is None))


def no_room_for(columns: Sequence[Column]) -> str | None:
    if not columns:
        return None
    return say(
        "A match holds {limit} players, so there is no room for {names}.",
        limit=MAX_COLUMNS,
        names=listed([each.name for each in columns]),
    )


def _progress(column: Column, rounds: int) -> str:
    if not column.rounds:
        # Translators: this and the next are tags on a friend who has not finished a match.
        return say("not started")
    return say("{played} of {rounds} played", played=column.rounds, rounds=rounds)
