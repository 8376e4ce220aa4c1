"""Seating a latecomer and putting a name right, from a typed line."""

import re

from rollwise.host import operations as ops
from rollwise.host.host import Host
from rollwise.host.tables.seating import Entrant
from rollwise.host.tables.visitor import LOCAL
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.names import name_key


def usage() -> list[str]:
    return [
        # Translators: {command} is what to type, which is English in every language.
        say("{command}: seat a latecomer.", command="join Cy"),
        say("{command}: put a name right.", command="rename Bo to Bob"),
    ]


def is_for_players(line: str) -> bool:
    return bool(re.match(r"\s*(join|rename)(\s|$)", line, re.IGNORECASE))


def change_players(host: Host, view: View, line: str) -> View:
    verb, _, rest = " ".join(line.split()).partition(" ")
    if verb.lower() == "join" and rest:
        return ops.seat_latecomer(host, LOCAL, view.id, Entrant(rest))
    seats = {name_key(player.name): seat for seat, player in enumerate(view.players)}
    for to in re.finditer(" to ", rest, re.IGNORECASE):  # which a name may hold too
        seat = seats.get(name_key(rest[: to.start()]))
        if verb.lower() == "rename" and seat is not None:
            return ops.rename_seat(host, LOCAL, view.id, seat, rest[to.end() :])
    rename = f"rename {view.players[0].name} to"
    raise UnreadableError(
        # Translators: {join} and {rename} are English words to type. Translate NAME.
        say('Expected "{join} NAME" or "{rename} NAME".', join="join", rename=rename)
    )
