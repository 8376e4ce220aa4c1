"""Sorts the cells of a spreadsheet's CSV into games, and each game's into players."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

from rollwise.rules.names import name_key
from rollwise.rules.notation.record_lines import RecordError
from rollwise.rules.notation.sheet_labels import Role, role_of, row_called
from rollwise.rules.rulesets.catalog import all_games

_DELIMITERS = ",;\t|"
_LOOKED_AT = 20_000  # characters, in which a file must show that it is a sheet
_LEAST_ROWS = 3
_MOST_COLUMNS = 500
_MOST_LINES = 500  # in one game, or between two
_A_RECORD = re.compile(r"^\W*players\s*[:\uff1a]\s*[^\s,;|]", re.IGNORECASE | re.MULTILINE)
_A_TOTAL = re.compile(  # a name and a number, or a short heading that has a total
    r"^[^\W\d][^\d\n]{0,40}[ \t,;:=|]\d{2,4} *$|\A(?:[^,;\t\n]*[,;\t]){1,6}total\b", re.I | re.M
)
_A_RULE = re.compile(r"[-=_:\u2010-\u2015]*")
_A_SCORE = re.compile(r"\W*\d")
_WHICH_GAME = Role.DATE, Role.TIME, Role.GAME


class Cell(NamedTuple):
    line: int
    text: str


Line = list[Cell]


@dataclass(frozen=True)
class Card:
    """One player's cells in one game, each with its label, whichever way they run."""

    line: int
    cells: list[tuple[str, Cell]]
    title: Sequence[Cell]  # what stands above the sheet, which may name its game or its date

    def under(self, *roles: Role) -> list[Cell]:
        return [cell for label, cell in self.cells if cell.text and role_of(label) in roles]

    def says(self, role: Role) -> str:
        return next((cell.text for cell in self.under(role)), "")


class Grid:
    """A file's cells. The rows of a game run down one of its columns, or else along a line."""

    def __init__(self, text: str, delimiter: str) -> None:
        self.text, self._delimiter, self.games = text, delimiter, all_games()
        self.is_row = lru_cache(maxsize=1024)(self._is_row)
        lines = list(islice(self._lines(text[:_LOOKED_AT]), 100))
        columns = islice(zip_longest(*lines, fillvalue=Cell(0, "")), 5)
        ways: list[tuple[int, int | None]] = [(max(map(self._rows_in, lines), default=0), None)]
        if any(len(line) > 1 for line in lines):
            ways += [(self._rows_in(cells), place) for place, cells in enumerate(columns)]
        self.rows_shown, self._down = max(ways, key=lambda way: way[0])
        down = self._down or 0
        rows = [line for line in lines if self.is_row(_cell_at(line, down).text)]
        self._left = [at for at in range(down) if _are_points([line[at] for line in rows])]

    def pads(self) -> Iterator[list[Card]]:
        """Each game's cards. One ends where the date or the game changes, or a name comes again."""
        lines = self._lines(self.text)
        for cards in [self._across(lines)] if self._down is None else self._blocks(lines):
            pad: list[Card] = []
            for card in cards:
                if pad and _is_another_game(card, pad):
                    yield pad
                    pad = []
                pad.append(card)
                _check_length(pad, card.line)
            if pad:
                yield pad

    def _is_row(self, label: str) -> bool:
        return any(row_called(rules, label) for rules in self.games)

    def _rows_in(self, cells: Iterable[Cell]) -> int:
        """A bare number is more likely to be points."""
        return sum(self.is_row(text) for text in {c.text for c in cells} if not text.isdigit())

    def _lines(self, text: str) -> Iterator[Line]:
        """Those that are neither blank nor just ruled."""
        reader = csv.reader(io.StringIO(text), delimiter=self._delimiter, skipinitialspace=True)
        try:
            for cells in reader:
                if any(cells[_MOST_COLUMNS:]):
                    raise csv.Error(f"a sheet may have {_MOST_COLUMNS} columns at most")
                texts = [cell.replace("\ufeff", "").strip() for cell in cells[:_MOST_COLUMNS]]
                if not all(map(_A_RULE.fullmatch, texts)):
                    yield [Cell(reader.line_num, text) for text in texts]
        except csv.Error as error:
            raise RecordError(reader.line_num, f"This cannot be read as CSV: {error}.") from None

    def _across(self, lines: Iterator[Line]) -> Iterator[Card]:
        labels, title, skipped = list[str](), Line(), list[Line]()
        for line in lines:
            cells = list(
                zip(labels, [*line, *[Cell(line[0].line, "")] * len(labels)], strict=False)
            )
            if self._rows_in(line) >= _LEAST_ROWS:
                labels = [cell.text for cell in line]
            elif not labels:
                title += line
            elif any(cell.text for cell in line[len(labels) :]):
                raise RecordError(line[0].line, "This has more cells than the heading has labels.")
            elif any(cell.text and self.is_row(label) for label, cell in cells):
                card, skipped = Card(line[0].line, self._with_name(cells), title), []
                if not _is_a_summary(card):
                    yield card
                continue
            skipped.append(line)
            _check_length(skipped, line[0].line)

    def _with_name(self, cells: list[tuple[str, Cell]]) -> list[tuple[str, Cell]]:
        """The corner above the names may be empty, or say something else, such as `Category`."""
        if any(role_of(label) is Role.NAME for label, _ in cells):
            return cells
        unknown = (
            cell
            for label, cell in cells
            if not (role_of(label) or self.is_row(label) or cell.text.isdigit())
        )
        name = next(unknown, None)
        return [("name" if cell is name else label, cell) for label, cell in cells]

    def _blocks(self, lines: Iterator[Line]) -> Iterator[Iterator[Card]]:
        """One sheet may follow another, with a heading of its own."""
        heading, body, after = list[Line](), list[Line](), list[Line]()
        for whole in lines:
            label, *right = whole[self._down :] or [Cell(whole[0].line, "")]
            line = [label, *(_cell_at(whole, place) for place in self._left), *right]
            if not self.is_row(line[0].text):
                is_title = not any(cell.text for cell in line)
                (after if body else heading).append(whole[:1] if is_title else line)
            elif body and line[0].text.casefold() == body[0][0].text.casefold():
                ends = [at for at, each in enumerate(after, 1) if _is_a_sum(each[0].text)]
                end = max(ends, default=0)
                yield self._down_the_columns(heading, body + after[:end])
                heading, body, after = after[end:] or heading, [line], []
            else:
                body, after = [*body, *after, line], []
            _check_length([*heading, *body, *after], line[0].line)
        yield self._down_the_columns(heading, body + after)

    def _down_the_columns(self, heading: list[Line], body: list[Line]) -> Iterator[Card]:
        """A date or a name that is written once holds for the columns to its right."""
        about = [line for line in heading if role_of(line[0].text) in (Role.NAME, *_WHICH_GAME)]
        heads = [line for line in heading if line not in about and any(c.text for c in line[1:])]
        title = [cell for line in heading if line not in about for cell in line]
        for place in range(1, max(map(len, body), default=0)):
            cells = [(line[0].text, _cell_at(line, place)) for line in body]
            head = _cell_at(heads[-1], place) if heads else Cell(0, "")
            role = role_of(head.text)
            if role is Role.ASIDE or not _are_points([c for at, c in cells if self.is_row(at)]):
                continue
            for line in about:
                is_own = role_of(line[0].text) is Role.NAME and role is not Role.GAME
                written = [cell for cell in line[place if is_own else 1 : place + 1] if cell.text]
                cells += [(line[0].text, cell) for cell in written[-1:]]
            if role is not Role.TOTAL:  # as in `Category, Score`
                cells.append(("game" if role is Role.GAME else "name", head))
            yield Card(body[0][0].line, cells, title)


def find_grid(text: str) -> Grid | None:
    """None unless it names the rows of a game in a table."""
    if _A_RECORD.search(text):
        return None
    start = text[:_LOOKED_AT]
    grids = (Grid(text, delimiter) for delimiter in _DELIMITERS if delimiter in start)
    best = max(grids, key=lambda grid: grid.rows_shown, default=None)
    return best if best and best.rows_shown >= _LEAST_ROWS else None


def has_only_totals(text: str) -> bool:
    return bool(_A_TOTAL.search(text[:_LOOKED_AT]))


def _cell_at(line: Line, place: int) -> Cell:
    return line[place] if place < len(line) else Cell(line[0].line, "")


def _are_points(column: list[Cell]) -> bool:
    """And not remarks, or the rows' numbers."""
    texts = [cell.text for cell in column]
    is_numbering = texts[:7] == list("1234567") and texts[-1] == str(len(texts))
    return not is_numbering and any(_A_SCORE.match(text) for text in texts)


def _is_a_sum(label: str) -> bool:
    return role_of(label) in (Role.TOTAL, Role.SUBTOTAL, Role.BONUS, Role.EXTRA)


def _is_a_summary(card: Card) -> bool:
    """A line that adds up those above it."""
    said = card.says(Role.NAME) or next(cell.text for _, cell in card.cells if cell.text)
    return bool(re.fullmatch(r"(grand )?totals?|sum|average|mean", said, re.IGNORECASE))


def _is_another_game(card: Card, pad: list[Card]) -> bool:
    if any(card.says(role) not in ("", pad[0].says(role)) for role in _WHICH_GAME):
        return True
    name = name_key(card.says(Role.NAME))
    return any(name == name_key(other.says(Role.NAME)) for other in pad)


def _check_length(lines: Sequence[object], number: int) -> None:
    if len(lines) > _MOST_LINES:
        raise RecordError(number, "Too much here is not a game, so the rest was not read.")
