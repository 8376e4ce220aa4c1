"""What a move's cost is called."""

import tomllib
from functools import cache
from pathlib import Path

from rollwise.rules.rulesets.ruleset import Ruleset

GOOD = "best", "fine"


@cache
def thresholds(key: str) -> dict[str, float]:
    tables = tomllib.loads(Path(__file__).with_name("grades.toml").read_text("utf-8"))
    return dict(tables.get(key, tables["other"]))


def grade_of(rules: Ruleset, cost: float) -> str:
    reached = [grade for grade, least in thresholds(rules.key).items() if cost >= least]
    return reached[-1] if reached else "fine" if cost else "best"
