"""Each game's events. Play only appends to them, and only a restore replaces them."""

import json
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from rollwise.rules.events import (
    Aimed,
    Corrected,
    Event,
    Final,
    Hinted,
    Joined,
    Left,
    Reseated,
    Rolled,
    Scored,
    Sealed,
    Undone,
    Written,
)
from rollwise.store.errors import ConflictError
from rollwise.store.schema import events, games

# These words, and the events' field names, are the stored format.
_EVENTS: dict[str, type[Event]] = {
    "roll": Rolled,
    "score": Scored,
    "write": Written,
    "join": Joined,
    "undo": Undone,
    "leave": Left,
    "hint": Hinted,
    "aim": Aimed,
    "seal": Sealed,
    "final": Final,
    "correct": Corrected,
    "reseat": Reseated,
}
_KINDS = {event: kind for kind, event in _EVENTS.items()}

# Statements on a move's path are built once: building one costs more than running it.
_APPEND = insert(events)
_ADVANCE = update(games).where(games.c.id == bindparam("game_id"))
_READ = (
    select(events.c.kind, events.c.seat, events.c.detail)
    .where(events.c.game_id == bindparam("game_id"))
    .order_by(events.c.sequence)
)


def kind_of(event: Event) -> str:
    return _KINDS[type(event)]


def append(
    db: Connection, game_id: str, version: int, added: list[Event], finished: bool, at: float
) -> None:
    """Add the events that follow `version`. Of two writers that race, the key lets one in."""
    rows = []
    for sequence, event in enumerate(added, version + 1):
        detail = dict(vars(event))
        row = {"game_id": game_id, "sequence": sequence, "kind": kind_of(event), "at": at}
        rows.append({**row, "seat": detail.pop("seat"), "detail": json.dumps(detail)})
    try:
        if rows:
            db.execute(_APPEND, rows)
    except IntegrityError:
        raise ConflictError from None
    state = {"version": version + len(rows), "finished": finished, "played_at": at}
    db.execute(_ADVANCE, {"game_id": game_id, **state})


def clear(db: Connection, game_id: str) -> None:
    """The game must have been given a new stamp in this transaction."""
    db.execute(delete(events).filter_by(game_id=game_id))


def read(db: Connection, game_id: str) -> list[Event]:
    rows = db.execute(_READ, {"game_id": game_id})
    return [_EVENTS[kind](seat=seat, **_fields(detail)) for kind, seat, detail in rows]


def _fields(detail: str) -> dict[str, Any]:
    return {key: _frozen(value) for key, value in dict(json.loads(detail)).items()}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if type(value) is list else value
