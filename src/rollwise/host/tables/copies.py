"""A game that went on differently on two devices. Both copies are kept, and one is counted."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.tables.best import counts_for_best
from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.setup import Setup, is_rollwises, load_setup
from rollwise.rules.names import name_key
from rollwise.store import games, people

Names = set[str] | None  # every name's key that a seat has had, or None where that is not known


def names_in(db: Connection, setup: Setup) -> Iterator[Names]:
    for seat in setup.seats:
        former = people.facts_of(db, seat.player_id).former_names if seat.player_id else []
        is_unknown = seat.nameless or (seat.named_at and is_rollwises(setup.first_id or setup.id))
        yield None if is_unknown else {name_key(seat.name), *former}


def are_same_people(some: Iterator[Names], others: Iterator[Names]) -> bool:
    """One copy may have latecomers."""
    pairs = zip(some, others, strict=False)
    return all(one is None or other is None or one & other for one, other in pairs)


def is_same_game(db: Connection, setup: Setup, other_db: Connection, other: Setup) -> bool:
    """Of two with one id. Those that were typed in may have been given it by chance."""
    if setup.rules.fingerprint != other.rules.fingerprint:
        return False
    are_two_imports = setup.origin == other.origin == Origin.IMPORTED and setup.seed != other.seed
    return not are_two_imports or are_same_people(names_in(db, setup), names_in(other_db, other))


def is_second_copy(db: Connection, setup: Setup) -> bool:
    """Of a game that is here too, and not just of one that was given the same id."""
    if not setup.first_id:
        return False
    others = [copy.id for copy in games.copies(db, setup.first_id) if copy.id != setup.id]
    return any(is_same_game(db, setup, db, other) for other in _setups(db, others).values())


def _setups(db: Connection, ids: list[str]) -> dict[str, Setup]:
    setups = {}
    for game_id in ids:
        with suppress(ValueError, LookupError):  # it is damaged
            setups[game_id] = load_setup(db, game_id)
    return setups


def count_once(db: Connection, first_id: str) -> bool:
    """By the copy that finished first, though a record, which may be a friend's, never displaces
    the original. It says whether there was anything to settle."""
    copies = games.copies(db, first_id)
    if len(copies) < 2 and all(copy.counted for copy in copies):
        return False
    setups = _setups(db, [copy.id for copy in copies])

    def is_imported(game_id: str) -> bool:
        return setups[game_id].origin == Origin.IMPORTED

    ended = [copy for copy in copies if copy.id in setups and copy.finished_at is not None]
    ended.sort(key=lambda copy: (is_imported(copy.id), copy.finished_at, copy.content or ""))
    for setup in setups.values():
        rivals = (copy.id for copy in ended if is_same_game(db, setup, db, setups[copy.id]))
        first = next(rivals, setup.id)
        counted = first == setup.id or is_imported(first) > is_imported(setup.id)
        games.set_counted(db, setup.id, counted, counts_for_best(replace(setup, counted=counted)))
    return True
