"""Players' names: any text but control characters."""

import unicodedata
from collections.abc import Sequence

from rollwise.rules.stock_names import FORMER, PLAYER, YOU, Stock, shown_name
from rollwise.rules.errors import UnreadableError
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import quote

FIRST_PLAYER = YOU.english
MAX_NAME = 40

# Controls, halves of a character, line breaks, and the marks that reverse the text after them.
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def name_key(name: str) -> str:
    """Names with one key are one player, so `ann` is Ann."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def stock_typed(name: str) -> Stock | None:
    """Whoever types You means themselves. Any other name that is typed is a person's own."""
    return YOU if name_key(name) == name_key(FIRST_PLAYER) else None


def read_name(text: str) -> str:
    name = text.strip(" ")
    if len(name) > MAX_NAME:
        raise UnreadableError(
            f"{quote(name)} is too long: a name has {MAX_NAME} characters at most."
        )
    for character in name:
        if (
            unicodedata.category(character) in _CONTROL_CATEGORIES
            or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
        ):
            raise UnreadableError(
                f"The name {quote(name)} has a control character, U+{ord(character):04X}."
            )
    if all(unicodedata.category(character) in {"Zs", "Cf"} for character in name):
        raise UnreadableError("A name cannot be empty.")
    return name


def read_players(names: Sequence[str], rules: Ruleset) -> tuple[str, ...]:
    if not 1 <= len(names) <= rules.max_players:
        allowed = "one player" if rules.max_players == 1 else f"1 to {rules.max_players} players"
        raise UnreadableError(f"{rules.name} is for {allowed}, not {len(names)}.")
    players: dict[str, str] = {}
    for name in map(read_name, names):
        if name_key(name) in players:
            raise UnreadableError(
                f"Two players are called {quote(name)}. Give each their own name."
            )
        players[name_key(name)] = name
    return tuple(players.values())
