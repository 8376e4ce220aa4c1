"""The buttons beneath the dice."""

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Button

from rollwise.host.views.view import View
from rollwise.language.messages import plural, say

_MARGINS = 3  # of each
_TOGETHER = ("undo", "roll", "hint"), ("undo", "roll", "skip"), ("undo", "again", "review")


class Buttons(Container):
    """Each has the id of the screen's action."""

    def compose(self) -> ComposeResult:
        for name, label in _labels(0).items():
            button = Button(Text(label), id=name, compact=True)
            button.can_focus, button.active_effect_duration = False, 0
            yield button

    def show(self, view: View, can_roll: bool, has_typed: bool) -> None:
        self.query_one("#roll", Button).label = Text(_labels(view.rolls_left)["roll"])
        playing = not view.finished
        states = {  # whether each is shown, and whether it works
            "undo": (True, view.viewer.undo or has_typed),
            "roll": (playing and not view.real, can_roll),
            "hint": (playing and view.hints and not view.turn.computer, bool(view.previews)),
            "skip": (view.turn.computer, True),
            "again": (view.finished, True),
            "review": (view.finished, True),
        }
        for name, (shown, works) in states.items():
            button = self.query_one(f"#{name}")
            button.display, button.disabled = shown, not works


def widest_row(rolls: int) -> int:
    """The columns that they need side by side, at any moment of a game."""
    return max(
        sum(cell_len(labels[name]) + _MARGINS for name in names)
        for labels in map(_labels, range(rolls + 1))
        for names in _TOGETHER
    )


def _labels(rolls_left: int) -> dict[str, str]:
    return {
        "undo": say("Undo"),
        # Translators: a button, with the number of rolls that are left.
        "roll": plural("Roll · {count} left", "Roll · {count} left", rolls_left),
        "hint": say("Hint"),
        "skip": say("Skip"),
        # Translators: a button that plays again. Keep it short.
        "again": say("Again"),
        "review": say("Review"),
    }
