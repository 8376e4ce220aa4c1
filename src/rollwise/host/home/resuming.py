"""Finds the game that a command line means."""

import re
from collections.abc import Sequence

from rollwise.host.home.home import home
from rollwise.host.host import Host
from rollwise.host.play.moves import view_game
from rollwise.host.play.new_game import start
from rollwise.host.tables.seating import (
    Entrant,
    as_known,
    last_seating,
    name_entrants,
    same_players,
)
from rollwise.host.tables.setup import is_rollwises
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.rules.rulesets.catalog import load_rules
from rollwise.store import games


def find_table(
    host: Host, who: Visitor, game: str, players: Sequence[Entrant] = (), *, new: bool = False
) -> View:
    """For the terminal: the game with that id, or else the latest unfinished game of those rules
    and players, or else a new one. The rules may be a file's.

    With no `players`, anyone's game will do, and a new one has last time's.
    """
    with host.database.reading() as db:
        is_id = re.fullmatch(r"[0-9a-z-]{1,32}", game) and games.version_of(db, game) is not None
    if is_id or is_rollwises(game):
        return view_game(host, who, game)
    rules = load_rules(game)
    with host.database.reading() as db:
        players = as_known(db, players, who.account)
    wanted = name_entrants(rules, players) if players else None
    for each in home(host, who).unfinished:
        is_theirs = not each.kind and (
            wanted is None or same_players(wanted, [one.entrant for one in each.players])
        )
        may_resume = is_theirs and not (new and each.version)
        if may_resume and host.table(who, each.id).setup.rules == rules:
            return view_game(host, who, each.id)
    with host.database.reading() as db:
        seating = players or last_seating(db, rules, who.account)
    return start(host, who, rules, seating or None)
