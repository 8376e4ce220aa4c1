"""A player's wins and losses against each friend, in matches by link."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection

from rollwise.host.views.placings import told_apart
from rollwise.store import matches


@dataclass(frozen=True)
class Tally:
    name: str
    won: int
    drawn: int
    lost: int


def tallies_of(db: Connection, player_id: int, fingerprint: str) -> list[Tally]:
    """Of first tries that both have finished. The friend who was played most comes first."""
    names: dict[str, str] = {}
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    # By id, as two copies of a game may both be in one match.
    for row in {row.id: row for row in matches.finished_by(db, player_id, fingerprint)}.values():
        match = matches.match_in(row)
        for column in filter(match.is_finished, match.columns):
            person, attempt = column.entry
            if person != row.person and not attempt:
                names[person] = column.name
                counts[person][(row.total > column.total) - (row.total < column.total)] += 1
    shown = told_apart(list(names.items()))
    tallies = [
        Tally(name, counts[person][1], counts[person][0], counts[person][-1])
        for person, name in zip(names, shown, strict=True)
    ]
    return sorted(tallies, key=lambda each: -(each.won + each.drawn + each.lost))
