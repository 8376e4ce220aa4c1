"""The coach's tables for every built-in game and set of house rules, from our own solver."""

import gzip
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from rollwise.folders import cache_folder
from rollwise.rules.rulesets.built_in import FEATURED
from rollwise.rules.rulesets.catalog import built_in_games, house_rules_for, named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.solver.tables import PARTS, Tables
from rollwise.solver.target import targets_of


def every_ruleset() -> Iterator[Ruleset]:
    for game in built_in_games():
        keys = [rule.key for rule in house_rules_for(game.key)]
        for count in range(len(keys) + 1):
            yield from (named("+".join([game.key, *on])) for on in combinations(keys, count))


def main_tables() -> list[str]:
    return [Tables(named(key)).name_of(part) for key in FEATURED for part in PARTS]


def packed_tables(folder: Path) -> dict[str, Path]:
    """By name. Those that `folder` has from an earlier build are not made again."""
    folder.mkdir(exist_ok=True)
    files = {}
    for rules in every_ruleset():
        for name in _solved(rules):
            files[name] = file = folder / f"{name}.bin"
            if not file.exists():
                draft = file.with_suffix(".part")
                draft.write_bytes(gzip.compress((cache_folder() / name).read_bytes(), 6, mtime=0))
                draft.replace(file)
    return files


def _solved(rules: Ruleset) -> Iterator[str]:
    tables = Tables(rules)
    for part in PARTS:
        if not tables.load(part):
            print(f"Solving {rules.title}: {part}", flush=True)
            tables.build(part)
        yield tables.name_of(part)
    if not (rules.bonus or rules.repeat):  # a bonus makes a table of targets 60 times the size
        targets_of(rules).build(len(rules.keys))
        yield from map(targets_of(rules).name_of, range(len(rules.keys)))
