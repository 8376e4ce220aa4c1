"""A ruleset as a front end draws it."""

from dataclasses import dataclass
from functools import lru_cache

from rollwise.coach.course import levels_for
from rollwise.language.messages import language
from rollwise.rules.dice import distinct_rolls
from rollwise.rules.rulesets.catalog import handle_of
from rollwise.rules.rulesets.in_words import row_in_brief
from rollwise.rules.rulesets.ruleset import Bonus, Category, Repeat, Ruleset

_MOST_DRAWN = 3


@dataclass(frozen=True)
class RowView:
    key: str
    name: str
    face: int | None  # set in the upper section
    note: str  # what it needs and pays, in brief
    dice: list[int]  # an example, where a pattern has few enough dice to be drawn on its row
    caption: str  # the note, without what those dice say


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
    asks_for_totals: bool  # whether a pattern does, so that a tray shows the dice's
    levels: list[str]  # of the computers that can play it


def rules_view(rules: Ruleset) -> RulesView:
    return _view(rules, language())


@lru_cache(maxsize=64)
def _view(rules: Ruleset, _language: str) -> RulesView:
    rows = [_row(row, rules) for row in rules.categories]
    return RulesView(
        rules.key,
        rules.short_title,
        rules.dice,
        rules.rolls,
        rules.max_players,
        rows,
        rules.bonus,
        rules.repeat,
        handle_of(rules),
        rules.house_rule_titles,
        rules.title,
        rules.in_order,
        rules.asks_for_totals,
        levels_for(rules),
    )


def _row(row: Category, rules: Ruleset) -> RowView:
    is_drawn = not row.face and rules.dice <= _MOST_DRAWN
    dice = example_of(row, rules) if is_drawn else []
    return RowView(
        row.key, row.title, row.face, row_in_brief(row), dice, row_in_brief(row, is_drawn)
    )


def example_of(row: Category, rules: Ruleset) -> list[int]:
    return list(row.example or max(distinct_rolls(rules.dice), key=row.points))


@lru_cache(maxsize=128)
def showpiece(rules: Ruleset) -> list[int]:
    """The best-paying example roll, as the game's picture."""
    return example_of(rules.categories[rules.row_highs.index(max(rules.row_highs))], rules)
