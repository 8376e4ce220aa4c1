"""Backing up and restoring, and which copy of each game a restore keeps."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Connection

from rollwise.host.host import Host
from rollwise.host.records.merging import carried_over, lead_of, padding
from rollwise.host.records.players import show_new_names
from rollwise.host.records.who_is_who import agree_on_players
from rollwise.host.tables.copies import count_once, is_same_game
from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.log import Copy, opened, write_results
from rollwise.host.tables.repetition import keep_progress
from rollwise.host.tables.seating import follow_name
from rollwise.host.tables.seen_dice import copy_removals
from rollwise.host.tables.setup import Setup, load_setup, new_id
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.rules.events import Event
from rollwise.rules.names import name_key
from rollwise.store import added_games, backup, games, log, matches, people, practice
from rollwise.store.database import explained

MAX_BYTES = 512 * 1024 * 1024  # for a backup that is sent, and so held in memory


@dataclass
class Restored:
    added: int = 0
    known: int = 0
    differing: list[str] = field(default_factory=list)  # games that went differently here
    copies: list[str] = field(default_factory=list)  # the backup's copy of each, now here too
    damaged: list[str] = field(default_factory=list)  # in the backup, so the one here stands
    renamed: list[str] = field(default_factory=list)  # a sentence for each player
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
        return restore_from(host, who, file)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with explained(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory() as folder:
        yield Path(folder) / "backup"


def restore_from(host: Host, who: Visitor, source: Path, called: str | None = None) -> Restored:
    """Adds what is missing here and removes nothing, so doing it twice does no harm."""
    who.check_owner()
    report, database = Restored(), host.database
    with backup.opened(source, called) as copy:
        with copy.writing() as old:
            with database.writing() as db:
                copier = backup.Copier(old, db)
                report.renamed = agree_on_players(db, old, copier.account)
                copier.copy_preferences(db)
                copier.copy_lessons(db)
                copier.copy_matches(db)
                for account in {player.account_id for player in people.everyone(old)}:
                    copy_removals(old, db, account, copier.account(account))
            for game_id in backup.game_ids(old):
                with (
                    database.writing() as db
                ):  # one at a time, so that a server's moves get through
                    _merge(old, db, copier, game_id, report)
                    count_once(db, games.first_id(old, game_id))
        report.rulesets = added_games.unpack(copy.path)
    show_new_names(host, who)
    with database.reading() as db:
        host.grader.look(db)
    return report


def _merge(
    old: Connection, db: Connection, copier: backup.Copier, game_id: str, report: Restored
) -> None:
    ids = [each.id for each in games.copies(db, games.first_id(old, game_id))]
    is_free = games.version_of(db, game_id) is None
    if is_free and not ids:
        copier.copy_game(db, game_id, game_id)
        report.added += 1
        return
    if (there := opened(old, game_id)) is None:
        report.damaged.append(game_id)
        return
    found = {each: opened(db, each) for each in {*ids, *[game_id] * (not is_free)}}
    same = [
        here
        for here in filter(None, found.values())
        if is_same_game(old, there.table.setup, db, here.table.setup)
    ]
    leads = [(lead, here) for here in same if (lead := _lead(there, here)) is not None]
    if leads:
        lead, here = min(leads, key=lambda each: (abs(each[0]), each[1].table.setup.id))
        copier.ids[game_id] = here.table.setup.id
        is_news = _catch_up(old, db, copier, there, here, lead)
        report.added += is_news
        report.known += not is_news
        return
    if not is_free and found[game_id] is None:  # the one here is damaged
        version = games.version_of(db, game_id) or 0
        copier.copy_game(db, game_id, game_id)
        _rewrite(db, game_id, there.events, [], version)
    else:
        copier.ids[game_id] = game_id if is_free else new_id()
        copier.copy_game(db, game_id, copier.ids[game_id])
        if same:
            report.differing.append(min(here.table.setup.id for here in same))
            report.copies.append(copier.ids[game_id])
    report.added += 1


def _catch_up(
    old: Connection, db: Connection, copier: backup.Copier, there: Copy, here: Copy, lead: int
) -> bool:
    """Whether the backup's copy takes the place of the one here. A later name stands either way."""
    theirs, ours = there.table.setup, here.table.setup
    practised = [*practice.puzzles_of(old, theirs.id), *practice.puzzles_of(db, ours.id)]
    is_news = lead > 0 or (lead == 0 and _rank(old, theirs) > _rank(db, ours))
    if is_news:
        copier.copy_game(db, theirs.id, ours.id, _renamed_later(ours, theirs))
        _rewrite(db, ours.id, there.events, here.events, here.table.version)
    else:
        for number in _renamed_later(theirs, ours):
            copier.copy_name(db, theirs.id, ours.id, number)
    entered = ours if ours.match else theirs  # a friend may have been challenged from either copy
    if entered.match and entered.entry and (is_news or entered is theirs):
        matches.enter(db, ours.id, entered.match.id, entered.entry)
    for seat, other in zip(ours.seats, theirs.seats, strict=False):
        if seat.player_id and other.named_at > seat.named_at:
            _forget_if_unseated(db, seat.player_id, other.name)
    if lead == 0:
        keep_progress(db, ours.id, practised)
    return is_news


def _renamed_later(one: Setup, other: Setup) -> list[int]:
    """The seats whose names in the one are to stand in the other, if they can."""
    pairs = enumerate(zip(one.seats, other.seats, strict=False))
    later = [number for number, (seat, its) in pairs if seat.named_at > its.named_at]
    names = [(one if at in later else other).seats[at].name for at in range(len(other.seats))]
    # A lobby changes its seats' order, and two seats may have been given one name.
    return [] if one.sharing or len(set(map(name_key, names))) < len(names) else later


def _forget_if_unseated(db: Connection, player: int, heir: str) -> None:
    """As where the seat was renamed: a name that had no other game is forgotten."""
    if not people.games_played(db, player):
        facts = people.facts_of(db, player)
        people.dissolve(db, player, people.find_player(db, heir, facts.account_id))
        follow_name(db, facts.account_id, facts.name, heir)


def _lead(there: Copy, here: Copy) -> int | None:
    """Seats may change until the first roll, so that the same moves are then other players'."""
    openings = (Table.opening(each.table.setup, each.events) for each in (there, here))
    layouts = {(len(each.position.sheets), each.setup.starter) for each in openings}
    if there.table.step and here.table.step and len(layouts) > 1:
        return None
    late = (each.table.setup.seats[min(layouts)[0] :] for each in (there, here))
    for one, other in zip(*late, strict=False):
        if one.name != other.name and not (one.named_at or other.named_at):
            return None  # each has seated a latecomer of its own
    return lead_of(there.events, here.events)


def _rank(db: Connection, setup: Setup) -> tuple[bool, float]:
    """Of two copies with the same play: the original, and else the later."""
    return setup.origin != Origin.IMPORTED, games.last_played(db, setup.id)


def _rewrite(
    db: Connection, game_id: str, theirs: list[Event], ours: list[Event], old_version: int
) -> None:
    setup = load_setup(db, game_id)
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
