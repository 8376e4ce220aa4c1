"""The house rules that an account has switched on for each game."""

from dataclasses import dataclass

from sqlalchemy import Connection

from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import RulesView, rules_view
from rollwise.language.messages import say
from rollwise.rules.rulesets.catalog import handle_of, house_rules_for, named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import preferences


@dataclass(frozen=True)
class Switch:
    key: str
    name: str
    about: str
    on: bool


@dataclass(frozen=True)
class HouseRules:
    rules: RulesView
    switches: list[Switch]


def as_played(db: Connection, rules: Ruleset, account: int) -> Ruleset:
    offered = [rule.key for rule in house_rules_for(rules.key)]
    chosen = (offered and preferences.recall(db, account, f"house:{rules.key}")) or []
    on = [key for key in offered if key in chosen]
    return named("+".join([rules.key, *on])) if on else rules


def set_house_rules(host: Host, who: Visitor, game: str, on: list[str]) -> HouseRules:
    """For this account's new games."""
    rules = named("+".join([game, *dict.fromkeys(on)]))
    key, *chosen = handle_of(rules).split("+")
    with host.database.writing() as db:
        preferences.remember(db, who.account, f"house:{key}", chosen)
    return HouseRules(rules_view(rules), switches_of(rules))


def switches_of(rules: Ruleset) -> list[Switch]:
    return [
        Switch(rule.key, rule.title, say(rule.about), rule.key in rules.switches)
        for rule in house_rules_for(rules.key)
    ]
