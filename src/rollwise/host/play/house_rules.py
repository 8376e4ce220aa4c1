"""The house rules that an account has switched on for each game."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from rollwise.rules.catalog import handle_of, house_rules_for, named
from rollwise.rules.ruleset import Ruleset
from rollwise.store import preferences


@dataclass(frozen=True)
class Switch:
    key: str
    name: str
    about: str
    on: bool


def as_played(db: Connection, rules: Ruleset, account: int) -> Ruleset:
    offered = [rule.key for rule in house_rules_for(rules.key)]
    chosen = (offered and preferences.recall(db, account, f"house:{rules.key}")) or []
    on = [key for key in offered if key in chosen]
    return named("+".join([rules.key, *on])) if on else rules


def switch(db: Connection, game: str, on: Sequence[str], account: int) -> None:
    key, *chosen = handle_of(named("+".join([game, *on]))).split("+")
    preferences.remember(db, account, f"house:{key}", chosen)


def switches_of(rules: Ruleset) -> list[Switch]:
    return [
        Switch(rule.key, rule.name, rule.about, rule.name in rules.house_rules)
        for rule in house_rules_for(rules.key)
    ]
