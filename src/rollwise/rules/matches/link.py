"""A match as the part of a link after its #. The layout is a format: see docs/formats.md."""

import re
import string
import struct
import zlib
from datetime import date, timedelta
from io import BytesIO
from urllib.parse import unquote

from rollwise.language.figures import sentences
from rollwise.language.messages import phrase, say
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.matches.match import MAX_COLUMNS, PERSON_BYTES, Column, Entry, Match
from rollwise.rules.matches.turns import TURN_BYTES, replay
from rollwise.rules.names import read_name
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.shared_dice import todays_dice
from rollwise.rules.words import quote

LINK_FORMAT = 1
MAX_NAME_BYTES = 56  # which keeps a link with one column under 200 characters
MAX_TEXT = 10_000  # characters in which a link is looked for
MOST_ATTEMPTS, MOST_RENAMINGS = 127, 255

# Links name these by their places, so new ones go at the end.
_GAMES = "yacht-dice", "crag", "american", "yacht-12", "yacht-classic", "yatzy"
_HOUSE_RULES = (
    *("thirteen-without-pair", "extra-roll", "five-alike-full-house", "free-joker"),
    "several-players",
)
# Chat apps take other marks for emphasis, or for the end of a sentence.
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_START = re.compile(r"(?:^|#)/match/(?![A-Za-z])(\d{0,4})(-?)([0-9A-Za-z_-]*)")
_HEAD = struct.Struct(">BBBHHB")  # game, house rules, terms, day, the sender's total, columns
_COLUMN = struct.Struct(f">{PERSON_BYTES}sBBB")  # person, attempt and hints, renamings, rounds
_BEFORE_THE_FIRST_DAY, _UNFINISHED = date(1999, 12, 31), 0xFFFF

_CUT_SHORT = phrase("That link is cut short. Ask for it again, and copy all of it.")
_ALTERED = phrase("That link was changed on its way here. Ask for it again.")
_NEWER = phrase("That link is from a newer Rollwise. Update this one, and open the link again.")


def game_number(rules: Ruleset) -> int:
    """A link's first two bytes."""
    switches = sum(1 << _HOUSE_RULES.index(key) for key in rules.switches)
    return (_GAMES.index(rules.key) + 1) << 8 | switches


def write_link(match: Match) -> str:
    """Its path. The first column is taken for the sender's."""
    sender = match.columns[0]
    day = (match.day - _BEFORE_THE_FIRST_DAY).days if match.day else 0
    total = sender.total if match.is_finished(sender) else _UNFINISHED
    game = divmod(game_number(match.rules), 256)
    body = _HEAD.pack(*game, match.is_rematch << 1 | match.hints, day, total, len(match.columns))
    for column in match.columns:
        name, (person, attempt) = column.name.encode(), column.entry
        marks = attempt << 1 | column.hinted
        body += bytes([len(name)]) + name
        body += _COLUMN.pack(bytes.fromhex(person), marks, column.renamings, column.rounds)
        body += column.turns
    return path_of(body + (b"" if match.day else match.seed))


def path_of(body: bytes) -> str:
    digits = _write_number(int.from_bytes(body + zlib.crc32(body).to_bytes(4)))
    return f"/match/{LINK_FORMAT}-{_write_number(len(digits)):0>2}{digits}"


def read_link(text: str) -> Match:
    """The first in any text. Every column is replayed, so no score is taken on trust."""
    try:
        return _match_in(BytesIO(body_in(text)))
    except (struct.error, UnicodeDecodeError):
        raise UnreadableError(_ALTERED) from None


def body_in(text: str) -> bytes:
    if len(text) > MAX_TEXT:
        raise UnreadableError(say("That is too much text. Paste only the link."))
    # A link that an app sends through a page of its own is escaped, and may be so twice.
    start = _START.search(text := unquote(unquote(text)))
    if not start:
        raise UnreadableError(say("There is no link to a match in that."))
    (number, hyphen, unbroken), rest = start.groups(), text[start.end() :]
    if number and hyphen and int(number) > LINK_FORMAT:
        raise UnreadableError(_NEWER)
    if unbroken and (number, hyphen) != (str(LINK_FORMAT), "-"):
        raise UnreadableError(_ALTERED)
    # An email may break it into lines, and put a mark before each.
    digits = re.sub(r"[^0-9A-Za-z]", "", unbroken + rest)
    length = _read_number(digits[:2])
    whole = _read_number(digits[2 : 2 + length])
    content = whole.to_bytes((whole.bit_length() + 7) // 8)
    if content[-4:] != zlib.crc32(content[:-4]).to_bytes(4):
        raise UnreadableError(_CUT_SHORT if len(unbroken) < 2 + length else _ALTERED)
    return content[:-4]


def _match_in(body: BytesIO) -> Match:
    game, switches, terms, days, total, count = _HEAD.unpack(body.read(_HEAD.size))
    if game > len(_GAMES) or switches >> len(_HOUSE_RULES) or terms >> 2:
        raise UnreadableError(_NEWER)
    chosen = (key for place, key in enumerate(_HOUSE_RULES) if switches >> place & 1)
    rules = named("+".join([_GAMES[game - 1], *chosen]))
    if not 1 <= count <= MAX_COLUMNS or (days and switches):
        raise UnreadableError(_ALTERED)
    written = [_column_in(body) for _ in range(count)]
    day, rest = _BEFORE_THE_FIRST_DAY + timedelta(days) if days else None, body.read()
    if len(rest) != (0 if day else 32) or len({each[0] for each in written}) < count:
        raise UnreadableError(_ALTERED)
    seed = todays_dice(rules, day).seed if day else rest
    columns = tuple(Column(*each, _total(rules, seed, each[1], each[-1])) for each in written)
    match = Match(rules, seed, day, bool(terms & 1 or day), columns, is_rematch=bool(terms & 2))
    if total != (columns[0].total if match.is_finished(columns[0]) else _UNFINISHED):
        raise UnreadableError(say("That link’s score is not what its moves make."))
    return match


def _column_in(body: BytesIO) -> tuple[Entry, str, int, bool, bytes]:
    name = body.read(int.from_bytes(body.read(1)))
    person, marks, renamings, rounds = _COLUMN.unpack(body.read(_COLUMN.size))
    turns = body.read(rounds * TURN_BYTES)
    if len(name) > MAX_NAME_BYTES or len(turns) < rounds * TURN_BYTES:
        raise UnreadableError(_ALTERED)
    entry = Entry(person.hex(), marks >> 1)
    return entry, read_name(name.decode()), renamings, bool(marks & 1), turns


def _total(rules: Ruleset, seed: bytes, name: str, turns: bytes) -> int:
    try:
        return replay(rules, seed, turns).sheets[-1].total
    except IllegalMoveError as why:
        whose = say("That link has an impossible move by {name}.", name=quote(name))
        raise UnreadableError(sentences(whose, why)) from None


def _write_number(number: int) -> str:
    digits = ""
    while number:
        number, last = divmod(number, len(_DIGITS))
        digits = _DIGITS[last] + digits
    return digits


def _read_number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number
