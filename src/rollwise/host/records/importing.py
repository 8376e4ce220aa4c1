"""Games in and out as text records, and results out as CSV."""

import csv
import hashlib
import io
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchGameError, NotAllowedError
from rollwise.host.host import Host
from rollwise.host.play.table import DamagedGameError, Table, record_of
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.host.play.log import finish
from rollwise.rules.entries import standing
from rollwise.rules.events import Aimed, Event, Final, Hinted, Rolled, Sealed
from rollwise.rules.record import SEPARATOR, Record, continues, write_record, wrong_roll
from rollwise.rules.record_reader import RecordError, read_records
from rollwise.rules.seed import new_seed, seed_hash
from rollwise.store import games, log, people, results
from rollwise.store.games import IMPORTED, Seat, Setup

_GAMES_A_COMMIT = 20
_MOST_REFUSALS = 100


@dataclass
class Imported:
    added: list[str] = field(default_factory=list)
    known: int = 0
    refused: list[str] = field(default_factory=list)


def sealed_record(host: Host, game_id: str, who: Visitor = LOCAL) -> Record:
    """A finished game is sealed first, as its record gives the seed away."""
    while True:
        with host.database.reading() as db:
            table = host.load(db, game_id, who)
            if table.position.sealed or not table.position.finished:
                return record_of(db, table.setup)
        host.seal(game_id, who)


def export_all(host: Host, who: Visitor = LOCAL) -> Iterator[str]:
    """A damaged game is noted in a comment, and does not hold up the rest."""
    with host.database.reading() as db:
        ids = games.all_ids(db, who.account)
    for place, game_id in enumerate(ids):
        try:
            text = write_record(sealed_record(host, game_id, who))
        except (DamagedGameError, NoSuchGameError, NotAllowedError) as error:
            text = f"# {error}\n"
        yield f"\n{SEPARATOR}\n\n{text}" if place else text


def export_results(host: Host, who: Visitor = LOCAL) -> str:
    """With a byte-order mark, without which a spreadsheet misreads names such as Zoë."""
    text = io.StringIO()
    out = csv.writer(text)
    out.writerow(["date", "id", "game", "player", "total", "place", "players", "hints", "origin"])
    with host.database.reading() as db:
        for row in results.everyones(db, who.account):
            date = datetime.fromtimestamp(row.finished_at, UTC).strftime("%Y-%m-%d %H:%M")
            whose = _as_text(row.game_id), row.key, _as_text(row.name)
            out.writerow(
                [date, *whose, row.total, row.place, row.seats, int(row.hinted), row.origin]
            )
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from making it a formula, a number or a date."""
    return cell if cell[0].isalpha() else f"'{cell}"


def import_records(host: Host, content: bytes) -> Imported:
    """A game that is refused leaves nothing behind, and does not stop the others."""
    report, reading = Imported(), read_records(content)
    while batch := list(islice(reading, _GAMES_A_COMMIT)):
        with host.database.writing() as db:
            for record in batch:
                if isinstance(record, RecordError):
                    report.refused.append(str(record))
                else:
                    _import(db, record, report)
        if len(report.refused) >= _MOST_REFUSALS:
            report.refused.append("With so many refused, the rest of the file was not read.")
            break
    return report


def _import(db: Connection, record: Record, report: Imported) -> None:
    """A game with no id takes its content for one."""
    game_id = record.id or record.content
    if not re.fullmatch(r"[0-9a-z-]{1,32}", game_id):
        game_id = hashlib.sha256(ascii(game_id).encode()).hexdigest()[:32]
    if games.version_of(db, game_id) is not None:
        here = standing(log.since(db, game_id, 0))
        if continues(here, record.events):
            report.known += 1
            return
        if not (continues(record.events, here) and games.setup_of(db, game_id).origin == IMPORTED):
            report.refused.append(
                f"Game {game_id} is here with other moves. To add this one too, remove its id."
            )
            return
        games.remove(db, game_id)  # it has been played further since it was imported
    elif games.version_of(db, record.content) is not None or (
        not record.id and games.has_content(db, record.content)
    ):
        report.known += 1
        return
    _store(db, record, game_id)
    report.added.append(game_id)


def _store(db: Connection, record: Record, game_id: str) -> None:
    # A seed is kept only if it is spent and bears the dice out. Any other game gets a new one.
    seed = record.seed if record.finished and record.seed and len(record.seed) == 32 else None
    checkable = bool(
        seed and record.hash in (None, seed_hash(seed)) and not wrong_roll(record, seed)
    )
    seats = tuple(
        Seat(
            name,
            None if bot else people.player_known_as(db, name, people.OWNER),
            bot,
        )
        for name, bot in zip(record.players, record.bots, strict=True)
    )
    at = record.date or time.time()
    seed = seed if seed and checkable else new_seed()
    setup = Setup(
        game_id,
        record.rules,
        seats,
        record.starter,
        seed,
        game_id,
        None,
        at,
        IMPORTED,
        record.challenge if checkable else record.challenge and "known",
        checkable,
    )
    events: list[Event] = []
    table, hinted = Table.opening(setup), set(record.hinted)
    for event in record.events:
        events.append(event)
        if isinstance(event, Rolled | Final) and event.seat in hinted:
            hinted.remove(event.seat)
            events.append(Hinted(event.seat))
    # After the first roll, as a target that is set before it drops the earlier ones.
    events[1:1] = [Aimed(0, target, own=target == record.own_target) for target in record.chased]
    events += [Sealed()] * record.finished
    for event in events:
        table = table.after(event)
    games.add(db, setup)
    log.append(db, game_id, 0, events, record.finished, at)
    if record.finished:
        finish(db, table, at)
