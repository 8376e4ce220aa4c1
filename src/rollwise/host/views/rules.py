"""A ruleset as a front end draws it."""

from dataclasses import dataclass
from functools import lru_cache

from rollwise.rules.rulesets.catalog import handle_of
from rollwise.rules.rulesets.ruleset import Bonus, Repeat, Ruleset


@dataclass(frozen=True)
class RowView:
    key: str
    name: str
    face: int | None  # set in the upper section
    note: str  # what it needs and pays, in brief


@dataclass(frozen=True)
class RulesView:
    key: str
    name: str
    dice: int
    rolls: int
    max_players: int
    categories: list[RowView]
    bonus: Bonus | None
    repeat: Repeat | None
    handle: str  # the key, with any house rules
    house_rules: list[str]
    title: str  # the name, with those
    in_order: bool


@lru_cache(maxsize=32)
def rules_view(rules: Ruleset) -> RulesView:
    rows = [RowView(row.key, row.name, row.face, row.in_brief()) for row in rules.categories]
    return RulesView(
        rules.key,
        rules.name,
        rules.dice,
        rules.rolls,
        rules.max_players,
        rows,
        rules.bonus,
        rules.repeat,
        handle_of(rules),
        list(rules.house_rules),
        rules.title,
        rules.in_order,
    )
