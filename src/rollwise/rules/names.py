"""Players' names: any text but control characters."""

import unicodedata
from collections.abc import Sequence

from rollwise.language.figures import sentences
from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.rulesets.catalog import for_several
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.stock_names import YOU, Stock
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
            say(
                "{name} is too long: a name has {limit} characters at most.",
                name=quote(name),
                limit=MAX_NAME,
            )
        )
    for character in name:
        if (
            unicodedata.category(character) in _CONTROL_CATEGORIES
            or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
        ):
            code = f"U+{ord(character):04X}"
            raise UnreadableError(
                say(
                    "The name {name} has a control character, {code}.",
                    name=quote(name),
                    code=code,
                )
            )
    if all(unicodedata.category(character) in {"Zs", "Cf"} for character in name):
        raise UnreadableError(say("A name cannot be empty."))
    return name


def played_solo(rules: Ruleset, why: str) -> UnreadableError:
    handle = for_several(rules)
    # Translators: {handle} is what to type for a game, such as yacht-dice+several-players.
    way_out = handle and say("To play it with others, choose {handle}.", handle=handle)
    return UnreadableError(sentences(why, way_out))


def read_players(names: Sequence[str], rules: Ruleset) -> tuple[str, ...]:
    if not 1 <= len(names) <= rules.max_players:
        slots = {"game": rules.short_title, "most": rules.max_players, "given": len(names)}
        if rules.max_players > 1:
            raise UnreadableError(say("{game} is for 1 to {most} players, not {given}.", **slots))
        why = say("{game} is for one player, not {given}.", **slots)
        raise played_solo(rules, why) if names else UnreadableError(why)
    players: dict[str, str] = {}
    for name in map(read_name, names):
        if name_key(name) in players:
            raise UnreadableError(
                say("Two players are called {name}. Give each their own name.", name=quote(name))
            )
        players[name_key(name)] = name
    return tuple(players.values())
