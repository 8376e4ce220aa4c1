"""Screens of text over the table: the help and the review."""

import time
from typing import ClassVar

from rich.console import Group
from rich.padding import Padding
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from rollwise.host import operations as ops
from rollwise.host.home.help import Help
from rollwise.host.host import Host
from rollwise.host.study.review import GameReview
from rollwise.host.study.review_text import review_in_words
from rollwise.host.tables.visitor import LOCAL
from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError
from rollwise.terminal import words
from rollwise.terminal.threads import in_a_thread


def _controls() -> list[str]:
    return [
        # Translators: in these four lines, the letters and digits are keys, and stay as they are.
        say("R rolls. 1, 2, 3… hold or release a die. ↑, ↓ and Enter score a row."),
        say("U takes a score back, until the next dice are seen. H shows the best move."),
        say("S hurries a computer. ← and → show more players. Q or Ctrl-C quits."),
        say("You can also click a die, a row or a button. Every move is saved."),
    ]


class Reading(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,question_mark,q,Q", "dismiss"),
    ]

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static()

    def show(self, title: str, lines: list[Text]) -> None:
        """A line's indent holds for all of it, however it wraps."""
        frame = self.query_one(VerticalScroll)
        # Translators: keys and what they do.
        frame.border_title, frame.border_subtitle = Text(title), Text(say("↑↓ scroll · Esc close"))
        indents = [len(line.plain) - len(line.plain.lstrip()) for line in lines]
        padded = (
            Padding(line[at:], (0, 0, 0, at)) for line, at in zip(lines, indents, strict=True)
        )
        self.query_one(Static).update(Group(*padded))

    def on_click(self) -> None:
        if self.app.screen is self:
            self.dismiss()


class HelpScreen(Reading):
    def __init__(self, help: Help) -> None:
        super().__init__()
        self._help = help

    def on_mount(self) -> None:
        lines = []
        for title, paragraphs in [(say("Controls"), _controls()), *words.guide(self._help)]:
            lines += [Text(title, "bold"), *(Text(f"  {text}") for text in paragraphs), Text()]
        self.show(say("How to play {game}", game=self._help.name), lines)


class ReviewScreen(Reading):
    def __init__(self, host: Host, game_id: str) -> None:
        super().__init__()
        self._host, self._game_id = host, game_id

    def on_mount(self) -> None:
        self.show(say("Review"), [Text(say("The coach is warming up…"))])
        in_a_thread(self, "review", self._review)

    def _review(self) -> None:
        lines = None
        while lines is None and self.is_attached:
            try:
                review = ops.review(self._host, LOCAL, self._game_id)
            except RollwiseError as error:
                lines = [str(error)]
            else:
                if isinstance(review, GameReview):
                    lines = list(review_in_words(review, brief=True))
                else:
                    time.sleep(0.2)
        if lines and self.is_attached:
            texts = [Text(line, "" if line.startswith(" ") else "bold") for line in lines]
            self.app.call_from_thread(self.show, say("Review"), texts)
