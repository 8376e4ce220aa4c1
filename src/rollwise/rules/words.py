"""Small helpers for reading what people type and for writing sentences back."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from rollwise.language import figures
from rollwise.language.messages import Phrase, say
from rollwise.rules.errors import UnreadableError

T = TypeVar("T")

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """Spell out control characters, so that a terminal shows them instead of obeying them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(text: str) -> str:
    ending = "…" if len(text) > _LONGEST_QUOTE else ""
    # Translators: your quotation marks, around something that was typed.
    return say('"{text}"', text=printable(text[:_LONGEST_QUOTE]) + ending)


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def write_points(points: int, extra: int) -> str:
    """With any extra bonus, as in 20+100."""
    return f"{points}+{extra}" if extra else str(points)


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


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
    return say("Choose from {choices}.", choices=figures.listed(list(spellings.values())))


def look_up(text: str, spellings: Mapping[str, T], keys: Iterable[str], refusal: Phrase) -> T:
    """Find `text` among `bare` spellings, or refuse it and suggest one of `keys`."""
    try:
        return spellings[bare(text)]
    except KeyError:
        raise UnreadableError(figures.sentences(refusal, near_miss(text, keys))) from None
