"""Backing up and restoring, and which copy of each game a restore keeps."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Connection

from rollwise.host.errors import DamagedGameError
from rollwise.host.host import Host
from rollwise.host.play.log import replayed, write_results
from rollwise.host.play.setup import IMPORTED, load_setup
from rollwise.host.play.table import Table
from rollwise.host.records.merging import carried_over, lead_of, padding
from rollwise.host.sharing.visitor import Visitor
from rollwise.host.study.repetition import keep_progress
from rollwise.rules.events import Event
from rollwise.store import added_games, backup, games, log, practice
from rollwise.store.database import explained

MAX_BYTES = 512 * 1024 * 1024  # for a backup that is sent, and so held in memory


@dataclass
class Restored:
    added: int = 0
    known: int = 0
    differing: list[str] = field(default_factory=list)  # played differently here, and kept
    rulesets: list[str] = field(default_factory=list)  # a sentence for each that was not the same


def back_up(host: Host, who: Visitor) -> bytes:
    with _scratch_file() as file:
        back_up_to(host, who, file)
        return file.read_bytes()


def back_up_to(host: Host, who: Visitor, file: Path) -> list[str]:
    """A sentence for each ruleset file that had to be left out."""
    who.check_owner()
    return backup.write(host.database.path, file)


def restore(host: Host, who: Visitor, content: bytes) -> Restored:
    who.check_owner()
    with _scratch_file() as file:
        file.write_bytes(content)
        return restore_from(host, who, file, "That file")


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with explained(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory() as folder:
        yield Path(folder) / "backup"


def restore_from(host: Host, who: Visitor, source: Path, called: str) -> Restored:
    """Adds what is missing here and removes nothing, so doing it twice does no harm."""
    who.check_owner()
    report, database = Restored(), host.database
    with backup.opened(source, called) as copy, copy.reading() as old:
        with database.writing() as db:
            copier = backup.Copier(old, db)
        for game_id in backup.game_ids(old):
            with database.writing() as db:  # a game at a time, so that a server's moves get through
                _merge(old, db, copier, game_id, report)
        report.rulesets = added_games.unpack(copy.path)
    return report


def _merge(
    old: Connection, db: Connection, copier: backup.Copier, game_id: str, report: Restored
) -> None:
    version = games.version_of(db, game_id)
    if version is None:
        copier.copy_game(db, game_id)
        report.added += 1
        return
    there, here = _opened(old, game_id), _opened(db, game_id)
    lead = None if there is None else 1 if here is None else _lead(*there, *here)
    if there is None or lead is None:
        report.differing.append(game_id)
        return
    theirs = there[0].setup.origin, games.last_played(old, game_id)
    ours = here[0].setup.origin if here else None, games.last_played(db, game_id)
    practised = [*practice.puzzles_of(old, game_id), *practice.puzzles_of(db, game_id)]
    if lead > 0 or (lead == 0 and _rank(*theirs) > _rank(*ours)):
        copier.copy_game(db, game_id)
        _rewrite(db, there[0], there[1], here[1] if here else [], version)
        report.added += 1
    else:
        report.known += 1
    if lead == 0:
        keep_progress(db, practised)


def _opened(db: Connection, game_id: str) -> tuple[Table, list[Event]] | None:
    try:
        return replayed(db, game_id)
    except DamagedGameError:
        return None


def _lead(there: Table, theirs: list[Event], here: Table, ours: list[Event]) -> int | None:
    """Seats may change until the first roll, so that the same moves are then other players'."""
    openings = Table.opening(there.setup, theirs), Table.opening(here.setup, ours)
    layouts = {(len(each.position.sheets), each.setup.starter) for each in openings}
    if there.step and here.step and len(layouts) > 1:
        return None
    return lead_of(theirs, ours)


def _rank(origin: str | None, played_at: float) -> tuple[bool, float]:
    """Of two copies with the same play: the original, and else the later."""
    return origin != IMPORTED, played_at


def _rewrite(
    db: Connection, copied: Table, theirs: list[Event], ours: list[Event], old_version: int
) -> None:
    setup = load_setup(db, copied.setup.id)
    kept = carried_over(theirs, ours, len(setup.seats))
    table = Table.replay(setup, kept)
    events = [*padding(table.step, old_version), *kept]
    if events == theirs:
        return
    finished_at, at = games.played_at(db, setup.id), games.last_played(db, setup.id)
    log.clear(db, setup.id)
    log.append(db, setup.id, 0, events, table.position.finished, at)
    if table.position.finished and kept != theirs:  # a hint or a seal changes what it is graded as
        write_results(db, table, finished_at)
