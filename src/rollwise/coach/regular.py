"""How a regular plays. It uses no NumPy, so that on a phone it needs no coach."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter

from rollwise.coach.beginner import richest_row
from rollwise.rules.dice import FACES, Dice, distinct_rolls
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation

_TIE = 1e-4  # moves closer than this, in points, are equally good


def regular(situation: Situation) -> Decision:
    """Knows the odds of one more die, and plays them for this turn alone. It never starts over."""
    rules, dice = situation.rules, tuple(sorted(situation.dice))
    richest = richest_row(situation)
    move: Decision = Score(richest.key)
    if not situation.rolls_left:
        return move
    best: float = situation.previews[richest.key] + rules.extra_for(dice, situation.extra_bonus)
    worths = _holds(rules, situation.open, situation.extra_bonus, situation.rolls_left)
    places = _lattice_of(rules.dice).places
    for held in sorted(set(combinations(dice, rules.dice - 1))):
        if worths[places[held]] > best + _TIE:
            move, best = Hold(held), worths[places[held]]
    return move


class _Lattice:
    """Every set of dice, the whole rolls first, and for each what picks out its neighbours."""

    def __init__(self, count: int) -> None:
        sets = [dice for size in range(count, -1, -1) for dice in distinct_rolls(size)]
        self.places = places = {dice: place for place, dice in enumerate(sets)}
        self.rolls = [dice for dice in sets if len(dice) == count]
        self.grown = [
            itemgetter(*(places[tuple(sorted((*held, face)))] for face in FACES))
            for held in sets[len(self.rolls) :]
        ]
        self.kept = [
            itemgetter(*{places[held] for n in range(count + 1) for held in combinations(roll, n)})
            for roll in self.rolls
        ]


_lattice_of = cache(_Lattice)


@lru_cache(maxsize=64)
def _holds(rules: Ruleset, open: tuple[str, ...], extra: bool, left: int) -> list[float]:
    """By place in the lattice: the mean of this turn's points, for the most in it, from holding
    those dice with that many rolls left."""
    lattice = _lattice_of(rules.dice)
    if left == 1:
        worths = _paid(rules, open, extra, lattice.rolls)
    else:
        later = _holds(rules, open, extra, left - 1)
        worths = [max(kept(later)) for kept in lattice.kept]
    for grown in lattice.grown:
        worths.append(sum(grown(worths)) / len(FACES))
    return worths


def _paid(rules: Ruleset, open: tuple[str, ...], extra: bool, rolls: Sequence[Dice]) -> list[float]:
    """The most that each roll pays. Only all alike can be a joker."""
    rows = [pays for key, pays in zip(rules.keys, rules.payouts, strict=True) if key in open]
    paid: list[float] = list(map(max, zip(*rows[: 1 if rules.in_order else None], strict=True)))
    for dice in ((face,) * rules.dice for face in FACES) if rules.repeat else ():
        most = max(rules.options(dice, open).values())
        paid[rolls.index(dice)] = most + rules.extra_for(dice, extra)
    return paid
