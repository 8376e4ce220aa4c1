"""All that a front end needs to know of an operation in order to carry it."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from inspect import signature
from typing import Any, NamedTuple

from rollwise.host.arguments import Parameters, from_text, parameters_of, read_fields
from rollwise.language.messages import Phrase


class Upload(NamedTuple):
    """A file that only the owner sends. It is the whole body, and the argument `content`."""

    most_bytes: int
    too_large: Phrase


@dataclass(frozen=True)
class Operation:
    """Its arguments are the function's, after the first two. One that the path names comes from
    the path. The others are the query, or for a POST the body."""

    address: str  # a method, and a path under /api. A GET changes nothing
    run: Callable[..., Any]
    _: KW_ONLY
    new_game: bool = False  # its answer is a game that it has made
    admits: bool = False  # it keeps something for its caller, so a stranger becomes a guest
    thinks: bool = False  # it takes the coach's time, of which a guest has a share
    unasked: bool = False  # the page asks by itself, so no player is waiting for that thinking
    upload: Upload | None = None

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def method(self) -> str:
        return self.address.split()[0]

    @property
    def path(self) -> str:
        return self.address.split()[1]

    @cached_property
    def answer(self) -> Any:
        """Its type. Text and bytes are files."""
        return signature(self.run).return_annotation

    @property
    def status(self) -> int:
        return 204 if self.answer is None else 201 if self.new_game else 200

    @property
    def is_unhurried(self) -> bool:
        """A file may be large, and so gets all the time that it needs."""
        return self.upload is not None or self.answer in (str, bytes)

    @cached_property
    def in_address(self) -> Parameters:
        return {name: each for name, each in self._own.items() if name not in self.in_body}

    @cached_property
    def in_body(self) -> Parameters:
        names = (name for name in self._own if f"{{{name}}}" not in self.path)
        return {name: self._own[name] for name in names if self.method == "POST"}

    @cached_property
    def _own(self) -> Parameters:
        own = list(parameters_of(self.run).values())[2:]
        return {each.name: each for each in own if each.kind != each.KEYWORD_ONLY}

    def arguments(self, address: Mapping[str, str], body: Mapping[str, object]) -> dict[str, Any]:
        """Every one, by name. It refuses what does not fit."""
        known = self.in_address
        typed = {
            name: from_text(known[name], text) if name in known else text
            for name, text in address.items()
        }
        return read_fields(known, typed) | read_fields(self.in_body, body)
