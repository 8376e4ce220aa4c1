"""A game as plain text: the format of docs/records.md, written and checked."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rollwise.rules.challenges import (
    Challenge,
)
from rollwise.rules.dice import write_dice
from rollwise.rules.events import Event, Final, Joined, Left, Rolled, Scored, Undone, Written
from rollwise.rules.moves import Hold
from rollwise.rules.names import name_key, stock_typed
from rollwise.rules.notation.dates import moment
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.rulesets.catalog import handle_of, is_built_in
from rollwise.rules.rulesets.other_names import OtherName
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import throw
from rollwise.rules.stock_names import FORMER, PLAYER, YOU, Stock, shown_name
from rollwise.rules.words import write_points

FORMAT = 1
MAX_LINE = 100_000
SEPARATOR = "---"
HEADERS = (
    *("format", "game", "players", "rules", "starter", "bots", "hints", "chased", "target"),
    *("id", "date", "origin", "challenge", "hash", "seed", "retry", "stand-ins", "copy-of"),
    "own-names",
)

_MOVES_A_LINE = 100  # far more than a turn has, unless it was taken back again and again


@dataclass(frozen=True)
class Record:
    rules: Ruleset
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    starter: int
    events: tuple[Event, ...]
    finished: bool
    hinted: frozenset[int] = frozenset()
    places_hints: bool = False  # whether its events say when. A file says only who had any
    chased: tuple[int, ...] = ()  # the final scores that a solo player went for
    own_target: int | None = None  # the last of those, if they set it themselves
    id: str | None = None
    date: float | None = None
    origin: str | None = None
    challenge: Challenge | None = None  # set where the dice could be known ahead
    hash: str | None = None
    seed: bytes | None = None
    retry: bool | None = None  # on shared dice: whether its player had seen them before
    stood_in: frozenset[int] = frozenset()  # the seats that another person played
    copy_of: str | None = None  # the id of the game that this is a second copy of
    stocks: tuple[Stock | None, ...] = ()  # by seat, for the names that Rollwise gave
    called: OtherName | None = field(default=None, compare=False)  # its game, if not by our name

    def stock(self, seat: int) -> Stock | None:
        if self.stocks:
            return self.stocks[seat]
        return stock_spelt(self.players[seat], self.bots[seat], is_exported=False)

    def shown_name(self, seat: int) -> str:
        return shown_name(self.players[seat], self.stock(seat))

    def name_unless_you(self, seat: int) -> str | None:
        return None if self.is_you(seat) else self.shown_name(seat)

    def is_you(self, seat: int) -> bool:
        return self.stock(seat) == YOU

    @property
    def is_real(self) -> bool:
        """Whether its dice were thrown by hand."""
        return self.origin == "real" or any(isinstance(e, Final | Written) for e in self.events)

    @property
    def opening(self) -> Position:
        return Position.opening(self.rules, len(self.players), self.starter, self.events)

    @property
    def target(self) -> int | None:
        return self.chased[-1] if self.chased else None

    @property
    def content(self) -> str:
        """The same for any two records of the same play by the same players."""
        play = [self.rules.fingerprint, list(map(name_key, self.players)), _turns(self.events)]
        return hashlib.sha256(json.dumps(play).encode()).hexdigest()[:32]


def write_record(record: Record) -> str:
    names = [_quoted(name) for name in record.players]
    turns = [
        (seat, " ".join(moves[start : start + _MOVES_A_LINE]))
        for seat, moves in _moves_by_turn(record.events)
        for start in range(0, len(moves), _MOVES_A_LINE)
    ]
    rules = record.rules
    date = None if record.date is None else moment(record.date)
    headers = {
        "game": handle_of(rules),
        "players": write_names(record.players),
        "format": FORMAT,
        "rules": None if is_built_in(rules) else rules.document,
        "starter": names[record.starter] if record.starter != (turns or [(0, "")])[0][0] else None,
        "bots": ", ".join(level or "-" for level in record.bots) if any(record.bots) else None,
        "hints": ", ".join(names[seat] for seat in sorted(record.hinted)),
        "chased": ", ".join(map(str, record.chased)),
        "target": record.own_target,
        "stand-ins": ", ".join(names[seat] for seat in sorted(record.stood_in)),
        "own-names": ", ".join(
            names[seat]
            for seat, name in enumerate(record.players)
            if stock_spelt(name, record.bots[seat]) and not record.stock(seat)
        ),
        "id": record.id,
        "copy-of": record.copy_of,
        "date": date and date.strftime("%Y-%m-%dT%H:%M:%SZ"),
        "origin": record.origin,
        "challenge": record.challenge,
        "retry": None if record.retry is None else "yes" if record.retry else "no",
        "hash": record.hash,
        "seed": record.seed and record.seed.hex(),
    }
    lines = [f"{key}: {value}" for key, value in headers.items() if value]
    return "\n".join([*lines, "", *(f"{names[seat]}: {moves}" for seat, moves in turns), ""])


def stock_spelt(name: str, bot: str | None, *, is_exported: bool = True) -> Stock | None:
    """What a record means by that name, unless it lists it under own-names. Only Rollwise writes
    of a deleted player, so in a typed record that is someone's name."""
    number = re.search(r"\d{1,3}$", name)
    kinds = PLAYER, *[FORMER] * is_exported, *([bot] if bot else [])
    stocks = [Stock(kind, int(number[0]) if number else 1) for kind in kinds]
    spelt = next((stock for stock in stocks if stock.english == name), None)
    return spelt or (None if bot else stock_typed(name))


def wrong_roll(record: Record, seed: bytes) -> str | None:
    """Says which roll, if any, is the first that this seed did not throw."""
    position = record.opening
    for event in record.events:
        if isinstance(event, Final | Written):
            return f"In round {position.round}, the record leaves rolls out."
        if isinstance(event, Rolled):
            thrown = [face for place, face in enumerate(event.dice) if place not in event.held]
            roll = record.rules.rolls - position.rolls_left + 1
            due = throw(seed, event.seat, position.round, roll, len(thrown))
            if sorted(thrown) != sorted(due):
                return (
                    f"In round {position.round}, roll {roll}, the record has "
                    f"{record.players[event.seat]} throwing {write_dice(thrown)}, "
                    f"but the seed gives {write_dice(due)}."
                )
        position = after(position, event)
    return None


def _turns(events: Sequence[Event]) -> list[tuple[int, str]]:
    return [(seat, " ".join(moves)) for seat, moves in _moves_by_turn(events)]


def _moves_by_turn(events: Sequence[Event]) -> list[tuple[int, list[str]]]:
    lines: list[tuple[int, list[str]]] = []
    rolling = None  # the seat that has dice on the table
    had_dice = False  # in the last turn that was scored
    for event in events:
        carries_on = rolling == event.seat or isinstance(event, Undone)
        match event:
            case Rolled():
                hold = Hold(tuple(event.dice[place] for place in event.held))
                words = f"{hold} " * carries_on + f"roll {write_dice(event.dice)}"
                rolling = event.seat
            case Final():
                words, rolling = f"final {write_dice(event.dice)}", event.seat
            case Written():
                words = f"score {event.category} {write_points(event.points, event.extra)}"
                rolling, had_dice = None, False
            case Joined():
                words = "join"
            case Scored():
                words, rolling, had_dice = f"score {event.category}", None, True
            case Undone():
                words, rolling = "undo", event.seat if had_dice else None
            case Left():
                words = "leave"
            case _:
                continue
        if carries_on and lines[-1][0] == event.seat:
            lines[-1][1].append(words)
        else:
            lines.append((event.seat, [words]))
    return lines


def write_names(names: Sequence[str]) -> str:
    return ", ".join(map(_quoted, names))


def _quoted(name: str) -> str:
    plain = re.fullmatch(r"\w+([ '.-]\w+)*", name) and name.casefold() not in HEADERS
    return name if plain else json.dumps(name, ensure_ascii=False)
