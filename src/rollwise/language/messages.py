"""Marks a message for gettext, and gives it in the language of whoever is asking.

A message is a whole sentence or label with named slots. A comment above it that starts with
"Translators:" goes into the template.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations
from typing import NamedTuple

from rollwise.language.catalogues import ENGLISH, catalogue_of


class _Language(NamedTuple):
    code: str
    catalogue: NullTranslations


_current = ContextVar("language", default=_Language(ENGLISH, NullTranslations()))  # noqa: B039


def language() -> str:
    """The code of the one in use. Whatever keeps words for later must keep them by this."""
    return _current.get().code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """One of `catalogues.languages()`. Outside this, everything is in English."""
    token = _current.set(_Language(code, catalogue_of(code)))
    try:
        yield
    finally:
        _current.reset(token)


def say(message: str, /, **slots: object) -> str:
    return _filled(_current.get().catalogue.gettext(message), slots)


def say_as(context: str, message: str, /, **slots: object) -> str:
    """For English that has two meanings, which another language may tell apart."""
    return _filled(_current.get().catalogue.pgettext(context, message), slots)


def plural(one: str, many: str, count: int, /, **slots: object) -> str:
    """The slot `{count}` is filled too, unless it is given."""
    message = _current.get().catalogue.ngettext(one, many, count)
    return _filled(message, {"count": count, **slots})


@dataclass(frozen=True)
class Phrase:
    """A message that is written before its reader is known. `str` gives it in their language."""

    message: str
    slots: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return say(self.message, **dict(self.slots))


def phrase(message: str, /, **slots: object) -> Phrase:
    return Phrase(message, tuple(slots.items()))


def _filled(message: str, slots: dict[str, object]) -> str:
    return message.format_map(slots) if slots else message
