"""Finds the table that a command means."""

from collections.abc import Sequence

from rollwise.host.host import Host
from rollwise.host.seating import Entrant, last_seating, name_computers
from rollwise.host.view import View
from rollwise.rules.names import name_key
from rollwise.rules.ruleset import Ruleset
from rollwise.store.people import OWNER


def table_for(
    host: Host, rules: Ruleset, players: Sequence[Entrant] = (), *, new: bool = False
) -> View:
    """The latest unfinished game of these rules and players, or else a new one.

    With no `players`, anyone's game will do, and a new one has last time's.
    """
    wanted = _who(name_computers(rules, players)) if players else None
    for game in host.home(more=False).unfinished:
        is_theirs = not game.kind and wanted in (None, _who(game.players))
        if is_theirs and not (new and game.version) and host.table(game.id).setup.rules == rules:
            return host.view(game.id)
    with host.database.reading() as db:
        seating = players or last_seating(db, rules, OWNER)
    return host.start(rules, seating or None)


def _who(players: Sequence[Entrant]) -> list[tuple[str, str | None]]:
    return [(name_key(player.name or ""), player.bot) for player in players]
