"""Challenging a friend, and sending a match on."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.host.errors import NotAllowedError
from rollwise.host.host import Host
from rollwise.host.matches.players import player_named, read_match_name, seat_of, usual_player
from rollwise.host.play.match_games import lay_in_match
from rollwise.host.tables.columns import (
    column_of,
    entry_for,
    may_challenge,
    other_games,
    with_games,
)
from rollwise.host.tables.log import write_event
from rollwise.host.tables.table import Table
from rollwise.host.tables.todays_dice import attempts_of, retries_of, streak_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.placings import no_room_for
from rollwise.host.views.status import challenge_in_words
from rollwise.language.messages import plural, say
from rollwise.rules.challenges import TodaysDice
from rollwise.rules.errors import UnreadableError
from rollwise.rules.events import Sealed
from rollwise.rules.matches.link import MOST_RENAMINGS, write_link
from rollwise.rules.matches.match import MAX_COLUMNS, Column, Match, merge
from rollwise.rules.rulesets.catalog import is_built_in, named
from rollwise.rules.seed import new_seed
from rollwise.store import matches, people


@dataclass(frozen=True)
class NameWanted:
    """Nothing was done. Ask again with a name."""

    suggestion: str


@dataclass(frozen=True)
class Sending:
    id: str  # of the sender's game
    name: str
    message: str  # to go before the link. It gives no die away
    path: str  # what follows the link's #
    address: str | None  # of this server, if friends can reach it
    hints: bool | None  # whether they are allowed, if the sender may still choose
    left_out: str | None


def new_match(host: Host, who: Visitor, game: str, name: str | None = None) -> Sending | NameWanted:
    """On fresh dice, with a game for the sender."""
    if not is_built_in(rules := named(game)):
        raise UnreadableError(say("A link cannot carry a game that you added."))
    with host.database.writing() as db:
        if name is None:
            player = usual_player(db, rules, who.account)
            if not people.match_names(db, who.account).get(player):
                return NameWanted("" if people.stocks(db, who.account).get(player) else player)
        else:
            player = player_named(db, read_match_name(name), who.account)
        seat = seat_of(db, rules, player, who.account)
        table = lay_in_match(host, db, who, Match(rules, new_seed()), seat).table
        return _sent(host, db, table, name, None)


def send_match(
    host: Host, who: Visitor, id: str, name: str | None = None, hints: bool | None = None
) -> Sending | NameWanted:
    """A link with every column that is known here. The scores in it can no longer be taken back."""
    with host.database.writing() as db:
        table = host.load(db, who, id)
        who.check_creator(table.setup)
        if not may_challenge(table):
            raise NotAllowedError(
                say("A friend can be challenged to the dice of a solo game, once it is finished.")
            )
        sending = _sent(host, db, table, name, hints)
    host.show_again(id)
    return sending


def _sent(
    host: Host, db: Connection, table: Table, name: str | None, hints: bool | None
) -> Sending | NameWanted:
    setup, seat, now = table.setup, table.setup.seats[0], host.scheduler.now()
    if name is not None:
        people.set_match_name(db, seat.player_id or 0, read_match_name(name))
    names = people.match_names(db, setup.account)
    if not (name := names.get(seat.name)):
        return NameWanted("" if seat.stock else seat.name)
    match = Match(setup.rules, setup.seed, setup.day, hints=bool(setup.day))
    match = merge(matches.find(db, setup.account, match.id) or match, match).match
    column = _own_column(db, table, match, name)
    is_first_link = not match.columns or hints is not None
    match = merge(match, replace(match, columns=(column,))).match
    others = ((each, names.get(each.setup.seats[0].name)) for each in other_games(db, table, match))
    match = with_games(db, match, ((each, called) for each, called in others if called))
    may_choose = is_first_link and not match.day and len(match.columns) == 1
    if may_choose and hints is not None:
        match = replace(match, hints=hints)
    if table.position.finished and not table.position.sealed:
        write_event(db, table, Sealed(), now)
    matches.keep(db, setup.account, match, matches.State.JOINED, now)
    matches.enter(db, setup.id, match.id, column.entry)
    # Two friends may each have taken the last place, and anyone can play the day's dice.
    columns = sorted(
        match.columns, key=lambda each: (each.entry != column.entry, each.entry.attempt)
    )
    match, spare = replace(match, columns=tuple(columns[:MAX_COLUMNS])), columns[MAX_COLUMNS:]
    message = _daily_message(db, table, match) if match.day else _message(match)
    path, choice = write_link(match), match.hints if may_choose else None
    return Sending(setup.id, name, message, path, host.address(), choice, no_room_for(spare))


def _own_column(db: Connection, table: Table, match: Match, name: str) -> Column:
    setup = table.setup
    entry = setup.entry or entry_for(
        db, setup, match, is_retry=setup.id in retries_of(db, setup.account)
    )
    column, sent = column_of(db, table, entry, name), match.column(entry)
    if sent is None:
        return column
    if not sent.agrees_with(column.turns):  # another copy of this game went differently
        return replace(column, entry=entry_for(db, setup, match, is_retry=True))
    return replace(column, renamings=min(sent.renamings + (sent.name != name), MOST_RENAMINGS))


def _message(match: Match) -> str:
    own, *others = match.columns
    slots = {"name": own.name, "game": match.rules.title, "total": own.total, "round": own.rounds}
    if match.is_finished(own):
        if any(column.rounds for column in others):
            return say("{name} scored {total} in our match of {game}.", **slots)
        return say("{name} scored {total} at {game}. Can you beat it with the same dice?", **slots)
    if match.is_rematch and not own.rounds:
        return say("{name} wants a rematch at {game}.", **slots)
    if own.rounds:
        return say("{name} has played round {round} of a match of {game}.", **slots)
    return say("{name} challenges you to {game}, with the same dice for everyone.", **slots)


def _daily_message(db: Connection, table: Table, match: Match) -> str:
    assert match.day
    own, setup = match.columns[0], table.setup
    attempts = [one for one in attempts_of(db, setup.account) if one.player == setup.seats[0].name]
    streak = streak_of([one for one in attempts if one.counts], match.day) if setup.day else 0
    labels = [
        say("Rollwise {game}", game=match.rules.title),
        challenge_in_words(TodaysDice(match.day)),
        own.entry.attempt and say("retry"),
        # Translators: a label on a result that is shared.
        own.hinted and say("with hints"),
        match.is_finished(own) and plural("{count} point", "{count} points", own.total),
        streak and plural("{count}-day streak", "{count}-day streak", streak),
    ]
    result = " · ".join(label for label in labels if isinstance(label, str))
    return "\n".join([result, say("Can you beat {name} with the same dice?", name=own.name)])
