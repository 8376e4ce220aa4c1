"""How each game was set up: its rules, seats and seed."""

import hashlib
import json
import secrets
from dataclasses import dataclass, field
from functools import lru_cache

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from rollwise.rules.ruleset import Ruleset
from rollwise.rules.ruleset_file import ruleset_from
from rollwise.rules.seed import DICE_FORMAT
from rollwise.store.people import OWNER
from rollwise.store.schema import company, devices, games, links, players, results, rulesets, seats

ROLLED, REAL, IMPORTED = "rolled", "real", "imported"
LOBBY, PLAYING = "lobby", "playing"

_SHARED_UNFINISHED = (
    select(games.c.id).filter_by(finished=False).where(games.c.sharing.is_not(None))
)


def new_stamp() -> int:
    return secrets.randbits(62)


@dataclass(frozen=True)
class Seat:
    name: str
    player_id: int | None
    bot: str | None = None  # a computer's level. With a player too, it stands in for them
    device: int | None = None
    account: int | None = field(default=None, compare=False)  # its player's, once it is stored

    @property
    def who(self) -> int | str:
        """The same from game to game. A computer is known by its name."""
        return self.player_id or self.name


@dataclass(frozen=True)
class Member:
    """A device at a shared table."""

    device: int
    account: int
    name: str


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
    account: int = OWNER  # who laid the table
    sharing: str | None = None
    hints: bool = True
    company: tuple[Member, ...] = ()
    stamp: int = field(default_factory=new_stamp)


_VERSION = select(games.c.version, games.c.stamp).where(games.c.id == bindparam("game_id"))
_REMATCH = select(games.c.id).where(games.c.rematch_of == bindparam("game_id"))


def add(db: Connection, setup: Setup) -> None:
    db.execute(
        insert(games).values(
            id=setup.id,
            account_id=setup.account,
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
            sharing=setup.sharing,
            hints=setup.hints,
            stamp=setup.stamp,
        )
    )
    _seat(db, setup)


def reseat(db: Connection, setup: Setup) -> None:
    changed = {"starter": setup.starter, "sharing": setup.sharing, "hints": setup.hints}
    db.execute(update(games).filter_by(id=setup.id).values(changed))
    for table in (seats, company):
        db.execute(delete(table).filter_by(game_id=setup.id))
    _seat(db, setup)


def _seat(db: Connection, setup: Setup) -> None:
    members = [{"game_id": setup.id, "device_id": m.device, "name": m.name} for m in setup.company]
    if members:
        db.execute(insert(company), members)
    rows = [
        {
            "game_id": setup.id,
            "seat": place,
            "player_id": seat.player_id,
            "device_id": seat.device,
            "bot": seat.bot,
            "bot_name": None if seat.player_id else seat.name,
        }
        for place, seat in enumerate(setup.seats)
    ]
    db.execute(insert(seats), rows)


def remove(db: Connection, game_id: str) -> None:
    """The rest of its run of rematches closes up, and keeps the links that led to it."""
    earlier = db.scalar(select(games.c.rematch_of).filter_by(id=game_id))
    later = rematch_of(db, game_id)
    if heir := later or earlier:
        db.execute(update(links).filter_by(game_id=game_id).values(game_id=heir))
    db.execute(delete(games).filter_by(id=game_id))
    if earlier and later:
        db.execute(update(games).filter_by(id=later).values(rematch_of=earlier))


def version_of(db: Connection, game_id: str) -> int | None:
    return db.scalar(_VERSION, {"game_id": game_id})


def is_finished(db: Connection, game_id: str) -> bool:
    return bool(db.scalar(select(games.c.finished).where(games.c.id == game_id)))


def played_at(db: Connection, game_id: str) -> float:
    """When it finished, or else its last move."""
    finished = db.scalar(select(results.c.finished_at).filter_by(game_id=game_id).limit(1))
    return last_played(db, game_id) if finished is None else finished


def last_played(db: Connection, game_id: str) -> float:
    return db.execute(select(games.c.played_at).filter_by(id=game_id)).scalar_one()


def version_and_stamp(db: Connection, game_id: str) -> tuple[int | None, int | None]:
    version, stamp = db.execute(_VERSION, {"game_id": game_id}).first() or (None, None)
    return version, stamp


def set_content(db: Connection, game_id: str, content: str) -> None:
    db.execute(update(games).filter_by(id=game_id).values(content=content))


def has_content(db: Connection, content: str) -> bool:
    return db.scalar(select(games.c.id).filter_by(content=content).limit(1)) is not None


def of_account(account: int) -> ColumnElement[bool]:
    """The games that it laid, or was invited to."""
    invited = select(company.c.game_id).join(devices).where(devices.c.account_id == account)
    seated = select(seats.c.game_id).join(players).where(players.c.account_id == account)
    shared = games.c.sharing.is_not(None) & games.c.id.in_(invited.union(seated))
    return (games.c.account_id == account) | shared


def all_ids(db: Connection, account: int) -> list[str]:
    query = select(games.c.id).where(of_account(account))
    return list(db.scalars(query.order_by(games.c.created_at)))


def versions_and_stamps(db: Connection, ids: list[str]) -> dict[str, tuple[int, int]]:
    query = select(games.c.id, games.c.version, games.c.stamp).where(games.c.id.in_(ids))
    return {game_id: (version, stamp) for game_id, version, stamp in db.execute(query)}


def shared_since(db: Connection, time: float) -> bool:
    """Whether a shared table that was played at since then is unfinished."""
    return db.scalar(_SHARED_UNFINISHED.where(games.c.played_at > time).limit(1)) is not None


def rematch_of(db: Connection, game_id: str) -> str | None:
    return db.scalar(_REMATCH, {"game_id": game_id})


def with_rematches(db: Connection, game_id: str) -> list[str]:
    """The game, and then each that followed it."""
    ids = [game_id]
    while later := rematch_of(db, ids[-1]):
        ids.append(later)
    return ids


def setup_of(db: Connection, game_id: str) -> Setup:
    query = select(games, rulesets.c.document).join(rulesets).where(games.c.id == game_id)
    game = db.execute(query).one()
    seated = _seats_of(db, game_id)
    if game.origin not in (ROLLED, REAL, IMPORTED) or game.dice_format not in (DICE_FORMAT, None):
        raise ValueError("the dice are of a kind that this release does not know")
    if game.starter not in range(len(seated)) or not all(seat.name for seat in seated):
        raise ValueError("the seats are not whole")
    return Setup(
        id=game.id,
        rules=read_rules(game.document),
        seats=seated,
        starter=game.starter,
        seed=bytes.fromhex(game.seed),
        series_id=game.series_id,
        rematch_of=game.rematch_of,
        created_at=game.created_at,
        origin=game.origin,
        challenge=game.challenge,
        checkable=game.dice_format is not None,
        account=game.account_id,
        sharing=game.sharing,
        hints=game.hints,
        stamp=game.stamp,
        company=_company_of(db, game_id) if game.sharing else (),
    )


def _company_of(db: Connection, game_id: str) -> tuple[Member, ...]:
    query = select(devices.c.id, devices.c.account_id, company.c.name).join(company)
    return tuple(
        Member(*row) for row in db.execute(query.filter_by(game_id=game_id).order_by(devices.c.id))
    )


def _seats_of(db: Connection, game_id: str) -> tuple[Seat, ...]:
    name = func.coalesce(players.c.name, seats.c.bot_name)
    query = select(
        name, players.c.id, seats.c.bot, seats.c.device_id, players.c.account_id
    ).select_from(seats.outerjoin(players))
    query = query.where(seats.c.game_id == game_id)
    return tuple(Seat(*row) for row in db.execute(query.order_by(seats.c.seat)))


def unfinished(db: Connection, account: int) -> list[tuple[str, float]]:
    """Each unfinished game's id and when it was last played, the latest first."""
    query = select(games.c.id, games.c.played_at).where(
        games.c.finished.is_(False), of_account(account)
    )
    return [(id, at) for id, at in db.execute(query.order_by(games.c.played_at.desc()))]


def shared_unfinished(db: Connection, account: int) -> list[str]:
    return list(db.scalars(_SHARED_UNFINISHED.where(of_account(account))))


def _keep_rules(db: Connection, rules: Ruleset) -> str:
    ruleset_id = hashlib.sha256(rules.document.encode()).hexdigest()
    if db.scalar(select(rulesets.c.id).where(rulesets.c.id == ruleset_id)) is None:
        db.execute(insert(rulesets).values(id=ruleset_id, key=rules.key, document=rules.document))
    return ruleset_id


@lru_cache(maxsize=32)
def read_rules(document: str) -> Ruleset:
    return ruleset_from(json.loads(document), "the stored rules")
