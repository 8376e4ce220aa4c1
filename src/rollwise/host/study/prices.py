"""A lesson on prices shows them on the sheet, and answers each try with its own sum."""

from dataclasses import replace

from rollwise.coach.rules_of_thumb import RuleOfThumb
from rollwise.host.study.puzzles import Verdict
from rollwise.host.views.rules import RowView, RulesView, rules_view
from rollwise.language.figures import sentences, with_sign
from rollwise.language.messages import say
from rollwise.rules.moves import Move, Score
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation


def with_prices(rules: Ruleset, rule: RuleOfThumb) -> RulesView:
    def note_on(row: RowView) -> str:
        # Translators: under a row's name, in very little room.
        return say("price {price}", price=rule.prices[row.key])

    view = rules_view(rules)
    if not rule.prices:
        return view
    return replace(view, categories=[replace(row, note=note_on(row)) for row in view.categories])


def with_the_sum(
    verdict: Verdict, tried: Move | None, situation: Situation, rule: RuleOfThumb
) -> Verdict:
    """In place of the coach's reason, whose exact figures would not match the prices."""
    if not rule.prices:
        return verdict
    if not verdict.hint:
        assert isinstance(tried, Score)
        words = sentences(
            _sum_for(tried.category, situation, rule), say("Another row does better.")
        )
        return replace(verdict, words=words)
    rows = [side.move.removeprefix("score ") for side in verdict.hint.compare]
    if rule.par:  # so the row to set beside the best is the one that par counts against
        others = (
            key for key in situation.open if key != rows[0] and situation.rules.category(key).face
        )
        rows[1] = max(
            others, key=lambda key: situation.previews[key] - rule.prices[key], default=rows[1]
        )
    reason = sentences(*(_sum_for(row, situation, rule) for row in rows))
    return replace(verdict, hint=replace(verdict.hint, reason=reason))


def _sum_for(key: str, situation: Situation, rule: RuleOfThumb) -> str:
    row, points, price = situation.rules.category(key), situation.previews[key], rule.prices[key]
    margin = rule.margins_in(situation)[key]
    slots = {"row": row.title, "points": points, "price": price, "margin": with_sign(margin)}
    if more := margin - (points - price):
        # Translators: {more} and {margin} have signs, as in "−4".
        return say(
            "{row} pays {points} against a price of {price}, and {more} for the bonus makes "
            "{margin}.",
            more=with_sign(more),
            **slots,
        )
    return say("{row} pays {points} against a price of {price}, which is {margin}.", **slots)
