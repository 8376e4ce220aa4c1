"""Advice as a front end shows it: in play, and in the Advisor."""

from dataclasses import dataclass

import rollwise
from rollwise.host.view import RulesView, rules_view
from rollwise.host.warmup import Warmup
from rollwise.rules.catalog import built_in_games
from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import Hold, Score, read_move
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.situation import Situation, read_open, read_situation, upper_totals

COSTLY = 3.0  # points; a move that gives away this many is worth a warning
PATIENCE = 0.7  # seconds: time enough to read cached tables, so that no warm-up is announced


@dataclass(frozen=True)
class Option:
    move: str
    label: str
    value: float
    cost: float


@dataclass(frozen=True)
class Hint:
    options: list[Option]  # every legal move, the best first
    reason: str
    hold: list[int] | None  # the positions to keep, if the best move is to roll
    category: str | None  # or else the row to fill


@dataclass(frozen=True)
class Advisor:
    games: dict[str, str]
    rules: RulesView
    uppers: list[int]  # the totals that the filled rows can make; none in a game with no bonus
    filled: list[str]
    problem: str | None
    warming: bool
    hint: Hint | None


def hint_for(situation: Situation, held: tuple[int, ...] = ()) -> Hint:
    advice = rollwise.advise(situation)
    options = [Option(move, label_of(situation, move), *worth) for move, *worth in advice.moves]
    best = read_move(advice.best, situation.rules)
    turn = Turn(0, situation.rolls_left, situation.dice, held)
    hold = list(places_of(best.faces, turn)) if isinstance(best, Hold) else None
    return Hint(options, advice.reason, hold, best.category if isinstance(best, Score) else None)


def advisor_for(
    warmup: Warmup, rules: Ruleset, dice: str, rolls_left: int | None, filled: str, upper: int
) -> Advisor:
    """A position that is impossible is still shown, with the reason, so that it can be mended."""
    keys, problem, warming, hint = rules.keys, None, False, None
    try:
        keys = read_open(rules, None, filled)
        situation = read_situation(rules, dice, rolls_left, keys, None, upper) if dice else None
        warming = not warmup.ready(rules, PATIENCE if situation else 0)
        hint = hint_for(situation) if situation and not warming else None
    except UnreadableError as error:
        problem = str(error)
    return Advisor(
        games={game.key: game.name for game in built_in_games()},
        rules=rules_view(rules),
        uppers=sorted(upper_totals(rules, keys)) if rules.bonus else [],
        filled=[key for key in rules.keys if key not in keys],
        problem=problem,
        warming=warming,
        hint=hint,
    )


def label_of(situation: Situation, text: str) -> str:
    move = read_move(text, situation.rules)
    if isinstance(move, Score):
        category = situation.rules.category(move.category)
        return f"Score {category.points(situation.dice)} in {category.name}"
    faces = move.faces if isinstance(move, Hold) else ()
    return f"Hold {', '.join(map(str, faces))}" if faces else "Roll them all again"
