"""How a game is set up: its rules, seats and seed, and how those are saved."""

import json
import re
import secrets
from dataclasses import dataclass, field
from functools import lru_cache

from sqlalchemy import Connection

from rollwise.rules.rulesets.file import ruleset_from
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import DICE_FORMAT
from rollwise.store import OWNER, games

ROLLED, REAL, IMPORTED = "rolled", "real", "imported"
LOBBY, PLAYING = "lobby", "playing"

_AS_STORED = "named_at", "earlier_seat", "lent_at", "lent_turns", "stood_in"  # of a seat


@dataclass(frozen=True)
class Seat:
    name: str
    player_id: int | None
    bot: str | None = None  # a computer's level. With a player too, it stands in for them
    device: int | None = None
    account: int | None = field(default=None, compare=False)  # its player's, once it is stored
    nameless: bool = False  # its player was deleted, so `name` is only for show
    named_at: float = 0  # when it was last renamed, so that the later name stands in every copy
    earlier_seat: int | None = None  # if renamed: its seat in the game before, whose wins it has
    # At a shared table, a seat can be lent to a computer or to someone else's device.
    lent_at: int | None = None  # while it is: how many turns it had had by then
    own_device: int | None = None  # while it is: the one that it goes back to
    lent_turns: int = 0  # played by others before it was last handed back
    stood_in: bool = False  # others have it, or played most of it, so it is no measure of anyone

    @property
    def is_lent(self) -> bool:
        return self.lent_at is not None

    @property
    def is_persons(self) -> bool:
        """Even if a computer is standing in."""
        return not self.bot or self.is_lent

    @property
    def home_device(self) -> int | None:
        return self.own_device if self.is_lent else self.device

    def turns_by_others(self, turns: int) -> int:
        """Of the `turns` that it has had."""
        return self.lent_turns + (0 if self.lent_at is None else max(0, turns - self.lent_at))

    @property
    def is_plain_computer(self) -> bool:
        """Seated as a computer under its level's name, and so in nobody's place."""
        is_named_so = re.fullmatch(rf"{self.bot}( \d+)?", self.name.lower())
        return bool(self.bot and is_named_so and not self.player_id)

    @property
    def who(self) -> int | str:
        """The same from game to game. A computer is known by its name."""
        return self.player_id or self.name


@dataclass(frozen=True)
class Member:
    """A device at a shared table."""

    device: int
    account: int
    name: str  # empty for a creator who has no seat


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
    stamp: int = field(default_factory=games.new_stamp)
    revision: int = 0
    real: bool = False  # whether the dice are thrown by hand
    retry: bool | None = None  # what an imported record of Today's dice said
    first_id: str | None = None  # of a second copy of a game, the id that the game began with
    counted: bool = True  # false once another copy of it has finished first

    def holder_of(self, seat: Seat) -> int:
        """The account whose seat it is, wherever it is lent. Or whose phone it shares."""
        sharers = (member.account for member in self.company if member.device == seat.home_device)
        return seat.account or next(sharers, self.account)


def new_id() -> str:
    return secrets.token_hex(8)


def is_rollwises(game_id: str) -> bool:
    """Drawn by `new_id`, so that no other game has it. One that was typed may be used twice."""
    return bool(re.fullmatch(r"[0-9a-f]{16}", game_id))


def seat_name(stored: str | None, seat: int) -> str:
    return f"Former player {seat + 1}" if stored is None else stored


def save_new(db: Connection, setup: Setup) -> None:
    games.add(
        db,
        id=setup.id,
        account_id=setup.account,
        ruleset_id=games.keep_rules(db, setup.rules.key, setup.rules.document),
        origin=setup.origin,
        seed=setup.seed.hex(),
        dice_format=DICE_FORMAT if setup.checkable else None,
        challenge=setup.challenge,
        starter=setup.starter,
        series_id=setup.series_id,
        rematch_of=setup.rematch_of,
        created_at=setup.created_at,
        played_at=setup.created_at,
        sharing=setup.sharing,
        hints=setup.hints,
        stamp=setup.stamp,
        real=setup.real,
        retry=setup.retry,
        first_id=setup.first_id,
    )
    _seat(db, setup)


def save_seats(db: Connection, setup: Setup) -> None:
    games.unseat(db, setup.id, starter=setup.starter, sharing=setup.sharing, hints=setup.hints)
    _seat(db, setup)


def load_setup(db: Connection, game_id: str) -> Setup:
    game = games.with_rules(db, game_id)
    seats = tuple(
        Seat(
            name=seat_name(row.name, number),
            player_id=row.player_id,
            bot=row.bot,
            device=row.device_id,
            account=row.account_id,
            nameless=row.name is None,
            own_device=row.own_device_id,
            **{key: row._mapping[key] for key in _AS_STORED},
        )
        for number, row in enumerate(games.seats_of(db, game_id))
    )
    if game.origin not in (ROLLED, REAL, IMPORTED) or game.dice_format not in (DICE_FORMAT, None):
        raise ValueError("the dice are of a kind that this release does not know")
    if game.starter not in range(len(seats)) or not all(seat.name for seat in seats):
        raise ValueError("the seats are not whole")
    company = games.company_of(db, game_id) if game.sharing else ()
    return Setup(
        id=game.id,
        rules=stored_rules(game.document),
        seats=seats,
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
        company=tuple(Member(*row) for row in company),
        stamp=game.stamp,
        revision=game.revision,
        real=game.real,
        retry=game.retry,
        first_id=game.first_id,
        counted=game.counted,
    )


@lru_cache(maxsize=32)
def stored_rules(document: str) -> Ruleset:
    return ruleset_from(json.loads(document), "the stored rules")


def _seat(db: Connection, setup: Setup) -> None:
    seats = [
        {
            "seat": number,
            "player_id": seat.player_id,
            "device_id": seat.device,
            "bot": seat.bot,
            "bot_name": None if seat.player_id or seat.nameless else seat.name,
            "own_device_id": seat.own_device,
            **{key: getattr(seat, key) for key in _AS_STORED},
        }
        for number, seat in enumerate(setup.seats)
    ]
    members = [{"device_id": member.device, "name": member.name} for member in setup.company]
    games.seat(db, setup.id, seats, members)
