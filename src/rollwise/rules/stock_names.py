"""The names that Rollwise gives where nobody typed one, such as You and Player 2.

Such a player or seat carries a `Stock`, and is shown by it in each language. Its English spelling
is only what records, commands and the API call it.
"""

from typing import NamedTuple

from rollwise.language.messages import say, say_as
from rollwise.rules.levels import level_title

FIRST, PLAYER, FORMER = "first", "player", "former"


class Stock(NamedTuple):
    kind: str  # one of the three above, or a computer's level
    number: int = 1

    @property
    def english(self) -> str:
        if self.kind == FIRST:
            return "You"
        word = "Former player" if self.kind == FORMER else self.kind.capitalize()
        return f"{word} {self.number}" if self.number > 1 or self.kind in (PLAYER, FORMER) else word

    @property
    def shown(self) -> str:
        if self.kind == FIRST:
            # Translators: heads the column of a player who has typed no name.
            return say_as("name", "You")
        if self.kind == PLAYER:
            # Translators: the name of a player who typed none.
            return say("Player {number}", number=self.number)
        if self.kind == FORMER:
            # Translators: the name of a seat whose player was deleted.
            return say("Former player {number}", number=self.number)
        if self.number == 1:
            return level_title(self.kind)
        # Translators: the name of a second computer of one level, as in "Expert 2".
        return say("{level} {number}", level=level_title(self.kind), number=self.number)


YOU = Stock(FIRST)


def shown_name(name: str, stock: Stock | None) -> str:
    return stock.shown if stock else name
