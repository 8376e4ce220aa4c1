"""Reads and checks the TOML format of docs/rulesets.md."""

import json
import re
import tomllib
from pathlib import Path

from rollwise.rules.dice import distinct_rolls
from rollwise.rules.errors import RulesetError
from rollwise.rules.fields import Fields
from rollwise.rules.patterns import Pattern
from rollwise.rules.ruleset import Bonus, Category, Ruleset
from rollwise.rules.words import bare, decode, printable, quote

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_CATEGORIES = 30
MAX_PLAYERS = 50
MAX_POINTS = 1000

_KEY = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_GAME_KEYS = ("format", "key", "name", "dice", "rolls", "max_players", "bonus", "categories")
_CATEGORY_KEYS = ("key", "name", "face", "needs", "pays", "example")


def read_ruleset(path: Path) -> Ruleset:
    where = printable(str(path))
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", "that is no file name")
        raise RulesetError(f"{where} cannot be read: {cause}.") from None
    if len(content) > MAX_BYTES:
        raise RulesetError(f"{where} is over the limit of {MAX_BYTES // 1024} kB for a ruleset.")
    try:
        document = tomllib.loads(decode(content))
    except (ValueError, RecursionError) as error:
        raise RulesetError(f"{where} is not valid TOML: {printable(str(error))}.") from None
    return ruleset_from(document, where)


def ruleset_from(document: object, where: str) -> Ruleset:
    # Looked at first, since a newer format may have keys that this one does not know.
    if isinstance(document, dict) and document.get("format", FORMAT) != FORMAT:
        raise RulesetError(
            f"In {where}, format must be the number {FORMAT} for this version of Rollwise."
        )
    game = Fields(document, where, _GAME_KEYS)
    dice = game.number("dice", 1, 6)
    categories = _categories(game, dice, where)
    return Ruleset(
        key=_key(game),
        name=game.text("name"),
        dice=dice,
        rolls=game.number("rolls", 1, 6),
        max_players=(
            game.number("max_players", 1, MAX_PLAYERS) if "max_players" in game else MAX_PLAYERS
        ),
        categories=categories,
        bonus=_bonus(game, dice, categories) if "bonus" in game else None,
        document=json.dumps(document, sort_keys=True),
    )


def _key(fields: Fields) -> str:
    key = fields.text("key")
    if not _KEY.fullmatch(key):
        fields.refuse(f"key {quote(key)} must be small letters and digits joined by hyphens.")
    return key


def _categories(game: Fields, dice: int, where: str) -> tuple[Category, ...]:
    tables = game.get("categories")
    if not isinstance(tables, list) or not 1 <= len(tables) <= MAX_CATEGORIES:
        game.refuse(f"there must be 1 to {MAX_CATEGORIES} [[categories]].")
    categories: list[Category] = []
    taken: set[str] = set()
    for place, table in enumerate(tables, 1):
        fields = Fields(table, f"category {place} of {where}", _CATEGORY_KEYS)
        category = _category(fields, dice)
        spellings = {bare(category.key), bare(category.name)}
        if spellings & taken:
            fields.refuse("the key or name is already used by an earlier category.")
        taken |= spellings
        categories.append(category)
    return tuple(categories)


def _category(fields: Fields, dice: int) -> Category:
    key, name = _key(fields), fields.text("name")
    example = fields.dice("example") if "example" in fields else ()
    if "face" in fields:
        if "needs" in fields or "pays" in fields:
            fields.refuse("face takes the place of needs and pays, so leave those out.")
        category = Category(key, name, face=fields.number("face", 1, 6), example=example)
    else:
        needs = _pattern(fields, dice) if "needs" in fields else Pattern()
        pays = fields.get("pays")
        if pays != "sum" and not (type(pays) is int and 1 <= pays <= MAX_POINTS):
            fields.refuse(f'pays must be "sum" or a whole number from 1 to {MAX_POINTS}.')
        category = Category(key, name, None, needs, pays if type(pays) is int else "sum", example)
    if not any(map(category.points, distinct_rolls(dice))):
        fields.refuse("no roll can meet needs.")
    if example and (len(example) != dice or not category.points(example)):
        fields.refuse("example must be a whole roll that scores here.")
    return category


def _pattern(category: Fields, dice: int) -> Pattern:
    needs = category.table("needs", ("total", "alike", "run", "faces"))
    alike = needs.numbers("alike", 2, dice) if "alike" in needs else []
    return Pattern(
        total=needs.number("total", dice, 6 * dice) if "total" in needs else None,
        alike=tuple(sorted(alike, reverse=True)),
        run=needs.number("run", 2, dice) if "run" in needs else None,
        faces=needs.dice("faces") if "faces" in needs else (),
    )


def _bonus(game: Fields, dice: int, categories: tuple[Category, ...]) -> Bonus:
    bonus = game.table("bonus", ("at", "pays"))
    most = dice * sum(category.face or 0 for category in categories)
    if not most:
        bonus.refuse("there is nothing to count, as no category has a face.")
    return Bonus(at=bonus.number("at", 1, most), pays=bonus.number("pays", 1, MAX_POINTS))
