"""Keeps a copy of a ruleset file, which puts its game in the menus."""

from pathlib import Path

from rollwise.folders import rulesets_folder
from rollwise.rules.catalog import all_games, built_in_games, read_ruleset
from rollwise.rules.errors import RulesetError
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.words import bare, look_up, printable, quote

MAX_ADDED = 100


def add_ruleset(path: Path) -> tuple[Ruleset, bool]:
    """The game, and whether it takes the place of one with the same key."""
    rules, games = read_ruleset(path), all_games()
    own = {bare(rules.key), bare(rules.name)}
    for other in games:
        may_replace = other.key == rules.key and other not in built_in_games()
        if own & {bare(other.key), bare(other.name)} and not may_replace:
            raise RulesetError(
                f"There is a game called {quote(other.name)} ({other.key}) already. "
                "Give yours a key and a name of its own."
            )
    copy = rulesets_folder() / f"{rules.key}.toml"
    replaces = copy.exists()
    if len(games) - len(built_in_games()) >= MAX_ADDED and not replaces:
        raise RulesetError(f"Up to {MAX_ADDED} games can be added. Remove one first.")
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        draft = copy.with_suffix(".part")
        draft.write_bytes(path.read_bytes())
        draft.replace(copy)
    except OSError as error:
        raise RulesetError(f"{printable(str(copy))} cannot be written: {error.strerror}.") from None
    return rules, replaces


def remove_ruleset(name: str) -> str:
    """Its key. A file that no longer loads can be removed too."""
    files = {path.stem: path for path in rulesets_folder().glob("*.toml")}
    if not files:
        raise RulesetError(f"{quote(name)} is not a game that was added. There are none.")
    spellings = {bare(key): key for key in files}
    spellings |= {bare(rules.name): rules.key for rules in all_games() if rules.key in files}
    key = look_up(name, spellings, files, "a game that was added")
    try:
        files[key].unlink()
    except OSError as error:
        raise RulesetError(
            f"{printable(str(files[key]))} cannot be removed: {error.strerror}."
        ) from None
    return key
