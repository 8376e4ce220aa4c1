"""The cells of a spreadsheet's CSV, and where the names of a game's rows stand in them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

from rollwise.language.messages import say
from rollwise.rules.notation.record_lines import RecordError
from rollwise.rules.notation.sheet_labels import row_called
from rollwise.rules.rulesets.catalog import all_games

_DELIMITERS = ",;\t|"
_LOOKED_AT = 20_000  # characters, in which a file must show that it is a sheet
_LEAST_ROWS = 3
_MOST_COLUMNS = 500
_A_RECORD = re.compile(r"^\W*players\s*[:\uff1a]\s*[^\s,;|]", re.IGNORECASE | re.MULTILINE)
_A_TOTAL = re.compile(  # a name and a number, or a short heading that has a total
    r"^[^\W\d][^\d\n]{0,40}[ \t,;:=|]\d{2,4} *$|\A(?:[^,;\t\n]*[,;\t]){1,6}total\b", re.I | re.M
)
_A_RULE = re.compile(r"[-=_:\u2010-\u2015]*")
_A_SCORE = re.compile(r"\W*\d")


class Cell(NamedTuple):
    line: int
    text: str


Line = list[Cell]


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
        self.rows_shown, self.down = max(ways, key=lambda way: way[0])
        down = self.down or 0
        rows = [line for line in lines if self.is_row(cell_at(line, down).text)]
        self._left = [at for at in range(down) if are_points([line[at] for line in rows])]

    def lines(self) -> Iterator[Line]:
        return self._lines(self.text)

    def lines_from_labels(self) -> Iterator[Line]:
        """Each with its label first, and then the players' columns. A title stands for a label."""
        for whole in self.lines():
            label, *right = whole[self.down :] or [Cell(whole[0].line, "")]
            line = [label, *(cell_at(whole, place) for place in self._left), *right]
            yield line if any(cell.text for cell in line) else whole[:1]

    def is_heading(self, line: Line) -> bool:
        return self._rows_in(line) >= _LEAST_ROWS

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
                    raise RecordError(
                        reader.line_num,
                        say("A sheet may have {limit} columns at most.", limit=_MOST_COLUMNS),
                    )
                texts = [cell.replace("\ufeff", "").strip() for cell in cells[:_MOST_COLUMNS]]
                if not all(map(_A_RULE.fullmatch, texts)):
                    yield [Cell(reader.line_num, text) for text in texts]
        except csv.Error as error:
            raise RecordError(
                reader.line_num,
                # Translators: {cause} is a technical remark in English.
                say("This cannot be read as CSV: {cause}.", cause=error),
            ) from None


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


def cell_at(line: Line, place: int) -> Cell:
    return line[place] if place < len(line) else Cell(line[0].line, "")


def are_points(column: list[Cell]) -> bool:
    """And not remarks, or the rows' numbers."""
    texts = [cell.text for cell in column]
    is_numbering = texts[:7] == list("1234567") and texts[-1] == str(len(texts))
    return not is_numbering and any(_A_SCORE.match(text) for text in texts)
