"""How a game is set up: its rules, seats and seed, and how those are saved."""

import json
import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from itertools import count
from typing import Any

from sqlalchemy import Connection, Row

from rollwise.host.tables.kinds import Origin, Sharing, Throws
from rollwise.rules.challenges import (
    Challenge,
    TodaysDice,
    read_challenge,
)
from rollwise.rules.matches.match import Column, Entry, Match
from rollwise.rules.names import name_key
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import DICE_FORMAT
from rollwise.rules.stock_names import FORMER, YOU, Stock, shown_name
from rollwise.store import OWNER, games, matches

_AS_STORED = "named_at", "earlier_seat", "lent_at", "lent_turns", "stood_in"  # of a seat


@dataclass(frozen=True)
class Seat:
    name: str
    player_id: int | None
    bot: str | None = None  # a computer's level. With a player too, it stands in for them
    device: int | None = None
    account: int | None = field(default=None, compare=False)  # its player's, once it is stored
    stock: Stock | None = None  # set if Rollwise gave the name
    named_at: float = 0  # when it was last renamed, so that the later name stands in every copy
    earlier_seat: int | None = None  # if renamed: its seat in the game before, whose wins it has
    # At a shared table, a seat can be lent to a computer or to someone else's device.
    lent_at: int | None = None  # while it is: how many turns it had had by then
    own_device: int | None = None  # while it is: the one that it goes back to
    lent_turns: int = 0  # played by others before it was last handed back
    stood_in: bool = False  # others have it, or played most of it, so it is no measure of anyone

    @property
    def shown_name(self) -> str:
        return shown_name(self.name, self.stock)

    @property
    def is_you(self) -> bool:
        return self.stock == YOU

    @property
    def nameless(self) -> bool:
        """Its player was deleted."""
        return self.stock is not None and self.stock.kind == FORMER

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
        return self.stock is not None and self.stock.kind == self.bot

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
    origin: Origin = Origin.ROLLED
    challenge: Challenge | None = None
    throws: Throws = Throws.SEEDED
    account: int = OWNER  # who laid the table
    sharing: Sharing | None = None
    hints: bool = True
    company: tuple[Member, ...] = ()
    stamp: int = field(default_factory=games.new_stamp)
    revision: int = 0
    retry: bool | None = None  # whether its dice had been seen; for a day's, see todays_dice.py
    first_id: str | None = None  # of a second copy of a game, the id that the game began with
    counted: bool = True  # false once another copy of it has finished first
    match: Match | None = None
    entry: Entry | None = None  # its column in that

    def with_seat(self, place: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:place], seat, *self.seats[place + 1 :]))

    @property
    def checkable(self) -> bool:
        return self.throws is Throws.SEEDED

    @property
    def real(self) -> bool:
        return self.throws is Throws.BY_HAND

    @property
    def day(self) -> date | None:
        """For a game of Today's dice."""
        return self.challenge.day if isinstance(self.challenge, TodaysDice) else None

    @property
    def friends(self) -> list[Column]:
        """The other columns of its match."""
        columns = self.match.columns if self.match else ()
        return [column for column in columns if column.entry != self.entry]

    @property
    def rivals(self) -> list[Column]:
        """Those of them that are not other tries of its own player's."""
        own = self.entry.person if self.entry else None
        return [column for column in self.friends if column.entry.person != own]

    @property
    def sent(self) -> Column | None:
        """Its own column, as far as it has gone into a link."""
        return self.match.column(self.entry) if self.match and self.entry else None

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
    return Stock(FORMER, seat + 1).english if stored is None else stored


def save_new(db: Connection, setup: Setup) -> None:
    games.add(
        db,
        id=setup.id,
        account_id=setup.account,
        ruleset_id=games.keep_rules(db, setup.rules.key, setup.rules.document),
        origin=setup.origin,
        seed=setup.seed.hex(),
        dice_format=DICE_FORMAT if setup.checkable else None,
        challenge=setup.challenge and str(setup.challenge),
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
        match_id=setup.match and setup.match.id,
        **(setup.entry._asdict() if setup.entry else {}),
    )
    _seat(db, setup)


def save_seats(db: Connection, setup: Setup) -> None:
    games.unseat(db, setup.id, starter=setup.starter, sharing=setup.sharing, hints=setup.hints)
    _seat(db, setup)


def load_setup(db: Connection, game_id: str) -> Setup:
    game = games.with_rules(db, game_id)
    seats = tuple(_seats_in(games.seats_of(db, game_id)))
    if game.dice_format not in (DICE_FORMAT, None):
        raise ValueError("the dice are of a kind that this release does not know")
    if game.starter not in range(len(seats)) or not all(seat.name for seat in seats):
        raise ValueError("the seats are not whole")
    seeded = Throws.UNPROVEN if game.dice_format is None else Throws.SEEDED
    company = games.company_of(db, game_id) if game.sharing else ()
    match = matches.find(db, game.account_id, game.match_id) if game.match_id else None
    return Setup(
        id=game.id,
        rules=stored_rules(game.document),
        seats=seats,
        starter=game.starter,
        seed=bytes.fromhex(game.seed),
        series_id=game.series_id,
        rematch_of=game.rematch_of,
        created_at=game.created_at,
        origin=Origin(game.origin),
        challenge=read_challenge(game.challenge) if game.challenge else None,
        throws=Throws.BY_HAND if game.real else seeded,
        account=game.account_id,
        sharing=Sharing(game.sharing) if game.sharing else None,
        hints=match.hints if match else game.hints,
        company=tuple(Member(*row) for row in company),
        stamp=game.stamp,
        revision=game.revision,
        retry=game.retry,
        first_id=game.first_id,
        counted=game.counted,
        match=match,
        entry=Entry(game.person, game.attempt) if match else None,
    )


def _seats_in(rows: Sequence[Row[Any]]) -> Iterator[Seat]:
    taken = {name_key(row.name) for row in rows if row.name}
    for row in rows:
        name, stock = row.name, row.players_stock if row.player_id else row.stock
        if name is None:  # someone else at the table may have typed this seat's stock name
            formers = (Stock(FORMER, number) for number in count(row.seat + 1, len(rows)))
            stock = next(each for each in formers if name_key(each.english) not in taken)
            name = stock.english
        stored = {key: row._mapping[key] for key in _AS_STORED}
        whose = row.player_id, row.bot, row.device_id, row.account_id
        yield Seat(name, *whose, stock, own_device=row.own_device_id, **stored)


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
            "stock": None if seat.player_id or seat.nameless else seat.stock,
            "own_device_id": seat.own_device,
            **{key: getattr(seat, key) for key in _AS_STORED},
        }
        for number, seat in enumerate(setup.seats)
    ]
    members = [{"device_id": member.device, "name": member.name} for member in setup.company]
    games.seat(db, setup.id, seats, members)
