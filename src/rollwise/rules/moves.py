"""Moves as players write them: `roll`, `hold 336`, `score full-house`, `undo`, `leave`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rollwise.rules.dice import Dice, holds, read_dice, write_dice
from rollwise.rules.errors import UnreadableError
from rollwise.rules.position import Position
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.words import bare, quote


@dataclass(frozen=True)
class Roll:
    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class Hold:
    """Keep these faces and roll the rest."""

    faces: Dice

    def __str__(self) -> str:
        return f"hold {write_dice(self.faces) or 'none'}"


@dataclass(frozen=True)
class Thrown:
    """All the dice on the table, after a hand threw them. With no `after`, they are `final`."""

    dice: Dice
    after: Roll | Hold | None


@dataclass(frozen=True)
class Score:
    category: str

    def __str__(self) -> str:
        return f"score {self.category}"


@dataclass(frozen=True)
class Undo:
    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class Leave:
    def __str__(self) -> str:
        return "leave"


Move = Roll | Hold | Thrown | Score | Undo | Leave


def read_move(text: str, rules: Ruleset) -> Move:
    verb, rest = re.split(r"(?![a-z])\s*", text.strip().lower(), maxsplit=1)
    match verb, rest:
        case "roll", "":
            return Roll()
        case "roll" | "final", _ if rest:
            return Thrown(rules.read_roll(rest), Roll() if verb == "roll" else None)
        case "hold", _ if "roll" in rest:
            held, _, dice = rest.partition("roll")
            faces = () if held.strip() == "none" else read_dice(held)
            return Thrown(rules.read_roll(dice), Hold(tuple(sorted(faces))))
        case "hold", "none":
            return Hold(())
        case "hold", _ if faces := read_dice(rest):
            return Hold(tuple(sorted(faces)))
        case "score", _ if rest:
            return Score(rules.category(rest).key)
        case "undo", "":
            return Undo()
        case "leave", "":
            return Leave()
    raise UnreadableError(
        f"{quote(text)} is not a move. Write roll, hold with dice or none (hold 66), "
        f"score with a category (score {rules.keys[0]}), undo or leave."
    )


def turn_moves(position: Position) -> list[Move]:
    """Every move that takes the current turn forward."""
    turn = position.turn
    if turn is None:
        return []
    if not turn.dice:
        return [Roll()]
    scores = map(Score, position.previews)
    return [*scores, *map(Hold, holds(turn.dice) if turn.rolls_left else [])]


def shield_rows(text: str, rules: Ruleset) -> str:
    """Spaces out a row's name after `score`, so that one like High score is not split at a verb."""
    names = _names_with_verbs(rules)
    return (
        re.sub(names, lambda found: f"{found[1]} {'_'.join(bare(found[2]))}", text)
        if names
        else text
    )


@lru_cache(maxsize=32)
def _names_with_verbs(rules: Ruleset) -> str:
    spellings = {bare(text) for row in rules.categories for text in (row.key, row.name)}
    risky = [each for each in spellings if re.search("roll|hold|keep|score|undo|leave|final", each)]
    spelt = (r"\W*".join(map(re.escape, each)) for each in sorted(risky, key=len, reverse=True))
    return rf"(score)\W*({'|'.join(spelt)})(?!\w)" * bool(risky)
