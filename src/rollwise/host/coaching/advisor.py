"""The Advisor: any position, set up by hand."""

import re
from dataclasses import dataclass

from rollwise.host.coaching.hints import Hint, decision_called, goal_hint, hint_for, weigh
from rollwise.host.errors import NoTablesError
from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import RulesView, rules_view
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import plural, say
from rollwise.rules.errors import TooLargeError, UnreadableError
from rollwise.rules.moves import Decision
from rollwise.rules.notation.situations import read_open, read_situation
from rollwise.rules.rulesets.catalog import all_games, handle_of, named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import check_solvable
from rollwise.rules.situation import Situation, upper_totals
from rollwise.rules.words import quote


@dataclass(frozen=True)
class Advisor:
    games: dict[str, str]
    rules: RulesView
    uppers: list[int]  # the totals that the filled rows can make; none in a game with no bonus
    filled: list[str]
    opponent_filled: list[str]
    problem: str | None
    warming: bool
    hint: Hint | None


def advisor(
    host: Host,
    who: Visitor,
    game: str = "yacht-dice",
    dice: str = "",
    rolls_left: str = "",
    filled: str = "",
    upper: str = "",
    extra_bonus: str = "",
    need: str = "",
    opponent_filled: str = "",
    lead: str = "",
    against: str = "",
) -> Advisor:
    """A position that is impossible is still shown, with the reason, so that it can be mended.

    Its arguments are text, as they come from an address that may have been typed.
    """
    rules = named(game)
    keys = theirs = rules.keys
    problem, answer = None, None
    try:
        keys = read_open(rules, None, filled)
        theirs = read_open(rules, None, opponent_filled)
        check_solvable(rules)
        host.solver.wake(rules)
        if dice:
            left, total = _number("rolls_left", rolls_left), _number("upper", upper)
            is_due = extra_bonus.lower() not in ("", "0", "false", "no")
            situation = read_situation(rules, dice, left, keys, None, total or 0, is_due)
            goal = _number("need", need), theirs, _number("lead", lead)
            asked = situation, *goal, who.is_owner, decision_called(situation, against)
            answer = host.solver.ask_with_tables(rules, PATIENCE, _hint, *asked)
    except (UnreadableError, TooLargeError, NoTablesError) as error:
        problem = str(error)
    return Advisor(
        games={handle_of(game): game.title for game in [*all_games(), rules]},
        rules=rules_view(rules),
        uppers=sorted(upper_totals(rules, keys)) if rules.bonus else [],
        filled=_filled(rules, keys),
        opponent_filled=_filled(rules, theirs),
        problem=problem,
        warming=isinstance(answer, Working),
        hint=answer if isinstance(answer, Hint) else None,
    )


def _hint(
    warmup: Warmup,
    situation: Situation,
    need: int | None,
    theirs: tuple[str, ...],
    lead: int | None,
    may_duel: bool,
    against: Decision | None,
) -> Hint:
    from rollwise.coach.advice import read_goal

    filled = len(situation.rules.keys) - len(situation.open)
    if lead is not None and len(situation.open) - len(theirs) not in (0, 1):
        raise UnreadableError(
            plural(
                "Mark {count} of the opponent’s rows if you started, or {more} if they did.",
                "Mark {count} of the opponent’s rows if you started, or {more} if they did.",
                filled,
                more=filled + 1,
            )
        )
    goal = read_goal(situation, need, None if lead is None else theirs, lead)
    if goal is None:
        return hint_for(situation, against=against)
    # There is one table of targets for a game, but no end of duels.
    may_solve = may_duel or goal.kind == "target"
    weighed = weigh(warmup, situation, goal, may_solve=may_solve)
    return goal_hint(situation, weighed, against=against, strict=True)


def _number(argument: str, text: str) -> int | None:
    """A link that ends a sentence often takes the full stop with it."""
    if not text.strip():
        return None
    if not (found := re.fullmatch(r"([+-]?\d{1,9})(\.0*)?", text.strip().replace("−", "-"))):
        raise UnreadableError(_not_whole(argument, quote(text)))
    return int(found[1])


def _not_whole(argument: str, text: str) -> str:
    return {
        "rolls_left": say("The rolls left must be a whole number, not {text}.", text=text),
        "upper": say("The upper total must be a whole number, not {text}.", text=text),
        "need": say("The points needed must be a whole number, not {text}.", text=text),
        "lead": say("The lead must be a whole number, not {text}.", text=text),
    }[argument]


def _filled(rules: Ruleset, open: tuple[str, ...]) -> list[str]:
    return [key for key in rules.keys if key not in open]
