"""The switches for a game's house rules."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Label, SelectionList

from rollwise.host.home.home import Offer
from rollwise.language.messages import say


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
            box.border_title = Text(say("House rules for {game}", game=self._offer.rules.name))
            # Translators: keys and what they do, in 54 columns at most.
            box.border_subtitle = Text(say("Space switch · Enter save · Esc cancel"))
            yield SelectionList(*((Text(s.name), s.key, s.on) for s in switches), compact=True)
            about = (say("{title}: {text}", title=s.name, text=s.about) for s in switches)
            yield Label(Text("\n" + "\n".join(about), "dim"))

    def action_save(self) -> None:
        self.dismiss(list(self.query_one(SelectionList).selected))
