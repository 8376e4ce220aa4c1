"""Before a restore: which players here and in the backup are one person, and what each is called.

Both are then given those names, so that the rest of the restore can go by name.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from sqlalchemy import Connection, Row

from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.seating import follow_name
from rollwise.language.messages import say
from rollwise.rules.names import FIRST_PLAYER, MAX_NAME, name_key
from rollwise.rules.stock_names import YOU, shown_name
from rollwise.store import OWNER, games, people

_HERE, _THERE = 0, 1


@dataclass(eq=False)
class _Person:
    account: int
    players: list[tuple[int, Row[Any]]]  # with the copy that each is in
    seats: list[tuple[int, Row[Any]]] = field(default_factory=list)

    @property
    def latest(self) -> Row[Any]:
        """The one that was renamed last, or else the one here."""
        return max(self.players, key=lambda each: (each[1].named_at, -each[0]))[1]

    @property
    def ids(self) -> set[str]:
        return {id for _, player in self.players for id in player.ids}

    @property
    def names(self) -> set[str]:
        return {
            key for _, player in self.players for key in (player.name_key, *player.former_names)
        }

    @property
    def tables(self) -> set[tuple[int, str]]:
        return {(copy, seat.game_id) for copy, seat in self.seats}

    @property
    def copies(self) -> set[int]:
        return {copy for copy, _ in self.players}


def agree_on_players(
    db: Connection, old: Connection, account_of: Callable[[int], int]
) -> list[str]:
    """`account_of` gives the account here for one of the backup's. It tells of each new name."""
    if not games.all_ids(db, OWNER) and people.stocks(db, OWNER) == {FIRST_PLAYER: YOU}:
        # On a new computer, the first player is whoever it was on the old one.
        first = people.player_called(db, FIRST_PLAYER, OWNER)
        name, stock = next(iter(people.stocks(old, OWNER).items()))
        people.start_anew(db, first, name)
        people.describe(db, first, name, stock=stock)
    persons = [*_persons_in(db, _HERE, lambda own: own), *_persons_in(old, _THERE, account_of)]
    for clues in (_ids_with_name, _ids, _name):
        persons = _joined(persons, clues)
    persons = _joined(persons, _seats_of_a_stranger, only_across=True)
    names = dict(_names_for(persons))
    for copy, connection in ((_HERE, db), (_THERE, old)):
        _settle(connection, copy, names)
    return [
        say(
            "{old} is now called {new}, as in the backup.",
            old=shown_name(player.name, player.stock),
            new=shown_name(name, person.latest.stock if name == person.latest.name else None),
        )
        for person, name in names.items()
        for copy, player in person.players
        if copy == _HERE and player.name != name
    ]


def _persons_in(db: Connection, copy: int, account_of: Callable[[int], int]) -> Iterable[_Person]:
    found = {
        row.id: _Person(account_of(row.account_id), [(copy, row)]) for row in people.everyone(db)
    }
    for seat in people.seatings(db):
        found[seat.player_id].seats.append((copy, seat))
    return found.values()


def _ids_with_name(person: _Person) -> Iterable[Hashable]:
    """These go first, as a merger in one copy may be of two who are rivals in the other."""
    return [(id, person.latest.name_key) for id in sorted(person.ids)]


def _ids(person: _Person) -> Iterable[Hashable]:
    return sorted(person.ids)


def _name(person: _Person) -> Iterable[Hashable]:
    return [person.latest.name_key]


def _seats_of_a_stranger(person: _Person) -> Iterator[Hashable]:
    """For someone who is in one copy only, such as a player renamed before players had ids."""
    for _, seat in person.seats if len(person.copies) == 1 else ():
        which = seat.first_id, seat.seat, seat.named_at
        yield from ((*which, name) for name in sorted(person.names))
        # A typed id may be another game's too, a lobby changes its seats' order, and each copy may
        # have seated its own latecomer.
        if seat.origin != Origin.IMPORTED and not (seat.sharing or seat.is_late):
            yield which


def _joined(
    persons: list[_Person],
    clues: Callable[[_Person], Iterable[Hashable]],
    *,
    only_across: bool = False,
) -> list[_Person]:
    """Those who share a clue become one, unless they have played each other. With `only_across`,
    no two of one copy do."""
    sharing: dict[Hashable, list[_Person]] = defaultdict(list)
    for person in persons:
        for clue in clues(person):
            sharing[person.account, clue].append(person)
    heirs: dict[_Person, _Person] = {}

    def heir_of(person: _Person) -> _Person:
        return heir_of(heirs[person]) if person in heirs else person

    for first, *others in sharing.values():
        for other in others:
            one, other = heir_of(first), heir_of(other)
            are_two = one.tables & other.tables or (only_across and one.copies & other.copies)
            if one is not other and not are_two:
                one.players += other.players
                one.seats += other.seats
                heirs[other] = one
    return [person for person in persons if person not in heirs]


def _names_for(persons: list[_Person]) -> Iterator[tuple[_Person, str]]:
    """Of two rivals who have come to share a name, the one who took it later gets a number."""
    taken: set[tuple[int, str]] = set()
    for person in sorted(persons, key=lambda person: person.latest.named_at):
        name = person.latest.name
        spellings = (f"{name[: MAX_NAME - 4]} {n}" if n > 1 else name for n in count(1))
        name = next(each for each in spellings if (person.account, name_key(each)) not in taken)
        taken.add((person.account, name_key(name)))
        yield person, name


def _settle(db: Connection, copy: int, names: dict[_Person, str]) -> None:
    """In two steps, as one player may be taking the name that another gives up."""
    changed = []
    for person, name in names.items():
        own = sorted((row for at, row in person.players if at == copy), key=lambda row: row.id)
        if not own:
            continue
        is_renamed = len(own) > 1 or own[0].name != name
        meanwhile = secrets.token_hex(8) if is_renamed else name
        for row in reversed(own) if is_renamed else ():
            people.rename_devices(db, row.id, meanwhile)
            follow_name(db, row.account_id, row.name, meanwhile)
            people.dissolve(db, row.id, own[0].id)
        facts = {
            "ids": sorted(person.ids),
            "former_names": sorted(person.names - {name_key(name)}),
            "named_at": person.latest.named_at,
        }
        if is_renamed or any(own[0]._mapping[key] != facts[key] for key in facts):
            people.describe(db, own[0].id, meanwhile, **facts)
        stock = person.latest.stock if name == person.latest.name else None
        changed += [(own[0], meanwhile, name, stock)] * is_renamed
    for row, meanwhile, name, stock in changed:
        people.rename_devices(db, row.id, name)
        people.describe(db, row.id, name, stock=stock)
        follow_name(db, row.account_id, meanwhile, name)
