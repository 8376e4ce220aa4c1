"""The built-in games, and finding a game by name or path."""

import os
from functools import cache, lru_cache
from pathlib import Path

from rollwise.rules.ruleset import Ruleset
from rollwise.rules.ruleset_file import read_ruleset
from rollwise.rules.words import bare, look_up

GameName = str | os.PathLike[str] | Ruleset


@cache
def built_in_games() -> tuple[Ruleset, ...]:
    return tuple(map(read_ruleset, sorted(Path(__file__).with_name("games").glob("*.toml"))))


@lru_cache(maxsize=64)
def built_in(name: str) -> Ruleset:
    """A built-in game by key or printed name. Never opens a path, so requests can use it."""
    games = built_in_games()
    spellings = {bare(text): rules for rules in games for text in (rules.key, rules.name)}
    return look_up(name, spellings, [rules.key for rules in games], "a game")


def load_rules(game: GameName) -> Ruleset:
    """The rules of a built-in game, by key or printed name, or those in a ruleset file."""
    if isinstance(game, Ruleset):
        return game
    if isinstance(game, str) and not any(mark in game for mark in "./\\"):
        return built_in(game)
    return read_ruleset(Path(game))
