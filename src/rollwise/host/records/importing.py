"""Games in from text records."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from sqlalchemy import Connection

from rollwise.host.errors import DamagedGameError, DiskFullError, StorageError
from rollwise.host.host import Host
from rollwise.host.play.log import replayed, write_results
from rollwise.host.play.setup import IMPORTED, Seat, Setup, save_new
from rollwise.host.play.table import Table
from rollwise.host.records.merging import lead_of, padding
from rollwise.host.sharing.visitor import Visitor
from rollwise.rules.events import Aimed, Event, Final, Hinted, Rolled, Sealed
from rollwise.rules.notation.player_lists import find_name
from rollwise.rules.notation.record import Record, wrong_roll
from rollwise.rules.notation.record_reader import RecordError, read_records
from rollwise.rules.seed import new_seed, seed_hash
from rollwise.rules.shared_dice import todays_dice
from rollwise.rules.words import counted
from rollwise.store import OWNER, games, log, people

_GAMES_A_COMMIT = 20
_MOST_REFUSALS = 100
_NAMELESS = re.compile(r"Former player \d+")  # how a record writes a deleted player's seat


@dataclass
class Imported:
    added: list[str] = field(default_factory=list)
    known: int = 0
    refused: list[str] = field(default_factory=list)

    def take(self, more: "Imported") -> None:
        self.added += more.added
        self.known += more.known
        self.refused += more.refused


def import_games(
    host: Host, who: Visitor, content: bytes, *, report: Imported | None = None
) -> Imported:
    """A game that is refused leaves nothing behind, and does not stop the others.

    However the import ends, `report` holds just what was saved.
    """
    who.check_owner()
    report, reading = report or Imported(), read_records(content)
    try:
        while batch := list(islice(reading, _GAMES_A_COMMIT)):
            _import_batch(host, batch, report)
            if len(report.refused) >= _MOST_REFUSALS:
                report.refused.append(
                    "With so many refused, the rest of the file was not read. "
                    f"The import stopped after adding {counted(len(report.added), 'game')}."
                )
                break
    except StorageError as error:
        kind = DiskFullError if isinstance(error, DiskFullError) else StorageError
        raise kind(
            f"{error} The import stopped after adding {counted(len(report.added), 'game')}. "
            "Import the file again to add the rest."
        ) from error
    with host.database.reading() as db:
        host.grader.notice_imports(db)
    return report


def _import_batch(host: Host, batch: list[Record | RecordError], report: Imported) -> None:
    pending, versions = Imported(), None
    try:
        with host.database.writing() as db:
            for record in batch:
                if isinstance(record, RecordError):
                    pending.refused.append(str(record))
                else:
                    _import(db, record, pending, host.scheduler.now())
            versions = games.versions_and_stamps(db, pending.added)
    except KeyboardInterrupt:
        # It may have come just after the commit, which only the database can tell.
        with host.database.reading() as db:
            if games.versions_and_stamps(db, pending.added) == versions:
                report.take(pending)
        raise
    report.take(pending)


def _import(db: Connection, record: Record, report: Imported, now: float) -> None:
    """A game with no id takes its content for one."""
    game_id = record.id or record.content
    if not re.fullmatch(r"[0-9a-z-]{1,32}", game_id):
        game_id = hashlib.sha256(ascii(game_id).encode()).hexdigest()[:32]
    if (version := games.version_of(db, game_id)) is not None:
        try:
            here, events = replayed(db, game_id)
        except DamagedGameError as error:
            report.refused.append(str(error))
            return
        lead = lead_of(record.events, events)
        if lead is not None and lead <= 0:
            report.known += 1
            return
        if lead is None or here.setup.origin != IMPORTED:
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
    _store(db, record, game_id, now, version)
    report.added.append(game_id)


def _proven_seed(record: Record) -> bytes | None:
    """One that is no secret, being spent or the day's, and that bears the dice out."""
    seeds = [record.seed] if record.finished and record.seed and len(record.seed) == 32 else []
    kind, _, day = (record.challenge or "").partition(" ")
    if kind == "today":
        with suppress(ValueError):
            seeds.append(todays_dice(record.rules, date.fromisoformat(day)).seed)
    fitting = (seed for seed in seeds if record.hash in (None, seed_hash(seed)))
    return next((seed for seed in fitting if not wrong_roll(record, seed)), None)


def _seats(db: Connection, record: Record) -> Iterator[Seat]:
    for name, bot in zip(record.players, record.bots, strict=True):
        if bot or _NAMELESS.fullmatch(name):
            yield Seat(name, None, bot, nameless=bool(_NAMELESS.fullmatch(name)))
        else:
            yield Seat(name, people.player_known_as(db, _as_known(db, name, record), OWNER))


def _as_known(db: Connection, name: str, record: Record) -> str:
    """O’Neil is the O'Neil who is here, unless the record seats them both."""
    is_plain = name.replace(" ", "").isalnum()  # so it has one spelling only
    if is_plain or people.find_player(db, name, OWNER) is not None:
        return name
    known = people.player_names(db, OWNER)
    place = find_name(name, known)
    if place is None or find_name(known[place], record.players) != record.players.index(name):
        return name
    return known[place]


def _store(db: Connection, record: Record, game_id: str, now: float, replaced: int | None) -> None:
    proven = _proven_seed(record)
    checkable, seed = proven is not None, proven or new_seed()
    seats = tuple(_seats(db, record))
    at = now if record.date is None else record.date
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
    hinted = set(record.hinted)
    for event in record.events:
        events.append(event)
        if isinstance(event, Rolled | Final) and event.seat in hinted:
            hinted.remove(event.seat)
            events.append(Hinted(event.seat))
    # After the first roll, as a target that is set before it drops the earlier ones.
    events[1:1] = [Aimed(0, target, own=target == record.own_target) for target in record.chased]
    events += [Sealed()] * record.finished
    table = Table.replay(setup, events)
    filler = [] if replaced is None else padding(table.step, replaced)
    save_new(db, setup)
    log.append(db, game_id, 0, [*filler, *events], record.finished, at)
    write_results(db, table, at)
