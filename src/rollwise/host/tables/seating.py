"""Who sits where, and the seating that is offered again next time."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from sqlalchemy import Connection

from rollwise.coach.course import levels_for, untaught
from rollwise.host.tables.kinds import Sharing
from rollwise.host.tables.seen_dice import move_removals
from rollwise.host.tables.setup import Member, Seat, Setup, load_setup
from rollwise.host.tables.visitor import Visitor
from rollwise.language.catalogues import ENGLISH
from rollwise.language.figures import sentences
from rollwise.language.messages import language, say
from rollwise.rules.errors import TooLargeError, UnreadableError
from rollwise.rules.levels import BEGINNER, LEVELS, REGULAR, STUDENT, read_level
from rollwise.rules.names import name_key, played_solo, read_name, read_players, stock_typed
from rollwise.rules.notation.player_lists import read_typed_names
from rollwise.rules.notation.record import stock_spelt
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import too_large
from rollwise.rules.stock_names import FIRST, FORMER, PLAYER, YOU, Stock
from rollwise.store import people, preferences


@dataclass(frozen=True)
class Entrant:
    """A person, or with `bot` a computer of that level, which needs no name."""

    name: str | None = None
    bot: str | None = None
    unnamed: bool = False  # a person who typed no name, and so is given one
    stock_kind: str | None = None  # these two say which they were given before
    stock_number: int = 1

    @classmethod
    def of(cls, name: str, bot: str | None, stock: Stock | None) -> "Entrant":
        return cls(name, bot, False, *stock) if stock else cls(name, bot)

    @classmethod
    def in_seat(cls, seat: Seat) -> "Entrant":
        return cls.of(seat.name, seat.bot, seat.stock)

    @property
    def stock(self) -> Stock | None:
        return Stock(self.stock_kind, self.stock_number) if self.stock_kind else None


def read_entrants(names: str, levels: str) -> list[Entrant]:
    """From two lists, written as in a record."""
    entrants = [
        *map(Entrant, read_typed_names(names)),
        *(Entrant(bot=bot) for bot in read_typed_names(levels)),
    ]
    if not entrants:
        raise UnreadableError(say("Name at least one player."))
    return entrants


def first_entrant(db: Connection, account: int) -> Entrant:
    name, stock = next(iter(people.stocks(db, account).items()))
    return Entrant.of(name, None, stock)


def check_seat(seat: int, seats: int) -> int:
    if not 0 <= seat < seats:
        raise UnreadableError(
            say("There is no such seat. They run from 0 to {last}.", last=seats - 1)
        )
    return seat


def first_seat(starter: int | str, seats: int) -> int:
    if starter == "draw":
        return secrets.randbelow(seats)
    if isinstance(starter, str):
        raise UnreadableError(say('The starter must be a seat number or "draw".'))
    return check_seat(starter, seats)


def name_entrants(rules: Ruleset, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Everyone then has a name of their own, and the rules allow them."""
    levels = [None if entrant.bot is None else read_level(entrant.bot) for entrant in entrants]
    if rules.max_players == 1 and any(levels):
        raise played_solo(
            rules, say("{game} is played solo, with no computer.", game=rules.short_title)
        )
    if set(levels) - {None, BEGINNER} and (why := too_large(rules)):  # they use the solver
        raise TooLargeError(sentences(why, say("So only a beginner computer can play it.")))
    if STUDENT in levels and STUDENT not in levels_for(rules):
        raise untaught(rules)
    taken = {name_key(entrant.name) for entrant in entrants if entrant.name}
    stocks = [_stock_for(*each, taken) for each in zip(entrants, levels, count(1), strict=False)]
    names = [
        stock.english if stock else entrant.name or ""
        for entrant, stock in zip(entrants, stocks, strict=True)
    ]
    return list(map(Entrant.of, read_players(names, rules), levels, stocks))


def _stock_for(entrant: Entrant, level: str | None, place: int, taken: set[str]) -> Stock | None:
    if entrant.name:
        stock = entrant.stock
        is_sound = (
            stock
            and stock.kind in (FIRST, PLAYER, FORMER, *LEVELS)
            and stock.english == entrant.name
        )
        if is_sound:
            return stock
        spelt = stock_spelt(entrant.name, level)  # a script may call a computer by its level
        return spelt if spelt and spelt.kind in (FIRST, level) else None
    if not (level or entrant.unnamed):
        return None
    stocks = (Stock(level or PLAYER, number) for number in count(1 if level else place))
    stock = next(one for one in stocks if not taken & {name_key(one.english), name_key(one.shown)})
    taken.add(name_key(stock.english))
    return stock


def same_players(some: Sequence[Entrant], others: Sequence[Entrant]) -> bool:
    ours, theirs = ([(name_key(e.name or ""), e.bot) for e in each] for each in (some, others))
    return ours == theirs


def seat_all(
    db: Connection, rules: Ruleset, players: Sequence[Entrant], account: int
) -> tuple[Seat, ...]:
    named = name_entrants(rules, as_known(db, players, account))
    return tuple(seat_for(db, entrant, account) for entrant in named)


def as_known(db: Connection, entrants: Sequence[Entrant], account: int) -> list[Entrant]:
    """Someone may type the name that a player is shown by, which in their language is another."""
    if language() == ENGLISH:
        return list(entrants)
    names = {name_key(shown): name for name, shown in people.shown_names(db, account).items()}
    return [
        each
        if each.bot or each.stock
        else replace(each, name=names.get(name_key(each.name or ""), each.name))
        for each in entrants
    ]


def seat_for(db: Connection, entrant: Entrant, account: int) -> Seat:
    """One that has been through `name_entrants`. A player who is known keeps their kind of name."""
    name, stock = str(entrant.name), entrant.stock
    if entrant.bot or (stock and stock.kind == FORMER):
        return Seat(name, None, entrant.bot, stock=stock)
    player = people.facts_of(db, people.player_called(db, name, account, stock))
    return Seat(player.name, player.id, stock=player.stock)


def renamed(db: Connection, setup: Setup, old: Seat, new: Seat, now: float) -> Seat:
    """The new seat, with the old one's wins in the games that this is a rematch of."""
    earlier = old.earlier_seat
    # Read again, as the game before may have been deleted since.
    if earlier is None and (last := load_setup(db, setup.id).rematch_of):
        before = [seat.who for seat in load_setup(db, last).seats]
        earlier = before.index(old.who) if old.who in before else None
    return replace(new, earlier_seat=earlier, named_at=people.later_than(old.named_at, now))


def remember_seating(db: Connection, setup: Setup) -> None:
    """Those on other devices will not be there next time, shared dice are one person's detour, and
    Play is not for computers alone."""
    seats = [seat for seat in setup.seats if not seat.nameless]
    if not (setup.sharing or setup.challenge or all(seat.bot for seat in seats)):
        _remember(db, setup.account, f"seating:{setup.rules.key}", map(Entrant.in_seat, seats))


def last_seating(db: Connection, rules: Ruleset, account: int) -> list[Entrant]:
    entrants = _recalled(preferences.recall(db, account, f"seating:{rules.key}") or [])
    if all(each.bot for each in entrants):
        return []
    # The rules may have changed since.
    entrants = [each for each in entrants if rules.max_players > 1 or not each.bot]
    entrants, able = entrants[: rules.max_players], (None, *levels_for(rules))
    if all(each.bot in able for each in entrants):
        return entrants
    instead = Entrant(bot=REGULAR if REGULAR in able else BEGINNER)
    return name_entrants(rules, [each if each.bot in able else instead for each in entrants])


def mend_seatings(db: Connection, account: int, name: str, to: str | None) -> None:
    """Seat `to` wherever `name` sat last. With nobody to take the seat, it goes."""
    heir = to and Entrant.of(to, None, people.stocks(db, account).get(to, stock_typed(to)))
    for key, seats in preferences.recall_all(db, account, "seating:").items():
        seating: dict[str, Entrant] = {}
        for seat in _recalled(seats):
            is_theirs = name_key(seat.name or "") == name_key(name) and not seat.bot
            if sitter := heir if is_theirs else seat:
                seating.setdefault(name_key(sitter.name or ""), sitter)
        if all(seat.bot for seat in seating.values()):
            seating = {}
        _remember(db, account, key, seating.values())


def _remember(db: Connection, account: int, key: str, entrants: Iterable[Entrant]) -> None:
    seats = [{"name": each.name, "bot": each.bot, "stock": each.stock} for each in entrants]
    preferences.remember(db, account, key, seats)


def _recalled(seats: list[dict[str, Any]]) -> list[Entrant]:
    return [
        Entrant.of(seat["name"], seat["bot"], seat["stock"] and Stock(*seat["stock"]))
        for seat in seats
    ]


def as_lobby(setup: Setup, who: Visitor) -> Setup:
    """Its first seats are all on the creator's device."""
    assert who.device
    names = [check_name(seat.name) for seat in setup.seats if not seat.bot]
    seats = tuple(seat if seat.bot else replace(seat, device=who.device) for seat in setup.seats)
    company = (Member(who.device, who.account, names[0] if names else ""),)
    return replace(setup, seats=seats, company=company, sharing=Sharing.LOBBY, hints=False)


def check_name(text: str) -> str:
    if stock_typed(name := read_name(text)):
        raise UnreadableError(
            say('Give a name that the others know you by, and not "{name}".', name=YOU.shown)
        )
    return name


def follow_name(db: Connection, account: int, name: str, to: str) -> None:
    """What is remembered by a player's name."""
    mend_seatings(db, account, name, to)
    move_removals(db, account, name, to)
