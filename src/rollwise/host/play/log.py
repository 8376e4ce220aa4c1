"""Puts an event in the log, and keeps the index of results in step with it."""

import time

from sqlalchemy import Connection

from rollwise.host.play.table import Table, record_of
from rollwise.rules.events import Corrected, Event, Sealed
from rollwise.store import games, log, practice, results


def write_event(db: Connection, table: Table, event: Event) -> Table:
    following, now = table.after(event), time.time()
    was_over, is_over = table.position.finished, following.position.finished
    log.append(db, table.setup.id, table.version, [event], is_over, now)
    if was_over != is_over or (is_over and isinstance(event, Corrected)):
        finished_at = games.played_at(db, table.setup.id)
        results.remove(db, table.setup.id)
        if is_over:
            finish(db, following, finished_at)
    elif isinstance(event, Sealed):  # its last score could make no puzzle until now
        practice.grade_again(db, table.setup.id)
    return following


def finish(db: Connection, table: Table, at: float) -> None:
    record = record_of(db, table.setup)
    results.add(db, table.setup, table.position, record.events, at)
    games.set_content(db, table.setup.id, record.content)
