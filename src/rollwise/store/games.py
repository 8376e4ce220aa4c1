"""How each game was set up: its rules, seats and seed."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from rollwise.rules.ruleset import Ruleset
from rollwise.rules.ruleset_file import ruleset_from
from rollwise.rules.seed import DICE_FORMAT
from rollwise.store.people import OWNER
from rollwise.store.schema import games, players, results, rulesets, seats

ROLLED, IMPORTED = "rolled", "imported"


@dataclass(frozen=True)
class Seat:
    name: str
    player_id: int | None
    bot: str | None = None  # a computer's level

    @property
    def who(self) -> int | str:
        """The same from game to game. A computer is known by its name."""
        return self.player_id or self.name


@dataclass(frozen=True)
class Setup:
    id: str
    rules: Ruleset
    seats: tuple[Seat, ...]
    starter: int
    seed: bytes
    series_id: str
    rematch_of: str | None
    created_at: float
    origin: str = ROLLED
    challenge: str | None = None
    checkable: bool = True  # whether the seed accounts for every die


_VERSION = select(games.c.version, games.c.seed).where(games.c.id == bindparam("game_id"))
_REMATCH = select(games.c.id).where(games.c.rematch_of == bindparam("game_id"))


def add(db: Connection, setup: Setup) -> None:
    db.execute(
        insert(games).values(
            id=setup.id,
            account_id=OWNER,
            ruleset_id=_keep_rules(db, setup.rules),
            origin=setup.origin,
            seed=setup.seed.hex(),
            dice_format=DICE_FORMAT if setup.checkable else None,
            challenge=setup.challenge,
            starter=setup.starter,
            series_id=setup.series_id,
            rematch_of=setup.rematch_of,
            created_at=setup.created_at,
            version=0,
            finished=False,
            played_at=setup.created_at,
        )
    )
    rows = [
        {
            "game_id": setup.id,
            "seat": place,
            "player_id": seat.player_id,
            "bot": seat.bot,
            "bot_name": None if seat.player_id else seat.name,
        }
        for place, seat in enumerate(setup.seats)
    ]
    db.execute(insert(seats), rows)


def remove(db: Connection, game_id: str) -> None:
    db.execute(delete(games).where(games.c.id == game_id))


def version_of(db: Connection, game_id: str) -> int | None:
    return db.scalar(_VERSION, {"game_id": game_id})


def is_finished(db: Connection, game_id: str) -> bool:
    return bool(db.scalar(select(games.c.finished).where(games.c.id == game_id)))


def played_at(db: Connection, game_id: str) -> float:
    """When it finished, or else its last move."""
    finished = db.scalar(select(results.c.finished_at).filter_by(game_id=game_id).limit(1))
    return finished or db.execute(select(games.c.played_at).filter_by(id=game_id)).scalar_one()


def version_and_seed(db: Connection, game_id: str) -> tuple[int | None, str | None]:
    version, seed = db.execute(_VERSION, {"game_id": game_id}).first() or (None, None)
    return version, seed


def set_content(db: Connection, game_id: str, content: str) -> None:
    db.execute(update(games).filter_by(id=game_id).values(content=content))


def has_content(db: Connection, content: str) -> bool:
    return db.scalar(select(games.c.id).filter_by(content=content).limit(1)) is not None


def all_ids(db: Connection) -> list[str]:
    return list(db.scalars(select(games.c.id).order_by(games.c.created_at)))


def all_rules(db: Connection) -> list[Ruleset]:
    return list(map(_read_rules, db.scalars(select(rulesets.c.document))))


def rematch_of(db: Connection, game_id: str) -> str | None:
    return db.scalar(_REMATCH, {"game_id": game_id})


def setup_of(db: Connection, game_id: str) -> Setup:
    query = select(games, rulesets.c.document).join(rulesets).where(games.c.id == game_id)
    game = db.execute(query).one()
    seated = _seats_of(db, game_id)
    if game.origin not in (ROLLED, IMPORTED) or game.dice_format not in (DICE_FORMAT, None):
        raise ValueError("the dice are of a kind that this release does not know")
    if game.starter not in range(len(seated)) or not all(seat.name for seat in seated):
        raise ValueError("the seats are not whole")
    return Setup(
        id=game.id,
        rules=_read_rules(game.document),
        seats=seated,
        starter=game.starter,
        seed=bytes.fromhex(game.seed),
        series_id=game.series_id,
        rematch_of=game.rematch_of,
        created_at=game.created_at,
        origin=game.origin,
        challenge=game.challenge,
        checkable=game.dice_format is not None,
    )


def _seats_of(db: Connection, game_id: str) -> tuple[Seat, ...]:
    name = func.coalesce(players.c.name, seats.c.bot_name)
    query = select(name, players.c.id, seats.c.bot).select_from(seats.outerjoin(players))
    query = query.where(seats.c.game_id == game_id)
    return tuple(Seat(*row) for row in db.execute(query.order_by(seats.c.seat)))


def unfinished(db: Connection) -> list[tuple[str, float]]:
    """Each unfinished game's id and when it was last played, the latest first."""
    query = select(games.c.id, games.c.played_at).where(games.c.finished.is_(False))
    return [(id, at) for id, at in db.execute(query.order_by(games.c.played_at.desc()))]


def _keep_rules(db: Connection, rules: Ruleset) -> str:
    ruleset_id = hashlib.sha256(rules.document.encode()).hexdigest()
    if db.scalar(select(rulesets.c.id).where(rulesets.c.id == ruleset_id)) is None:
        db.execute(insert(rulesets).values(id=ruleset_id, key=rules.key, document=rules.document))
    return ruleset_id


@lru_cache(maxsize=32)
def _read_rules(document: str) -> Ruleset:
    return ruleset_from(json.loads(document), "the stored rules")
