"""Whether a player has seen some dice before, even in a game that is no longer here."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.setup import Setup
from rollwise.rules.names import name_key
from rollwise.rules.seed import seed_hash
from rollwise.store import games, preferences

_SEEN, _MOST_SEEN = "dice-seen", 400  # games that were begun and then removed


class SeenDice(NamedTuple):
    """Those of one game, as one player meets them."""

    game: str
    day: str  # for any but a day's dice, the start of the seed's hash
    player: str  # the name's key

    @classmethod
    def of(cls, setup: Setup) -> "SeenDice":
        day = str(setup.day or _short_hash(setup))
        return cls(setup.rules.key, day, name_key(setup.seats[0].name))


def has_seen(db: Connection, setup: Setup, day: date | None) -> bool:
    """Of a solo game that is about to be laid. A `day`'s dice can be met on another day too."""
    dice = SeenDice.of(setup)
    spellings = {dice._replace(day=each) for each in (dice.day, str(day), _short_hash(setup))}
    was_removed = bool(spellings & removals(db, setup.account).keys())
    return was_removed or games.has_rolled(db, setup.seats[0].player_id, setup.seed.hex())


def _short_hash(setup: Setup) -> str:
    return seed_hash(setup.seed)[:16]


def note_removal(db: Connection, setup: Setup) -> None:
    """Discarding a poor start must not earn another first attempt."""
    if setup.origin != Origin.IMPORTED:
        _add_removals(db, setup.account, {SeenDice.of(setup): setup.created_at})


def copy_removals(old: Connection, db: Connection, theirs: int, account: int) -> None:
    """Nor must moving to another device."""
    if removed := removals(old, theirs):
        _add_removals(db, account, removed)


def move_removals(db: Connection, account: int, name: str, to: str) -> None:
    """Nor must a new name."""
    moved: dict[SeenDice, float] = {}
    for which, began in removals(db, account).items():
        now = which._replace(player=name_key(to)) if which.player == name_key(name) else which
        moved[now] = min(began, moved.get(now, began))
    _keep_removals(db, account, moved)


def _add_removals(db: Connection, account: int, more: dict[SeenDice, float]) -> None:
    removed = removals(db, account)
    removed |= {which: min(began, removed.get(which, began)) for which, began in more.items()}
    _keep_removals(db, account, removed)


def removals(db: Connection, account: int) -> dict[SeenDice, float]:
    """When each attempt that has since been removed was begun."""
    stored = preferences.recall(db, account, _SEEN) or []
    return {SeenDice(each["game"], each["day"], each["player"]): each["began"] for each in stored}


def _keep_removals(db: Connection, account: int, removed: dict[SeenDice, float]) -> None:
    latest = sorted(removed.items(), key=lambda removal: removal[1])[-_MOST_SEEN:]
    stored = [{**which._asdict(), "began": began} for which, began in latest]
    preferences.remember(db, account, _SEEN, stored)
