"""Which of an account's players takes part in a match, and what friends call them."""

from sqlalchemy import Connection

from rollwise.host.tables.seating import Entrant, check_name, last_seating, seat_all
from rollwise.host.tables.setup import Seat
from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.matches.link import MAX_NAME_BYTES
from rollwise.rules.matches.match import Match
from rollwise.rules.names import name_key
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import matches, people


def read_match_name(text: str) -> str:
    if len((name := check_name(text)).encode()) > MAX_NAME_BYTES:
        raise UnreadableError(say("That name is too long for a link. Give a shorter one."))
    return name


def usual_player(db: Connection, rules: Ruleset, account: int) -> str:
    """Whoever last played a match, or else that game."""
    if last := matches.last_player(db, account):
        return people.name_of(db, last)
    seated = (seat.name for seat in last_seating(db, rules, account) if not seat.bot)
    return next(seated, None) or people.first_player(db, account)


def own_game(db: Connection, account: int, match: Match) -> str | None:
    """One that is under way, or else a first try, and the usual player's before another's."""
    usual, own = matches.last_player(db, account), matches.games_in(db, account, match.id)
    game = min(own, key=lambda g: (g.finished, g.player_id != usual, g.attempt), default=None)
    return game.id if game else None


def player_named(db: Connection, name: str, account: int) -> str:
    """Someone who has played as You keeps their games, and is only called by that name."""
    players = people.match_names(db, account)
    for player, called in players.items():
        if name_key(name) in (name_key(player), name_key(called or "")):
            return player
    stocks = people.stocks(db, account)
    first = next(iter(stocks))
    return first if stocks[first] and not players.get(first) else name


def seat_of(db: Connection, rules: Ruleset, player: str, account: int) -> Seat:
    return seat_all(db, rules, [Entrant(player)], account)[0]
