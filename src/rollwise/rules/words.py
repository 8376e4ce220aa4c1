"""Small helpers for looking up what people type, and for quoting it back."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from rollwise.language.figures import listed, sentences
from rollwise.language.messages import Phrase, say
from rollwise.rules.errors import UnreadableError

T = TypeVar("T")

_LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """Spell out control characters, so that a terminal shows them instead of obeying them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(text: str) -> str:
    ending = "…" if len(text) > _LONGEST_QUOTE else ""
    # Translators: your quotation marks, around something that was typed.
    return say('"{text}"', text=printable(text[:_LONGEST_QUOTE]) + ending)


def write_points(points: int, extra: int) -> str:
    """With any extra bonus, as in 20+100."""
    return f"{points}+{extra}" if extra else str(points)


def bare(text: str) -> str:
    """What is left of a name once case, spaces and punctuation stop mattering."""
    return "".join(filter(str.isalnum, text.casefold()))


def near_miss(text: str, keys: Iterable[str]) -> str:
    """A question that offers the closest key, or else a sentence that lists them all."""
    spellings = {bare(key): key for key in keys}
    typed = bare(text[:_LONGEST_QUOTE])
    close = get_close_matches(typed, spellings, n=1) or [
        spelling for spelling in spellings if len(typed) > 2 and typed in spelling
    ]
    if close:
        return say("Did you mean {guess}?", guess=spellings[close[0]])
    return say("Choose from {choices}.", choices=listed(list(spellings.values())))


def look_up(text: str, spellings: Mapping[str, T], keys: Iterable[str], refusal: Phrase) -> T:
    """Find `text` among `bare` spellings, or refuse it and suggest one of `keys`."""
    try:
        return spellings[bare(text)]
    except KeyError:
        raise UnreadableError(sentences(refusal, near_miss(text, keys))) from None
