"""Solo games on dice that others can have too: a finished game's, or the day's."""

import base64
import hashlib
import re
from dataclasses import dataclass
from datetime import date

from rollwise.language.messages import say
from rollwise.rules.challenges import SameDice, TodaysDice
from rollwise.rules.errors import UnreadableError
from rollwise.rules.rulesets.catalog import handle_of, named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import bare


@dataclass(frozen=True)
class SharedDice:
    rules: Ruleset
    seed: bytes
    challenge: TodaysDice | SameDice


def todays_dice(rules: Ruleset, day: date) -> SharedDice:
    seed = hashlib.sha256(f"rollwise-today-1:{rules.key}:{day}".encode()).digest()
    return SharedDice(rules, seed, TodaysDice(day))


def read_code(text: str) -> SharedDice:
    """A dice code, as earlier releases gave for a finished game. There may be words round it."""
    if found := re.search(r"[a-z][a-z0-9+-]{0,80}-[a-z2-7]{60}\b", text, re.IGNORECASE):
        text = found[0]
    key, _, letters = text.strip().rpartition("-")
    try:
        rules = named(key)
        content = base64.b32decode(bare(letters) + "=" * (-len(bare(letters)) % 8), casefold=True)
        body = content[:34]
        if content[34:] != _check(rules, body):
            raise ValueError
    except ValueError:
        raise UnreadableError(
            say("That is not a whole link or dice code. Copy it again, end to end.")
        ) from None
    return SharedDice(rules, body[:32], SameDice(int.from_bytes(body[32:])))


def _check(rules: Ruleset, body: bytes) -> bytes:
    return hashlib.sha256(handle_of(rules).encode() + body).digest()[:3]
