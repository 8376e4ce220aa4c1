"""What the home page shows: games to start, and games to resume."""

from dataclasses import dataclass

from sqlalchemy import Connection

from rollwise.host.views.help import showpiece, tagline
from rollwise.host.play.house_rules import Switch, as_played, switches_of
from rollwise.host.play.seating import Entrant, last_seating
from rollwise.host.play.table import DamagedGameError, Table, Tables
from rollwise.host.views.view import RulesView, rules_view
from rollwise.host.sharing.visitor import Visitor
from rollwise.rules.catalog import FEATURED, added_games, built_in_games, is_offered, named
from rollwise.rules.ruleset import Ruleset
from rollwise.store import games, people, results

_MOST_LISTED = 50


@dataclass(frozen=True)
class Offer:
    rules: RulesView
    tagline: str
    showpiece: list[int]  # the best-paying example roll, as the game's picture
    players: list[Entrant]  # as last time
    best: int | None
    switches: list[Switch]


@dataclass(frozen=True)
class Unfinished:
    id: str
    version: int
    game: str
    name: str
    round: int
    rounds: int
    players: list[Entrant]
    totals: list[int]
    played_at: float
    kind: str | None  # such as "real dice"
    shared: bool
    creator: bool


@dataclass(frozen=True)
class Home:
    games: list[Offer]
    more: list[Offer]
    unloadable: list[str]  # what is wrong with any added game that does not load
    unfinished: list[Unfinished]
    older: int  # unfinished games beyond those listed
    names: list[str]
    damaged: dict[str, str]  # why each game that does not open fails to, by id
    owner: bool


def home_page(db: Connection, tables: Tables, who: Visitor, more: bool) -> Home:
    """Without `more`, the other games are not loaded, which would hold up the first page."""
    names = people.player_names(db, who.account)
    stored = games.unfinished(db, who.account)
    unfinished, damaged = [], {}
    for game_id, played_at in stored[:_MOST_LISTED]:
        try:
            unfinished.append(_unfinished(tables.load(db, game_id), played_at, who))
        except DamagedGameError as error:  # one bad game must not lock anyone out of the rest
            damaged[game_id] = str(error)
    added, problems = added_games() if more else ([], [])
    offered = [*built_in_games(), *added] if more else map(named, FEATURED)
    offers = [_offer(db, as_played(db, rules, who.account), who.account) for rules in offered]
    featured, others = offers[: len(FEATURED)], offers[len(FEATURED) :]
    return Home(
        featured,
        others,
        problems * who.is_owner,
        unfinished,
        len(stored[_MOST_LISTED:]),
        names,
        damaged,
        who.is_owner,
    )


def _offer(db: Connection, rules: Ruleset, account: int) -> Offer:
    players = last_seating(db, rules, account) or [Entrant(people.first_player(db, account))]
    solo = len(players) == 1 and not players[0].bot
    best = (
        results.best(db, people.find_player(db, str(players[0].name), account), rules)
        if solo
        else None
    )
    return Offer(
        rules_view(rules), tagline(rules), showpiece(rules), players, best, switches_of(rules)
    )


def _unfinished(table: Table, played_at: float, who: Visitor) -> Unfinished:
    setup = table.setup
    return Unfinished(
        id=setup.id,
        version=table.version,
        game=rules_view(setup.rules).handle if is_offered(setup.rules) else "",
        name=setup.rules.title,
        round=table.position.round,
        rounds=len(setup.rules.categories),
        players=[Entrant(seat.name, seat.bot) for seat in setup.seats],
        totals=[sheet.total for sheet in table.position.sheets],
        played_at=played_at,
        kind="real dice" if setup.origin == games.REAL else setup.sharing and "with friends",
        shared=bool(setup.sharing),
        creator=who.account == setup.account,
    )
