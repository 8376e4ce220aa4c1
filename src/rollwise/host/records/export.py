"""Games out as text records, and results as CSV."""

import csv
import io
from contextlib import suppress
from dataclasses import replace

from rollwise.host.errors import DamagedGameError, NoSuchGameError, NotAllowedError, StorageError
from rollwise.host.host import Host
from rollwise.host.play.moves import seal_game
from rollwise.host.tables.log import record_of
from rollwise.host.tables.setup import seat_name
from rollwise.host.tables.todays_dice import retries_of
from rollwise.host.tables.visitor import Visitor
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.notation.dates import moment
from rollwise.rules.notation.record import SEPARATOR, Record, write_record
from rollwise.store import games, results


def game_record(host: Host, who: Visitor, id: str) -> Record:
    """A finished game is sealed first, as its record gives the seed away."""
    return _record(host, who, id, {})


def _record(host: Host, who: Visitor, id: str, retries: dict[int, set[str]]) -> Record:
    """`retries` is filled in by account, to serve for further games."""
    position = host.table(who, id).position
    if position.finished and not position.sealed:
        # On a full disk, or if its last score is just taken back, the record has no seed.
        with suppress(StorageError, IllegalMoveError):
            seal_game(host, who, id)
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, account = record_of(db, table), table.setup.account
        if not table.setup.day:
            return replace(record, retry=table.setup.retry or None)
        if account not in retries:
            retries[account] = retries_of(db, account)
        return replace(record, retry=id in retries[account])


def export_game(host: Host, who: Visitor, id: str) -> str:
    return write_record(game_record(host, who, id))


def export_games(host: Host, who: Visitor) -> str:
    """A damaged game is noted in a comment, and does not hold up the rest."""
    with host.database.reading() as db:
        ids = games.all_ids(db, who.account)
    texts, retries = [], dict[int, set[str]]()
    for game_id in ids:
        try:
            texts.append(write_record(_record(host, who, game_id, retries)))
        except (DamagedGameError, NoSuchGameError, NotAllowedError) as error:
            texts.append(f"# {error}\n")
    return f"\n{SEPARATOR}\n\n".join(texts)


def export_results(host: Host, who: Visitor) -> str:
    """With a byte-order mark, without which a spreadsheet misreads names such as Zoë."""
    text = io.StringIO()
    out = csv.writer(text)
    out.writerow(["date", "id", "game", "player", "total", "place", "players", "hints", "origin"])
    with host.database.reading() as db:
        for row in results.everyones(db, who.account):
            when = moment(row.finished_at).strftime("%Y-%m-%d %H:%M")
            whose = _as_text(row.game_id), row.key, _as_text(seat_name(row.name, row.seat))
            out.writerow(
                [when, *whose, row.total, row.place, row.seats, int(row.hinted), row.origin]
            )
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from making it a formula, a number or a date."""
    return cell if cell[0].isalpha() else f"'{cell}"
