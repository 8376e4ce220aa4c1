"""A game here as one column of a match."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.log import opened
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.table import Table
from rollwise.rules.matches.link import MOST_ATTEMPTS
from rollwise.rules.matches.match import Column, Entry, Match, merge
from rollwise.rules.matches.turns import write_turns
from rollwise.rules.rulesets.catalog import is_built_in
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import log, matches, people


def may_challenge(table: Table) -> bool:
    """A link gives the seed away, so a game that can set a Best must be over."""
    setup = table.setup
    is_alone = len(setup.seats) == 1 and setup.seats[0].player_id and not setup.sharing
    is_own = setup.origin == Origin.ROLLED and not setup.seats[0].bot
    is_open = table.position.finished or setup.challenge
    return bool(is_alone and is_own and is_open and is_built_in(setup.rules))


def entry_for(db: Connection, setup: Setup, match: Match, *, is_retry: bool) -> Entry:
    """A try at dice that have been seen gets a column of its own, as friends may have the first."""
    player, games = setup.seats[0].player_id or 0, matches.games_in(db, setup.account, match.id)
    # After a restore or a merger, these friends may know the player by another id than their own.
    known = [row.person for row in games if row.player_id == player]
    person = known[0] if known else setup.entry.person if setup.entry else None
    person = person or people.person_of(db, player)
    entries = [Entry(row.person, row.attempt) for row in games] + [c.entry for c in match.columns]
    last = max((entry.attempt for entry in entries if entry.person == person), default=0)
    return Entry(person, min(last + 1, MOST_ATTEMPTS) if is_retry else 0)


def turns_of(db: Connection, game_id: str, rules: Ruleset) -> bytes:
    return write_turns(rules, log.read(db, game_id))


def column_of(db: Connection, table: Table, entry: Entry, name: str) -> Column:
    position = table.position
    turns, total = turns_of(db, table.setup.id, position.rules), position.sheets[0].total
    return Column(entry, name, 0, bool(position.hinted), turns, total)


def other_games(db: Connection, table: Table, match: Match) -> list[Table]:
    """The account's others in that match: a player's other tries, and others' at this device."""
    ids = (game.id for game in matches.games_in(db, table.setup.account, match.id))
    copies = (opened(db, game_id) for game_id in ids if game_id != table.setup.id)
    return [copy.table for copy in copies if copy and copy.table.setup.entry != table.setup.entry]


def with_games(db: Connection, match: Match, named: Iterable[tuple[Table, str]]) -> Match:
    """With their columns as they stand now, under those names unless they have been sent."""
    columns = []
    for table, name in named:
        assert table.setup.entry
        sent = match.column(table.setup.entry)
        columns.append(column_of(db, table, table.setup.entry, sent.name if sent else name))
    return merge(match, replace(match, columns=tuple(columns))).match
