"""Reads game records as people type them, and refuses a game that could not have been played."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from operator import itemgetter
from typing import TypeVar

from rollwise.rules.catalog import named
from rollwise.rules.errors import IllegalMoveError, RollwiseError, UnreadableError
from rollwise.rules.events import Aimed, Event
from rollwise.rules.levels import read_level
from rollwise.rules.moves import Hold, Leave, Roll, read_move, shield_rows
from rollwise.rules.names import name_key, read_players
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.record import FORMAT, HEADERS, Record
from rollwise.rules.referee import event_for, mover
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.ruleset_file import ruleset_from
from rollwise.rules.words import decode, listed, quote

T = TypeVar("T")

MAX_BYTES = 32 * 1024 * 1024
MAX_LINE = 100_000
TOO_LARGE = f"A file of records may be {MAX_BYTES // 1024**2} MB at most."

_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_COMMENT = re.compile(rf"{_QUOTED}?|(#)")  # an open quote runs to the end of the line
_LINE = re.compile(rf"({_QUOTED}\s*|[^:\uff1a]*)[:\uff1a](.*)")
_NAME = re.compile(rf"\s*+({_QUOTED}(?=\s*+(?:,|$))|[^,]*)\s*+,?")
_VERB = re.compile(r"(?:(?<![a-z])|(?<=none))(score|hold|(?:roll|undo|leave|final)(?![a-z]))")
_A_ROLL = re.compile(r"roll\s*[1-6]\W*[1-6]", re.IGNORECASE)
_REQUIRED = {"game", "players"}


class RecordError(UnreadableError):
    def __init__(self, line: int, reason: object) -> None:
        super().__init__(f"Line {line}: {reason}")


@dataclass
class _Draft:
    """One game's lines, by their numbers in the file."""

    headers: dict[str, tuple[int, str]] = field(default_factory=dict)
    turns: list[tuple[int, str]] = field(default_factory=list)

    def header(self, key: str, read: Callable[[str], T]) -> T | None:
        if key not in self.headers:
            return None
        line, text = self.headers[key]
        try:
            return read(text)
        except (ValueError, OverflowError, RecursionError) as error:
            above = all(line < self.headers[each][0] for each in _REQUIRED & self.headers.keys())
            if above and key != "format":
                return None  # a title that only looks like a header
            example = ", which is written as 2026-12-25" * (key == "date")
            unread = f"{quote(text)} cannot be read as the {key}{example}."
            raise RecordError(line, error if isinstance(error, RollwiseError) else unread) from None


def read_records(content: bytes) -> Iterator[Record | RecordError]:
    """Each game in a file, or the reason that it is refused."""
    if len(content) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    found = False
    for draft in _drafts(decode(content)):
        found = True
        try:
            yield _read(draft)
        except RecordError as error:
            yield error
    if not found:
        raise UnreadableError('There is no game here. A record has "game:" and "players:" lines.')


def _drafts(text: str) -> Iterator[_Draft]:
    draft, seated = _Draft(), set[str]()
    strays: list[tuple[int, str]] = []  # after a turn: a slip, or else the next game's title
    for number, line in _lines(text):
        parts = _LINE.fullmatch(line)
        label, value = (parts[1], parts[2].strip()) if parts else ("", "")
        key = label.strip().casefold()
        moves = bool(_VERB.match(value.casefold()))
        is_seated = name_key(_unquoted(label)) in seated and (moves or key not in HEADERS)
        is_header = key in HEADERS and not is_seated
        starts_anew = draft.turns or (key in _REQUIRED and key in draft.headers)
        if (is_header and starts_anew) or (draft.turns and re.fullmatch(r"-{3,}", line)):
            # Anything less than this was a title that only looked like a header.
            if draft.turns or "players" in draft.headers:
                draft.turns += [] if is_header else strays
                yield draft
            draft, seated, strays = _Draft(), set(), []
        if is_header:
            if value or key in _REQUIRED:
                draft.headers[key] = number, value
            if key == "players":
                seated = set(map(name_key, read_names(value)))
        elif is_seated or _A_ROLL.search(line):
            draft.turns += [*strays, (number, line)]
            strays = []
        elif draft.turns and any(map(str.isalnum, line)):
            strays.append((number, line))
    draft.turns += strays
    if draft.turns or draft.headers.keys() & _REQUIRED:
        yield draft


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, without their comments."""
    lines = text.split("\n")
    if len(longest := max(lines, key=len)) > MAX_LINE:
        limit = f"A line may have {MAX_LINE:,} characters at most."
        raise RecordError(lines.index(longest) + 1, limit)
    for number, raw in filter(itemgetter(1), enumerate(lines, 1)):
        comment = next((found for found in _COMMENT.finditer(raw) if found[1]), None)
        if line := raw[: comment.start() if comment else None].lstrip("\ufeff").strip():
            yield number, line


def _read(draft: _Draft) -> Record:
    first = min(line for line, _ in [*draft.headers.values(), *draft.turns])
    draft.header("format", _check_format)
    rules = draft.header("rules", lambda text: ruleset_from(json.loads(text), "the rules"))
    rules = rules or draft.header("game", named)
    if rules is None:
        raise RecordError(first, 'The "game:" line is missing.')
    players = draft.header("players", lambda text: read_players(read_names(text), rules))
    if players is None:
        raise RecordError(first, 'The "players:" line is missing.')
    seats = {name_key(name): seat for seat, name in enumerate(players)}

    def seat_of(name: str) -> int:
        if name_key(name) not in seats:
            raise UnreadableError(f"{quote(name)} is not one of the players: {listed(players)}.")
        return seats[name_key(name)]

    starter = draft.header("starter", lambda text: seat_of(_unquoted(text)))
    position, events = None, list[Event]()
    for number, line in draft.turns:
        try:
            if not (parts := _LINE.fullmatch(line)):
                raise UnreadableError(f"{quote(line)} needs a name and a colon before its moves.")
            seat = seat_of(_unquoted(parts[1]))
            starter = seat if starter is None else starter
            position = position or Position.opening(rules, len(players), starter)
            position = _play(position, seat, parts[2], players, events)
        except RollwiseError as error:
            raise RecordError(number, error) from None
    chased = draft.header("chased", lambda text: _chased(read_names(text), rules, len(players)))
    own = draft.header("target", lambda text: _chased([*(chased or ()), text], rules, len(players)))
    return Record(
        rules=rules,
        players=players,
        bots=draft.header("bots", lambda text: _bots(text, rules, len(players)))
        or (None,) * len(players),
        starter=starter or 0,
        events=tuple(events),
        finished=bool(position and position.finished),
        hinted=frozenset(
            draft.header("hints", lambda text: list(map(seat_of, read_names(text)))) or ()
        ),
        chased=own or chased or (),
        own_target=own[-1] if own else None,
        id=draft.header("id", str.casefold),
        date=draft.header("date", _date),
        challenge=draft.header("challenge", lambda text: text.casefold()[:40]),
        hash=draft.header("hash", str.casefold),
        seed=draft.header("seed", bytes.fromhex),
    )


def _play(
    position: Position, seat: int, text: str, players: tuple[str, ...], events: list[Event]
) -> Position:
    stray, *words = _VERB.split(
        shield_rows(unicodedata.normalize("NFKC", text).casefold(), position.rules)
    )
    if stray.strip() or not words:
        raise UnreadableError(
            f"{quote(text.strip())} should start with roll, hold, final, score, undo or leave."
        )
    hold = None
    for verb, rest in zip(words[::2], (rest.strip(" \t,;.:") for rest in words[1::2]), strict=True):
        if hold and verb != "roll":
            break
        move = (hold or Roll()) if verb == "roll" else read_move(f"{verb} {rest}", position.rules)
        if not isinstance(move, Leave) and (due := mover(position, move)) != seat:
            raise IllegalMoveError(f"This move is {players[due]}’s to make, not {players[seat]}’s.")
        if verb == "hold" and isinstance(move, Hold):
            hold = move
            continue
        if move == Roll() and position.dice and position.rolls_left:
            raise IllegalMoveError('Say what was held before this roll, or "hold none".')
        dice = position.rules.read_roll(rest) if verb == "roll" else ()
        events.append(event_for(position, move, seat, dice))
        position, hold = after(position, events[-1]), None
    if hold:
        raise IllegalMoveError(f'"{hold}" must be followed by the roll that it led to.')
    return position


def read_names(text: str) -> list[str]:
    return [_unquoted(name) for name in _NAME.findall(text) if name.strip()]


def _unquoted(text: str) -> str:
    try:
        return str(json.loads(text)) if re.fullmatch(_QUOTED, text.strip()) else text.strip()
    except ValueError:
        return text.strip()


def _check_format(text: str) -> None:
    if int(text) != FORMAT:
        raise UnreadableError(f"This Rollwise reads records of format {FORMAT}. Upgrade it.")


def _bots(text: str, rules: Ruleset, seats: int) -> tuple[str | None, ...]:
    levels = tuple(None if level == "-" else read_level(level) for level in read_names(text))
    if len(levels) != seats or (rules.max_players == 1 and any(levels)):
        raise UnreadableError("Give a level for each computer, and - for each person, in order.")
    return levels


def _chased(targets: Sequence[str | int], rules: Ruleset, seats: int) -> tuple[int, ...]:
    position = Position.opening(rules, seats)
    for target in targets:
        position = after(position, Aimed(0, int(target), own=False))
    return position.chased


def _date(text: str) -> float:
    date = datetime.fromisoformat(text.upper())
    if not 1971 <= date.year < 3000:
        raise ValueError
    # With no time, noon UTC is the same day nearly everywhere.
    return (
        date if date.tzinfo else date.replace(hour=date.hour if ":" in text else 12, tzinfo=UTC)
    ).timestamp()
