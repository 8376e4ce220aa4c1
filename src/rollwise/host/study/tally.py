"""A player's wins and losses against each friend, in matches by link."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row

from rollwise.host.views.placings import told_apart
from rollwise.rules.matches.match import Column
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
    rows = matches.finished_by(db, player_id, fingerprint)
    own = {row.person for row in rows}  # several, if two players have been merged
    # By id, as two copies of a game may both be in one match. Friends have the one that was sent.
    for row in {row.id: row for row in rows}.values():
        finished = {each.entry.person: each for each in matches.match_in(row).ranked}
        total = finished[row.person].total if row.person in finished else row.total
        for person, column in finished.items():
            if person not in own:
                names[person] = column.name
                counts[person][(total > column.total) - (total < column.total)] += 1
    shown = told_apart(list(names.items()))
    tallies = [
        Tally(name, counts[person][1], counts[person][0], counts[person][-1])
        for person, name in zip(names, shown, strict=True)
    ]
    return sorted(tallies, key=lambda each: -(each.won + each.drawn + each.lost))


def rivals_in(db: Connection, account: int, result: Row[Any]) -> list[Column]:
    """The first tries that friends have finished in that game's match, if it is in one."""
    match = matches.find(db, account, result.match_id) if result.match_id else None
    return [each for each in match.ranked if each.entry.person != result.person] if match else []
