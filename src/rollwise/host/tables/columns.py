"""A game here as one column of a match."""

from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.errors import LimitError
from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.table import Table
from rollwise.language.messages import say
from rollwise.rules.matches.link import MOST_ATTEMPTS
from rollwise.rules.matches.match import MAX_COLUMNS, Column, Entry, Match
from rollwise.rules.matches.turns import write_turns
from rollwise.rules.rulesets.catalog import is_built_in
from rollwise.store import log, matches, people


def may_challenge(table: Table) -> bool:
    """A link gives the seed away, so a game that can set a Best must be over."""
    setup = table.setup
    is_alone = len(setup.seats) == 1 and setup.seats[0].player_id and not setup.sharing
    is_own = setup.origin == Origin.ROLLED and not setup.seats[0].bot
    is_open = table.position.finished or setup.match or setup.day
    return bool(is_alone and is_own and is_open and is_built_in(setup.rules))


def entry_for(db: Connection, setup: Setup, match: Match, *, is_retry: bool) -> Entry:
    """A try at dice that have been seen gets a column of its own, as friends may have the first."""
    person = people.person_of(db, setup.seats[0].player_id or 0)
    here = (Entry(row.person, row.attempt) for row in matches.games_in(db, setup.account, match.id))
    entries = *here, *(column.entry for column in match.columns)
    last = max((entry.attempt for entry in entries if entry.person == person), default=0)
    return Entry(person, min(last + 1, MOST_ATTEMPTS) if is_retry else 0)


def check_room(match: Match, entry: Entry) -> None:
    if not match.has_room_for(entry):
        raise LimitError(say("This match is full: it has {limit} players.", limit=MAX_COLUMNS))


def turns_of(db: Connection, table: Table) -> bytes:
    return write_turns(table.setup.rules, log.read(db, table.setup.id))


def column_of(db: Connection, table: Table, entry: Entry, name: str) -> Column:
    position = table.position
    turns, total = turns_of(db, table), position.sheets[0].total
    return Column(entry, name, 0, bool(position.hinted), turns, total)


def first_in(match: Match, entry: Entry) -> Match:
    """With that column before the others, as a link has its sender's."""
    return replace(match, columns=tuple(sorted(match.columns, key=lambda c: c.entry != entry)))
