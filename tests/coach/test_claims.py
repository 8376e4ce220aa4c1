"""Whatever a reason says, in any ruleset, is borne out by a plain count of the dice."""

import random
import re
from dataclasses import replace

import pytest

import rollwise
from rollwise.coach.goals import Target
from rollwise.coach.percent import times_in
from rollwise.coach.prizes import Prize
from rollwise.coach.ranking import rank_for, rank_for_points
from rollwise.coach.reasons.claims import best_hold, choice, other_hold, scores
from rollwise.coach.reasons.reason import claim_for_a_goal, claims_for
from rollwise.rules.situation import Situation, upper_totals
from tests.coach.counting import Count
from tests.solver.test_family_rules import family
from tests.support.obvious import small_ruleset

pytestmark = pytest.mark.usefixtures("solved_cache")
KINDS = {
    name
    for claims in (best_hold, choice, other_hold, scores)
    for name, each in vars(claims).items()
    if hasattr(each, "__wrapped__") and each.__module__ == claims.__name__
}


def positions(rules, count, chance):
    for _ in range(count):
        kept = chance.sample(rules.keys, chance.randint(1, len(rules.keys)))
        open = tuple(key for key in rules.keys if key in kept)
        open = rules.keys[-len(open) :] if rules.in_order else open
        totals = sorted(upper_totals(rules, open)) if rules.bonus else [0]
        upper = totals[int(chance.triangular(0, len(totals), 0.6 * len(totals)))]
        first = chance.randint(1, 6)  # so that groups are as common as after a hold
        dice = [
            chance.choice([first, *chance.choices(range(1, 7), k=3)]) for _ in range(rules.dice)
        ]
        extra = bool(rules.extra) and rules.repeat.category not in open and chance.random() < 0.5
        yield Situation(rules, tuple(dice), chance.randrange(rules.rolls), open, upper, extra)


def check(claim, ranking):
    where = claim, ranking.situation, ranking.best, ranking.rival
    assert getattr(Count(ranking), claim.kind)(**claim.facts), where
    if "chance" in claim.facts:
        assert times_in(claim.facts["chance"]) in claim.words, where


def check_all(rules, count, seed=1):
    """Against the two nearest moves, and two of any kind. It gives the kinds that it met."""
    chance, met = random.Random(seed), set()
    for situation in positions(rules, count, chance):
        ranked = rank_for_points(situation)
        for other in [*ranked.moves[:3], *chance.choices(ranked.moves, k=2)]:
            ranking = replace(ranked, against=other.move)
            said = claims_for(situation, ranking.best, ranking.rival)
            for claim in said:
                check(claim, ranking)
            met |= {claim.kind for claim in said}
            reason = " ".join(claim.words for claim in said)
            assert len(reason.split()) <= 35, reason
            assert reason.count(".") == len(said) in (1, 2), reason
            assert "%" not in reason
            if ranking.rival and ranking.of(ranking.rival).cost < min(
                0.2, ranked.moves[0].value / 25
            ):
                assert "close call" in reason
    return met


def test_every_kind_of_claim_is_met_and_holds():
    chance, met = random.Random(1), set()
    for game, count in (("crag", 500), ("yacht-dice", 700), ("yatzy", 80), ("american", 200)):
        met |= check_all(rollwise.load_rules(game), count)
    for rules in (family(True), family(False), *(small_ruleset(chance) for _ in range(25))):
        met |= check_all(rules, 30)
    assert KINDS - met == {"keeps_open"}  # which is said only for a goal


def test_what_a_move_for_a_target_goes_for_holds_too():
    chance, met = random.Random(1), set()
    for situation in positions(rollwise.load_rules("crag"), 400, chance):
        need = chance.randint(5, 18 * len(situation.open))
        ranking = len(situation.open) < 5 and rank_for(situation, Target(need, Prize("more", need)))
        if ranking and ranking.gain:
            ranking = replace(ranking, against=ranking.for_points.best)
            claim = claim_for_a_goal(
                situation, ranking.prospect.outlook, ranking.best, ranking.rival
            )
            check(claim, ranking)
            met.add(claim.kind)
    assert {"keeps_open", "waits_for"} <= met


def test_a_chance_in_words_is_exact_or_says_about():
    for dice in (1, 2, 3, 4):
        for hits in range(1, 6**dice):
            chance = hits / 6**dice
            about, *said = re.fullmatch(
                r"(about )?(\d+) times? in (\d+)", times_in(chance)
            ).groups()
            told = int(said[0]) / int(said[1])
            assert told == pytest.approx(
                chance, abs=0.13 * min(chance, 1 - chance) if about else 1e-9
            )
    assert [times_in(each / 36) for each in (12, 11, 1)] == [
        "1 time in 3",
        "about 3 times in 10",
        "1 time in 36",
    ]
