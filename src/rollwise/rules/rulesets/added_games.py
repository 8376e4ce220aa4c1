"""Keeps a copy of a ruleset file, which puts its game in the menus."""

from pathlib import Path

from rollwise.folders import rulesets_folder
from rollwise.language.messages import phrase
from rollwise.rules.errors import RulesetError
from rollwise.rules.rulesets.catalog import added_games, all_games, built_in_games
from rollwise.rules.rulesets.copies import with_keys_written, write_copy
from rollwise.rules.rulesets.file import read_text, ruleset_in
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import bare, look_up, printable, quote

MAX_ADDED = 100


def add_ruleset(path: Path) -> tuple[Ruleset, bool]:
    """The game, and whether it takes the place of one with the same key."""
    text, where = read_text(path), printable(str(path))
    rules = ruleset_in(text, where)
    earlier = next((each for each in added_games()[0] if bare(each.name) == bare(rules.name)), None)
    return add_copy(with_keys_written(text, rules, earlier), where)


def add_copy(text: str, where: str) -> tuple[Ruleset, bool]:
    """As `add_ruleset`, for a text that has its keys written out."""
    rules, games = ruleset_in(text, where), all_games()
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
    write_copy(copy, text)
    return rules, replaces


def remove_ruleset(name: str) -> str:
    """Its key. A file that no longer loads can be removed too."""
    files = {path.stem: path for path in rulesets_folder().glob("*.toml")}
    if not files:
        raise RulesetError(f"{quote(name)} is not a game that was added. There are none.")
    spellings = {bare(key): key for key in files}
    spellings |= {bare(rules.name): rules.key for rules in all_games() if rules.key in files}
    refusal = phrase("{text} is not a game that was added.", text=quote(name))
    key = look_up(name, spellings, files, refusal)
    try:
        files[key].unlink()
    except OSError as error:
        raise RulesetError(
            f"{printable(str(files[key]))} cannot be removed: {error.strerror}."
        ) from None
    return key
