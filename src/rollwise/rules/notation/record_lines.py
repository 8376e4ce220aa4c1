"""Sorts the lines of a file of records into games, and each game's into headers and turns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rollwise.language.figures import figure
from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.loose_moves import starts_with_verb
from rollwise.rules.notation.player_lists import (
    CURLY_QUOTED,
    QUOTED,
    STRAIGHT_QUOTED,
    loose_key,
    possible_names,
    unquoted,
)
from rollwise.rules.notation.record import HEADERS, MAX_LINE

MAX_RULES_LINE = 500_000  # more than any ruleset file comes to as JSON
REQUIRED = {"game", "players"}

# Reading stops after this much that is no part of a game that was read. See `Line.weight`.
_PATIENCE = 50_000
_ASIDES_A_GAME = 200

# Blank lines and comments are passed over inside the pattern, as there may be millions.
_NEXT_LINE = re.compile(rf"(?:[\s\ufeff]++|#.{{0,{MAX_LINE - 1}}}+(?!.))*+(.*)")
_UNCOMMENTED = re.compile(rf'(?:[^"#“”„«]++|{STRAIGHT_QUOTED}?|{CURLY_QUOTED}|[^#])*+')
_LABELLED = re.compile(rf"({QUOTED}\s*+|[^:\uff1a]*+)[:\uff1a](.*)")
_COUNT = r"(?:\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen)"
_ROUND = (
    rf"(?:(?:round|turn|rnd|rd|r)\.?\s*+{_COUNT}(?:\s*+(?:of|/)\s*+\d\d?)?"
    r"|(?:\d\d?(?:st|nd|rd|th)|first|second|third|last|final|[a-z]{3,9}th)\s(?:round|turn))"
)
_HEADING = re.compile(rf"[\W_]*+(?:{_ROUND}[\W_]*+|\d\d?[.)])", re.IGNORECASE)
_NUMBERING = re.compile(
    rf"[-*•>\s]*+(?:[(\[]?(?:{_ROUND}|\d{{1,3}})(?!\w)[-.):,\]\u2013\u2014\s]*+)?", re.IGNORECASE
)
_A_ROLL = re.compile(r"roll\s*+[1-6]\W*+[1-6]", re.IGNORECASE)
_SIGN_OF_PLAY = re.compile(r"[^\W_]|[⚀-⚅]")


class RecordError(UnreadableError):
    def __init__(self, line: int, reason: object) -> None:
        # Translators: {reason} is a whole sentence about that line of a file.
        super().__init__(say("Line {line}: {reason}", line=line, reason=reason))


class Line(NamedTuple):
    number: int
    text: str
    label: str | None = None  # what stands before its colon, out of any quotes
    value: str = ""

    @property
    def weight(self) -> int:
        """About how much work it is to read."""
        return 1 + len(self.text) // 16


@dataclass
class Draft:
    """One game's lines."""

    headers: dict[str, Line] = field(default_factory=dict)
    turns: list[Line] = field(default_factory=list)
    above: list[Line] = field(default_factory=list)  # a title, or so it seems
    under: list[Line] = field(default_factory=list)  # between the headers and the first turn
    after: list[Line] = field(default_factory=list)  # a slip, or else the next game's title
    fault: RecordError | None = None
    was_read: bool = False  # set by the reader, before it asks for the next

    @property
    def is_game(self) -> bool:
        return bool(self.turns or self.fault or self.headers.keys() & REQUIRED)


def drafts_in(text: str) -> Iterator[Draft]:
    """The last may be no game, but only lines that are left over."""
    draft, seated, waste = Draft(), set[str](), 0
    for line, fault in _lines(text):
        if (waste := waste + line.weight) > _PATIENCE:
            raise RecordError(
                line.number,
                say("Too much here is not a game, so the rest of the file was not read."),
            )
        key = line.text.replace("\uff1a", ":").partition(":")[0].strip().casefold()
        key = key if line.label is not None and key in HEADERS else ""
        turn = _turn(line, seated) if not key or starts_with_verb(line.value) else None
        is_header = bool(key) and not turn
        starts_anew = draft.turns or (key in REQUIRED and key in draft.headers)
        if (is_header and starts_anew) or (draft.turns and re.fullmatch(r"-{3,}", line.text)):
            if not is_header:
                draft.turns, draft.after = draft.turns + draft.after, []
            if draft.turns or draft.fault or "players" in draft.headers:
                yield draft
                if draft.was_read:
                    read = sum(each.weight for each in [*draft.headers.values(), *draft.turns])
                    waste = max(0, waste - read - _ASIDES_A_GAME)
                draft = Draft(above=draft.after)
            else:  # a title that only looked like a header
                draft.above += draft.under
                draft = Draft(above=draft.above)
            seated = set()
        draft.fault = draft.fault or fault
        if is_header:
            if line.value or key in REQUIRED:
                draft.headers[key] = line
            if key == "players":
                seated = possible_names(line.value)
        elif turn or _A_ROLL.search(line.text):
            draft.turns += [*draft.after, turn or line]
            draft.after = []
        elif _SIGN_OF_PLAY.search(line.text) and not _HEADING.fullmatch(line.text):
            is_under = "players" in draft.headers
            (draft.after if draft.turns else draft.under if is_under else draft.above).append(line)
    draft.turns, draft.after = draft.turns + draft.after, []
    yield draft


def _turn(line: Line, seated: set[str]) -> Line | None:
    """The line, less any round number, if it starts with a player's name."""
    if line.label is None or not seated:
        return None
    if loose_key(line.label) in seated:
        return line
    numbering = _NUMBERING.match(line.text)
    rest = _labelled(line.number, line.text[numbering.end() if numbering else 0 :])
    return rest if rest.label is not None and loose_key(rest.label) in seated else None


def _lines(text: str) -> Iterator[tuple[Line, RecordError | None]]:
    """Those that are not blank, without their comments. One that is too long is cut short."""
    number, counted_to = 1, 0
    for found in _NEXT_LINE.finditer(text):
        start, end = found.span(1)
        number, counted_to = number + text.count("\n", counted_to, start), start
        limit = MAX_RULES_LINE if text.startswith("rules:", start) else MAX_LINE
        fault = None
        if end - start > limit:
            fault = RecordError(
                number, say("A line may have {limit} characters at most.", limit=figure(limit))
            )
            end = start + 200
        kept = _UNCOMMENTED.match(text, start, end)
        if (line := kept[0].strip() if kept else "") or fault:
            yield _labelled(number, line), fault


def _labelled(number: int, text: str) -> Line:
    parts = _LABELLED.fullmatch(text)
    return Line(number, text, unquoted(parts[1]), parts[2].strip()) if parts else Line(number, text)
