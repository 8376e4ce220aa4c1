"""The switches for a game's house rules."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Label, SelectionList

from rollwise.host.home.home import Offer


class HouseRulesScreen(ModalScreen[list[str] | None]):
    """Ends with the keys of those that are on, or with nothing if it is cancelled."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("enter", "save", priority=True),
    ]

    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self._offer = offer

    def compose(self) -> ComposeResult:
        switches = self._offer.switches
        with Vertical(classes="asking") as box:
            box.border_title = Text(f"House rules for {self._offer.rules.name}")
            box.border_subtitle = "Space switch · Enter save · Esc cancel"
            yield SelectionList(*((Text(s.name), s.key, s.on) for s in switches), compact=True)
            yield Label(
                Text("\n" + "\n".join(f"{s.name}: {s.about}" for s in switches), "dim"), shrink=True
            )

    def action_save(self) -> None:
        self.dismiss(list(self.query_one(SelectionList).selected))
