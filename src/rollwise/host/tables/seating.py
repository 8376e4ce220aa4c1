"""Who sits where, and the seating that is offered again next time."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count

from sqlalchemy import Connection

from rollwise.host.tables.setup import LOBBY, Member, Seat, Setup, load_setup
from rollwise.host.tables.todays_dice import move_removals
from rollwise.host.tables.visitor import Visitor
from rollwise.rules.errors import TooLargeError, UnreadableError
from rollwise.rules.levels import LEVELS, read_level
from rollwise.rules.names import FIRST_PLAYER, name_key, read_name, read_players
from rollwise.rules.notation.record_reader import read_names
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import too_large
from rollwise.store import people, preferences


@dataclass(frozen=True)
class Entrant:
    """A person, or with `bot` a computer of that level, which needs no name."""

    name: str | None = None
    bot: str | None = None


def read_entrants(names: str, levels: str) -> list[Entrant]:
    """From two lists, written as in a record."""
    entrants = [*map(Entrant, read_names(names)), *(Entrant(bot=bot) for bot in read_names(levels))]
    if not entrants:
        raise UnreadableError("Name at least one player.")
    return entrants


def check_seat(seat: int, seats: int) -> int:
    if not 0 <= seat < seats:
        raise UnreadableError(f"There is no such seat. They run from 0 to {seats - 1}.")
    return seat


def first_seat(starter: int | str, seats: int) -> int:
    if starter == "draw":
        return secrets.randbelow(seats)
    if isinstance(starter, str):
        raise UnreadableError('The starter must be a seat number or "draw".')
    return check_seat(starter, seats)


def name_computers(rules: Ruleset, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Everyone then has a name of their own, and the rules allow them."""
    levels = [None if entrant.bot is None else read_level(entrant.bot) for entrant in entrants]
    if rules.max_players == 1 and any(levels):
        raise UnreadableError(f"{rules.name} is played solo, with no computer.")
    if set(levels) - {None, LEVELS[0]} and (why := too_large(rules)):  # they use the solver
        raise TooLargeError(f"{why} So only a {LEVELS[0]} computer can play it.")
    taken = {name_key(entrant.name) for entrant in entrants if entrant.name}
    names = [
        _free_name(level, taken) if level and not entrant.name else entrant.name or ""
        for entrant, level in zip(entrants, levels, strict=True)
    ]
    return list(map(Entrant, read_players(names, rules), levels))


def same_players(some: Sequence[Entrant], others: Sequence[Entrant]) -> bool:
    ours, theirs = ([(name_key(e.name or ""), e.bot) for e in each] for each in (some, others))
    return ours == theirs


def seat_all(
    db: Connection, rules: Ruleset, players: Sequence[Entrant], account: int
) -> tuple[Seat, ...]:
    named = [(str(entrant.name), entrant.bot) for entrant in name_computers(rules, players)]
    return tuple(
        Seat(name, None if level else people.player_called(db, name, account), level)
        for name, level in named
    )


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
    if not (setup.sharing or setup.challenge or all(seat.bot for seat in setup.seats)):
        seating = [asdict(Entrant(seat.name, seat.bot)) for seat in setup.seats]
        preferences.remember(db, setup.account, f"seating:{setup.rules.key}", seating)


def last_seating(db: Connection, rules: Ruleset, account: int) -> list[Entrant]:
    seating = preferences.recall(db, account, f"seating:{rules.key}")
    entrants = [Entrant(**seat) for seat in seating or []]
    if all(each.bot for each in entrants):
        return []
    # The rules may have changed since.
    if too_large(rules):
        entrants = [Entrant(each.name, each.bot and LEVELS[0]) for each in entrants]
    return [each for each in entrants if rules.max_players > 1 or not each.bot][: rules.max_players]


def mend_seatings(db: Connection, account: int, name: str, to: str | None) -> None:
    """Seat `to` wherever `name` sat last. With nobody to take the seat, it goes."""
    for key, seats in preferences.recall_all(db, account, "seating:").items():
        seating: dict[str, Entrant] = {}
        for seat in (Entrant(**each) for each in seats):
            is_theirs = name_key(seat.name or "") == name_key(name) and not seat.bot
            if called := to if is_theirs else seat.name:
                seating.setdefault(name_key(called), Entrant(called, seat.bot))
        if all(seat.bot for seat in seating.values()):
            seating = {}
        preferences.remember(db, account, key, list(map(asdict, seating.values())))


def _free_name(level: str, taken: set[str]) -> str:
    names = (level.capitalize() + f" {number}" * (number > 1) for number in count(1))
    name = next(name for name in names if name_key(name) not in taken)
    taken.add(name_key(name))
    return name


def as_lobby(setup: Setup, who: Visitor) -> Setup:
    """Its first seats are all on the creator's device."""
    assert who.device
    names = [check_name(seat.name) for seat in setup.seats if not seat.bot]
    seats = tuple(seat if seat.bot else replace(seat, device=who.device) for seat in setup.seats)
    company = (Member(who.device, who.account, names[0] if names else ""),)
    return replace(setup, seats=seats, company=company, sharing=LOBBY, hints=False)


def check_name(text: str) -> str:
    if name_key(name := read_name(text)) == name_key(FIRST_PLAYER):
        raise UnreadableError('Give a name that the others know you by, and not "You".')
    return name


def follow_name(db: Connection, account: int, name: str, to: str) -> None:
    """What is remembered by a player's name."""
    mend_seatings(db, account, name, to)
    move_removals(db, account, name, to)
