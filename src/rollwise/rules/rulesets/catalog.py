"""The built-in games, their house rules, the games that were added, and finding one by name."""

import json
import os
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from rollwise.language.messages import phrase, say
from rollwise.rules.errors import RulesetError, UnreadableError
from rollwise.rules.rulesets.built_in import (
    HouseRule,
    game_document,
    game_keys,
    house_rules,
)
from rollwise.rules.rulesets.copies import open_copy
from rollwise.rules.rulesets.extending import extended, whole_document
from rollwise.rules.rulesets.file import read_text, ruleset_from, ruleset_in
from rollwise.rules.rulesets.keys import key_for
from rollwise.rules.rulesets.other_names import OtherName, other_name
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import bare, look_up, printable, quote

GameName = str | os.PathLike[str] | Ruleset


@cache
def built_in_games() -> tuple[Ruleset, ...]:
    """The featured ones first."""
    return tuple(map(_built_in, game_keys()))


def added_games() -> tuple[list[Ruleset], list[str]]:
    """Those that load, and what is wrong with any that do not."""
    from rollwise.folders import rulesets_folder

    games, problems = [], []
    for path in sorted(rulesets_folder().glob("*.toml")):
        try:
            status = path.stat()
            games.append(_added(path, status.st_mtime_ns, status.st_size))
        except (RulesetError, OSError) as error:
            # Translators: {cause} is a technical remark in English, which names the file.
            problems.append(say("An added game does not load: {cause}", cause=error))
    return games, problems


def all_games() -> list[Ruleset]:
    return [*built_in_games(), *added_games()[0]]


def house_rules_for(key: str) -> list[HouseRule]:
    return [rule for rule in house_rules().values() if key in rule.games]


def handle_of(rules: Ruleset) -> str:
    """What `named` takes for it, such as `crag+extra-roll`."""
    keys = [rule.key for rule in house_rules_for(rules.key) if rule.key in rules.switches]
    return "+".join([rules.key, *keys])


def for_several(rules: Ruleset) -> str | None:
    """A solo game's handle with the house rule that lets several play it, if it has one."""
    lifting = [rule.key for rule in house_rules_for(rules.key) if "max_players" in rule.change]
    is_solo = lifting and rules.max_players == 1 and is_built_in(rules)
    return "+".join([handle_of(rules), *lifting]) if is_solo else None


def is_built_in(rules: Ruleset) -> bool:
    """With its house rules, if it has any."""
    if rules.key not in game_keys():
        return False
    facts = [
        (each.fingerprint, each.keys, each.max_players) for each in (rules, named(handle_of(rules)))
    ]
    return facts[0] == facts[1]


def is_offered(rules: Ruleset) -> bool:
    """Whether its handle still stands for these very rules."""
    try:
        return named(handle_of(rules)) == rules
    except UnreadableError:
        return False


def named(name: str) -> Ruleset:
    """By key, or by name in any language, with any house rules after it. It never opens a path
    that it is given, so requests can use it."""
    if name in game_keys():
        return _built_in(name)
    game, *switches = name.split("+")
    if switches and (own := _added_as(name)):
        return own
    rules = _game_called(game)
    if not switches:
        return rules
    offered = {bare(rule.key): rule.key for rule in house_rules_for(rules.key)}
    if not offered:
        raise UnreadableError(
            say("{game} has no house rules to switch on.", game=rules.short_title)
        )

    def key_of(text: str) -> str:
        title = rules.short_title
        refusal = phrase("{text} is not a house rule of {game}.", text=quote(text), game=title)
        return look_up(text, offered, offered.values(), refusal)

    return _with(rules.key, frozenset([*rules.switches, *map(key_of, switches)]))


def stands_in_for(name: str) -> OtherName | None:
    """If that is a name such as Kniffel, for which `named` gives only the nearest game."""
    game = name.partition("+")[0]
    known = other_name(game)
    return known if known and bare(game) not in _by_own_name(game) else None


def _by_own_name(name: str) -> dict[str, Ruleset]:
    """Added games are loaded only if the name is not a built-in one's."""
    games = built_in_games()
    if not any(bare(name) in (bare(rules.key), bare(rules.name)) for rules in games):
        games = tuple(all_games())
    spellings = {bare(key_for(rules.name)): rules for rules in games}
    return spellings | {bare(text): one for one in games[::-1] for text in (one.name, one.key)}


def _game_called(name: str) -> Ruleset:
    """A game that the user has added keeps its name, even if that is Yams."""
    if bare(name) in (spellings := _by_own_name(name)):
        return spellings[bare(name)]
    if known := other_name(name):
        return named(known.game)
    from rollwise.language.names import names  # late, as a phone gets it after the first roll

    titles = {
        bare(title): rules
        for rules in built_in_games()
        for title in names()["game"].get(rules.name, {}).values()
    }
    refusal = phrase("{text} is not a game.", text=quote(name))
    keys = [rules.key for rules in all_games()]
    begun = [key for key in keys if len(name) > 2 and key.startswith(name.casefold())]
    return look_up(unicodedata.normalize("NFKC", name), titles, begun[:1] or keys, refusal)


def load_rules(game: GameName) -> Ruleset:
    """The rules of a game, by key or printed name, or those in a ruleset file."""
    if isinstance(game, Ruleset):
        return game
    if not isinstance(game, str | os.PathLike):
        raise UnreadableError(
            f"A game is a name, a path or a Ruleset, not a {type(game).__name__}."
        )
    if isinstance(game, str) and not any(mark in game for mark in "./\\"):
        return named(game)
    if isinstance(game, str) and (own := _added_as(game)):
        return own
    return read_ruleset(Path(game))


def read_ruleset(path: Path) -> Ruleset:
    return ruleset_in(read_text(path), printable(str(path)))


def _added_as(name: str) -> Ruleset | None:
    """By its very name, which may hold a plus or a dot."""
    return next(
        (rules for rules in added_games()[0] if rules.name.casefold() == name.casefold()), None
    )


@cache
def _built_in(key: str) -> Ruleset:
    return ruleset_from(*whole_document(game_document(key), key))


@lru_cache(maxsize=256)
def _added(path: Path, *_: int) -> Ruleset:
    rules = open_copy(path)
    if rules.key != path.stem or rules.key in game_keys():
        raise RulesetError(
            f"{printable(str(path))} needs a key of its own, the same as its file name."
        )
    return rules


@cache
def _with(key: str, switches: frozenset[str]) -> Ruleset:
    base, chosen = _built_in(key), [rule for rule in house_rules().values() if rule.key in switches]
    document = json.loads(base.document)
    for rule in chosen:
        document = extended(document, rule.change, rule.key)
    document |= {
        "house_rules": [rule.name for rule in chosen],
        "switches": [rule.key for rule in chosen],
    }
    return ruleset_from({**document, "key": key, "name": base.name}, key)
