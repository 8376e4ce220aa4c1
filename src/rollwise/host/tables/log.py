"""A game's log of events: reading it back, and adding to it with its results kept in step."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from rollwise.host.errors import DamagedGameError
from rollwise.host.tables.best import counts_for_best
from rollwise.host.tables.copies import count_once
from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.setup import Setup, load_setup
from rollwise.host.tables.table import Table
from rollwise.rules.corrections import standing
from rollwise.rules.events import Corrected, Event, Rolled, Sealed, Undone
from rollwise.rules.levels import LEVELS
from rollwise.rules.notation.record import Record
from rollwise.rules.seed import seed_hash
from rollwise.store import games, log, practice, results


class Copy(NamedTuple):
    table: Table
    events: list[Event]


def opened(db: Connection, game_id: str) -> Copy | None:
    """None if it is damaged."""
    try:
        return replayed(db, game_id)
    except DamagedGameError:
        return None


def replayed(db: Connection, game_id: str) -> Copy:
    try:
        events = log.read(db, game_id)
        table = Table.replay(load_setup(db, game_id), events)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise DamagedGameError(game_id) from error
    levels = {seat.bot for seat in table.setup.seats if seat.bot}
    if table.version != games.version_of(db, game_id) or not levels <= set(LEVELS):
        raise DamagedGameError(game_id)
    return Copy(table, events)


def record_of(db: Connection, table: Table) -> Record:
    """It holds the seed only if the game is sealed."""
    setup, position = table.setup, table.position
    return Record(
        rules=setup.rules,
        players=tuple(seat.name for seat in setup.seats),
        bots=tuple(seat.bot for seat in setup.seats),
        stocks=tuple(seat.stock for seat in setup.seats),
        starter=setup.starter,
        events=tuple(map(_as_recorded, standing(log.read(db, setup.id)))),
        finished=position.finished,
        hinted=position.hinted,
        places_hints=setup.origin != Origin.IMPORTED,
        chased=position.chased,
        own_target=position.target,
        id=setup.id,
        date=games.played_at(db, setup.id),
        origin=Origin.REAL if setup.real else setup.origin,
        copy_of=setup.first_id,
        stood_in=frozenset(at for at, s in enumerate(setup.seats) if s.stood_in and not s.bot),
        challenge=setup.challenge,
        hash=seed_hash(setup.seed) if setup.checkable else None,
        seed=setup.seed if setup.checkable and position.sealed else None,
    )


def _as_recorded(event: Event) -> Event:
    """A player who gave up their rolls is graded for that, whichever row they then chose."""
    return Undone(event.seat) if isinstance(event, Undone) else event


def write_event(db: Connection, table: Table, event: Event, now: float) -> Table:
    following = table.after(event)
    was_over, is_over = table.position.finished, following.position.finished
    log.append(db, table.setup.id, table.version, [event], is_over, now)
    if was_over and not is_over and table.setup.sharing:
        return following  # the others' results stand until there is a new last score
    if was_over != is_over or (is_over and isinstance(event, Corrected)):
        return write_results(db, following, games.played_at(db, table.setup.id))
    if isinstance(event, Sealed):  # its last score could make no puzzle until now
        practice.grade_again(db, table.setup.id)
    return following


def write_results(db: Connection, table: Table, finished_at: float) -> Table:
    """In place of any that it had. That may change which copy counts, and so the table."""
    setup = table.setup
    results.remove(db, setup.id)
    if table.position.finished:
        _add_results(db, table, finished_at)
    if count_once(db, setup.first_id or setup.id):
        return replace(table, setup=load_setup(db, setup.id))
    return table


def _add_results(db: Connection, table: Table, finished_at: float) -> None:
    setup, end = table.setup, table.position
    record, places = record_of(db, table), end.places
    own_dice = setup.origin == Origin.ROLLED and not setup.challenge
    faces = _faces_thrown(setup, record.events)
    rows = [
        {
            "game_id": setup.id,
            "seat": number,
            "player_id": seat.player_id,
            "fingerprint": setup.rules.fingerprint,
            "origin": setup.origin,
            "place": places[number],
            "seats": len(setup.seats),
            "hinted": number in end.hinted,
            "sheet": json.dumps(end.sheets[number].scores),
            "faces": json.dumps(faces[number]) if own_dice else None,
            "for_best": counts_for_best(setup),
            "total": end.sheets[number].total,
            "win": (places[number] == 1) / places.count(1),
            "finished_at": finished_at,
        }
        for number, seat in enumerate(setup.seats)
    ]
    results.add(db, rows)
    games.set_content(db, setup.id, record.content)


def _faces_thrown(setup: Setup, events: Sequence[Event]) -> list[list[int]]:
    """By seat, how many of each."""
    thrown = [[0] * 6 for _ in setup.seats]
    for roll in (event for event in events if isinstance(event, Rolled)):
        for place, face in enumerate(roll.dice):
            thrown[roll.seat][face - 1] += place not in roll.held
    return thrown
