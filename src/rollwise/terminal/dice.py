"""The dice, drawn with pips."""

from collections.abc import Collection, Sequence

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from rollwise.language.messages import say_as

WIDTH = 8  # a die and the gap after it

_PIPS = {
    0: ("     ", "  ·  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("    ●", "     ", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_IVORY, _HELD, _INK, _FAINT = "#f7f0de", "#ffd23e", "#20241f", "#7fa893"


class Dice(Widget):
    class Picked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    faces: Sequence[int] = ()  # 0 for a die not yet rolled
    held: Collection[int] = ()
    advised: Collection[int] = ()

    def show(self, faces: Sequence[int], held: Collection[int], advised: Collection[int]) -> None:
        self.faces, self.held, self.advised = faces, held, advised
        self.refresh()

    def render(self) -> Text:
        columns = [self._column(place) for place in range(len(self.faces))]
        lines = (Text(" ").join(parts) for parts in zip(*columns, strict=True))
        return Text("\n", no_wrap=True).join(Text(" " * self._margin) + line for line in lines)

    def on_click(self, event: events.Click) -> None:
        place = (event.x - self._margin) // WIDTH
        if 0 <= place < len(self.faces):
            self.post_message(self.Picked(place))

    @property
    def _margin(self) -> int:
        return max(0, (self.size.width - WIDTH * len(self.faces) + 1) // 2)

    def _column(self, place: int) -> list[Text]:
        face, is_held = self.faces[place], place in self.held
        if face and not self.app.no_color:
            body = _HELD if is_held else _IVORY
            die = [
                Text("▗▄▄▄▄▄▖", body),
                *(
                    Text.assemble(("▐", body), (pips, f"{_INK} on {body}"), ("▌", body))
                    for pips in _PIPS[face]
                ),
                Text("▝▀▀▀▀▀▘", body),
            ]
        else:
            lines = ["╭─────╮", *(f"│{pips}│" for pips in _PIPS[face]), "╰─────╯"]
            die = [Text(line, _FAINT) for line in lines]
        gap = _held() if is_held else Text(" " * 7)
        key = (
            Text(f"[{place + 1}]".center(7), "bold")
            if place in self.advised
            else Text(str(place + 1).center(7), _FAINT)
        )
        return [*die, gap, key] if is_held else [gap, *die, key]


def _held() -> Text:
    # Translators: under a die that is kept, in 7 columns at most. A longer word becomes an arrow.
    word = say_as("under a die", "held")
    word = word if cell_len(word) < WIDTH else "▲"
    spare = WIDTH - 1 - cell_len(word)
    return Text(" " * (spare - spare // 2) + word + " " * (spare // 2), f"bold {_HELD}")
