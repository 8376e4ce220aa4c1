"""The score sheet: a row for each category, and as many players' columns as there is room for."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from rollwise.host.views.rules import RowView
from rollwise.host.views.view import View
from rollwise.language.messages import say

_COLUMN, _WIDEST_COLUMN = 6, 13
_USUAL_LABEL = 19  # one that is longer must leave room for some columns
_SOME_COLUMNS = 2
_ACCENT, _QUIET, _CURRENT = "#ffa183", "#9aa396", "bold #fffaf0 on #216a50"


@dataclass(frozen=True)
class _Line:
    text: Text
    key: str | None = None


class Sheet(Widget):
    class Picked(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view
        self.cursor: str | None = None
        self.advised: str | None = None
        self._first: int | None = None  # the leftmost column, once the player has scrolled
        self._top = 0
        self._widths: tuple[int, list[int]] = 0, []  # as last drawn
        self._shown: list[_Line] = []

    def show(self, view: View, advised: str | None) -> None:
        if view.step != self.view.step:
            self.cursor = self._first = None
        self.view, self.advised = view, advised
        self.refresh()

    def step(self, by: int) -> None:
        """Move the cursor among the rows that can be scored, or else scroll."""
        choices = [
            row.key
            for row in self._rows
            if f"score {row.key}" in self.view.moves or row.key in self.view.pad
        ]
        if not choices:
            self._top += by
        elif self.cursor in choices:
            self.cursor = choices[(choices.index(self.cursor) + by) % len(choices)]
        else:
            self.cursor = self.advised or choices[0 if by > 0 else -1]
        self.refresh()

    def slide(self, by: int) -> None:
        self._first = self._seats.start + by
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1 and 0 <= event.y < len(self._shown):
            if key := self._shown[event.y].key:
                self.post_message(self.Picked(key))
            elif event.y == 0:
                self.slide(-1 if event.x <= self._label else 1)

    def on_mouse_scroll_down(self) -> None:
        self.step(1)

    def on_mouse_scroll_up(self) -> None:
        self.step(-1)

    def render(self) -> Text:
        self._widths = self._label, self._columns
        heading, *body, total = self._lines()
        room = max(1, self.size.height - 2)
        if len(body) > room:  # the rules give way first, and then it scrolls
            body = [line for line in body if "─" not in line.text.plain[:2]]
        keys = [line.key for line in body]
        if self.cursor and self.cursor in keys:
            at = keys.index(self.cursor)
            self._top = max(min(self._top, at), at - room + 1)
        self._top = max(0, min(self._top, len(body) - room))
        self._shown = [heading, *body[self._top : self._top + room], total]
        return Text("\n", no_wrap=True, overflow="crop").join(line.text for line in self._shown)

    @property
    def _rows(self) -> list[RowView]:
        rows = self.view.rules.categories
        return sorted(rows, key=lambda row: bool(row.face) != bool(rows[0].face))

    @property
    def _label(self) -> int:
        """Its width, with the cursor's mark."""
        rules = self.view.rules
        labels = [*(row.name for row in self._rows), say("Total")]
        labels += [_bonus(rules.bonus.at * 10, rules.bonus.at)] if rules.bonus else []
        labels += [say("Extra bonus")] if rules.repeat and rules.repeat.bonus else []
        room = self.size.width - 3 - _COLUMN * min(_SOME_COLUMNS, len(self.view.players))
        names = min(max(_USUAL_LABEL, room), max(15, *map(cell_len, labels)))
        gap = names <= _USUAL_LABEL  # a column begins with one too
        return max(4, min(1 + names + gap, self.size.width - _COLUMN - 1))

    @property
    def _seats(self) -> range:
        count = len(self.view.players)
        fitting = min(count, max(1, (self.size.width - self._label - 1) // _COLUMN))
        first = (self.view.seat or 0) - fitting // 2 if self._first is None else self._first
        first = max(0, min(first, count - fitting))
        return range(first, first + fitting)

    @property
    def _columns(self) -> list[int]:
        """Their widths: all alike if there is room, and else the longest names give way."""
        names = (cell_len(player.name) + 1 for player in self.view.players)
        wanted = [max(_COLUMN, min(_WIDEST_COLUMN, name)) for name in names]
        widths, room = [wanted[seat] for seat in self._seats], self.size.width - self._label
        if max(wanted) * len(widths) < room:
            return [max(wanted)] * len(widths)
        room -= len(widths) < len(wanted)  # for the arrow
        while sum(widths) > room and max(widths) > _COLUMN:
            widths[widths.index(max(widths))] -= 1
        return widths

    def _lines(self) -> list[_Line]:
        view, seats, bonus = self.view, self._seats, self.view.rules.bonus
        current = view.players[view.seat or 0]
        rule = _Line(Text(" " + "─" * (self.size.width - 2), "#39443c"))
        names = [
            Text(view.players[seat].name, _CURRENT if seat == view.seat else "bold")
            for seat in seats
        ]
        heading = self._line(Text("◂".rjust(self._label) if seats.start else ""), names)
        heading.append("▸" * (seats.stop < len(view.players)))
        lines = [_Line(heading), rule]
        for row, following in zip(self._rows, [*self._rows[1:], None], strict=True):
            lines.append(self._category(row))
            if following is None or bool(following.face) != bool(row.face):
                if bonus and row.face:
                    cells = [
                        str(p.bonus) if p.bonus or not p.bonus_in_reach else ""
                        for p in view.players
                    ]
                    lines.append(self._figures(_bonus(current.upper, bonus.at), cells))
                    lines.append(_Line(Text(f"   {current.par}", _QUIET)))
                lines.append(rule)
        if view.rules.repeat and view.rules.repeat.bonus:
            extras = [str(player.extra or "") for player in view.players]
            lines.insert(-1, self._figures(say("Extra bonus"), extras))
        return [*lines, self._figures(say("Total"), [str(player.total) for player in view.players])]

    def _category(self, row: RowView) -> _Line:
        view, cells = self.view, []
        for seat in self._seats:
            if (points := view.players[seat].scores.get(row.key)) is not None:
                cells.append(Text(str(points), "bold"))
            elif seat == view.seat and (points := view.previews.get(row.key)) is not None:
                cells.append(Text(f"[{points}]", _ACCENT if points else _QUIET))
            else:
                cells.append(Text("·", _QUIET))
        is_filled = not view.finished and row.key in view.players[view.seat or 0].scores
        mark = ">" if row.key == self.cursor else "*" if row.key == self.advised else " "
        text = self._line(
            Text.assemble((mark, _ACCENT), (row.name, _QUIET if is_filled else "")), cells
        )
        if row.key == self.cursor:
            text.stylize("reverse" if self.app.no_color else "on #3d2a22")
        if max(cell_len(each.note) for each in self._rows) + 2 <= self.size.width - text.cell_len:
            text.append(f"  {row.note}", _QUIET)
        return _Line(text, row.key)

    def _figures(self, label: str, figures: list[str]) -> _Line:
        return _Line(
            self._line(
                Text(f" {label}", "bold"), [Text(figures[seat], "bold") for seat in self._seats]
            )
        )

    def _line(self, label: Text, cells: list[Text]) -> Text:
        label_width, widths = self._widths
        label.truncate(label_width, overflow="ellipsis", pad=True)
        line = Text.assemble(label)
        for cell, width in zip(cells, widths, strict=True):
            cell.truncate(width - 1, overflow="ellipsis")
            line.append(" " * (width - cell.cell_len)).append(cell)
        return line


def _bonus(upper: int, needed: int) -> str:
    # Translators: a row of the sheet: the number rows' total, and what earns the bonus.
    return say("Bonus {upper}/{needed}", upper=upper, needed=needed)
