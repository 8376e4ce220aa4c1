"""Keeps a copy of a ruleset file, which puts its game in the menus."""

from contextlib import suppress
from pathlib import Path

from rollwise.folders import rulesets_folder
from rollwise.language.messages import phrase
from rollwise.rules.errors import RulesetError
from rollwise.rules.rulesets.catalog import WHOLE_KEYS, all_games, built_in_games, read_ruleset
from rollwise.rules.rulesets.file import MAX_BYTES, read_text
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import bare, look_up, printable, quote

MAX_ADDED = 100


def add_ruleset(path: Path, *, is_copy: bool = False) -> tuple[Ruleset, bool]:
    """The game, and whether it takes the place of one with the same key.

    A copy, as a backup holds, keeps the keys that it was first added with.
    """
    rules, games = read_ruleset(path, is_copy=is_copy), all_games()
    content = path.read_bytes()
    if not is_copy and (unmarked := _unmarked(path)) != rules:
        if unmarked and _has_short_keys(unmarked):
            rules = unmarked  # a new edition of a game that is here keeps that game's keys
        elif len(content := (WHOLE_KEYS + read_text(path)).encode()) > MAX_BYTES:
            raise RulesetError(f"{printable(str(path))} is too close to the limit on size to add.")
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
        draft.write_bytes(content)
        draft.replace(copy)
    except OSError as error:
        raise RulesetError(f"{printable(str(copy))} cannot be written: {error.strerror}.") from None
    return rules, replaces


def _unmarked(path: Path) -> Ruleset | None:
    """What a plain copy of it would be read as."""
    with suppress(RulesetError):
        return read_ruleset(path, is_copy=True)
    return None


def _has_short_keys(rules: Ruleset) -> bool:
    """Whether the game is here already, with keys that lack letters."""
    copy = rulesets_folder() / f"{rules.key}.toml"
    here = _unmarked(copy)
    return bool(here and bare(here.name) == bare(rules.name) and here != read_ruleset(copy))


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
