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
    rows = matches.finished_by(db, player_id, fingerprint)
    own = {row.person for row in rows}  # several, if two players have been merged
    # By id, as two copies of a game may both be in one match. Friends have the one that was sent.
    for row in {row.id: row for row in rows}.values():
        match = matches.match_in(row)
        finished = [each for each in match.columns if match.is_finished(each)]
        total = next((each.total for each in finished if each.entry == (row.person, 0)), row.total)
        for column in finished:
            person, attempt = column.entry
            if person not in own and not attempt:
                names[person] = column.name
                counts[person][(total > column.total) - (total < column.total)] += 1
    shown = told_apart(list(names.items()))
    tallies = [
        Tally(name, counts[person][1], counts[person][0], counts[person][-1])
        for person, name in zip(names, shown, strict=True)
    ]
    return sorted(tallies, key=lambda each: -(each.won + each.drawn + each.lost))
