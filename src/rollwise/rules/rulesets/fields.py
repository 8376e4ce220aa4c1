"""Typed access to one table of a ruleset file, with errors that say where the mistake is."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from rollwise.rules.dice import Dice
from rollwise.rules.errors import RulesetError, UnreadableError
from rollwise.rules.notation.dice import read_dice
from rollwise.rules.words import near_miss, quote

_LONGEST_TEXT = 40
_MOST_TABLES = 12


class Fields:
    def __init__(self, table: object, where: str, known: Iterable[str]) -> None:
        self._where = where
        if not isinstance(table, dict):
            self.refuse("this must be a table of keys and values, written like { key = value }.")
        self._table: dict[str, Any] = table
        for key in table:
            if key not in known:
                self.refuse(f"{quote(key)} is not a key. {near_miss(key, known)}")

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def refuse(self, cause: str) -> NoReturn:
        raise RulesetError(f"In {self._where}, {cause}")

    def get(self, key: str) -> object:
        if key not in self._table:
            self.refuse(f"{key} is missing.")
        return self._table[key]

    def table(self, key: str, known: Iterable[str]) -> "Fields":
        return Fields(self.get(key), f"{key} of {self._where}", known)

    def number(self, key: str, lowest: int, highest: int) -> int:
        value = self.get(key)
        if type(value) is not int or not lowest <= value <= highest:
            self.refuse(f"{key} must be a whole number from {lowest} to {highest}.")
        return value

    def truth(self, key: str) -> bool:
        value = self.get(key)
        if not isinstance(value, bool):
            self.refuse(f"{key} must be true or false, with no quotes.")
        return value

    def numbers(self, key: str, lowest: int, highest: int) -> list[int]:
        values = self.get(key)
        if not isinstance(values, list) or not all(
            type(value) is int and lowest <= value <= highest for value in values
        ):
            self.refuse(f"{key} must be a list of whole numbers from {lowest} to {highest}.")
        return values

    def text(self, key: str) -> str:
        value = self.get(key)
        if not (
            isinstance(value, str)
            and len(value) <= _LONGEST_TEXT
            and not any(unicodedata.category(character) == "Cc" for character in value)
        ):
            self.refuse(f"{key} must be plain text in quotes, up to {_LONGEST_TEXT} characters.")
        if not any(map(str.isalnum, value)):
            self.refuse(f"{key} needs a letter or a digit, and {quote(value)} has none.")
        return value.strip()

    def choice(self, key: str, choices: Sequence[str]) -> str:
        value = self.get(key)
        if not isinstance(value, str) or value not in choices:
            self.refuse(f"{key} cannot be {quote(str(value))}. {near_miss(str(value), choices)}")
        return value

    def tables(self, key: str, known: Iterable[str]) -> list["Fields"]:
        """One table, or a list of them."""
        value = self.get(key)
        tables = value if isinstance(value, list) and 0 < len(value) <= _MOST_TABLES else [value]
        return [Fields(table, f"{key} of {self._where}", known) for table in tables]

    def texts(self, key: str) -> tuple[str, ...]:
        values = self.get(key)
        if not isinstance(values, list) or len(values) > _MOST_TABLES:
            self.refuse(f"{key} must be a list of up to {_MOST_TABLES} texts.")
        return tuple(Fields({key: value}, self._where, [key]).text(key) for value in values)

    def dice(self, key: str) -> Dice:
        value = self.get(key)
        is_pictured = isinstance(value, str) and not value.strip("⚀⚁⚂⚃⚄⚅ ") and value.strip()
        try:
            return read_dice(str(value) if is_pictured else self.text(key))
        except UnreadableError as error:
            self.refuse(f"{key} is not dice. {error}")
