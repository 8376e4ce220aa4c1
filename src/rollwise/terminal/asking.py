"""Small boxes over the table: a row's points, and a change of players."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Label, OptionList, Static

from rollwise.host.host import Host
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError
from rollwise.rules.words import write_points
from rollwise.terminal.players import change_players, usage


class PadScreen(ModalScreen[str | None]):
    """Ends with the move that writes the points."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, view: View, key: str) -> None:
        super().__init__()
        self._key, self._points = key, [write_points(*entry) for entry in view.pad[key]]
        self._row = next(row.name for row in view.rules.categories if row.key == key)

    def compose(self) -> ComposeResult:
        with Vertical(classes="asking") as box:
            box.border_title = Text(self._row)
            # Translators: keys and what they do, in 54 columns at most.
            box.border_subtitle = Text(say("Enter score · Esc cancel"))
            yield OptionList(*self._points, compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.app.screen is self:
            self.dismiss(f"score {self._key} {self._points[event.option_index]}")


class PlayersScreen(ModalScreen[View | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, host: Host, view: View) -> None:
        super().__init__()
        self._host, self._view = host, view

    def compose(self) -> ComposeResult:
        with Vertical(classes="asking") as box:
            box.border_title = Text(say("Players"))
            # Translators: keys and what they do, in 54 columns at most.
            box.border_subtitle = Text(say("Enter save · Esc cancel"))
            yield Label(Text("\n".join(usage())))
            yield Input(compact=True)
            yield Static(id="problem")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            if self.app.screen is self:
                self.dismiss(change_players(self._host, self._view, event.value))
        except RollwiseError as error:
            self.query_one("#problem", Static).update(Text(str(error)))
