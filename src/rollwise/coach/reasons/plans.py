"""What a hold has in hand, what it waits for, and which rows make it better than another move."""

from collections import Counter
from functools import cached_property, lru_cache

import numpy as np

from rollwise.coach.bonus import bonus_away, par_of
from rollwise.coach.comparison import side_of
from rollwise.rules.dice import FACES, Dice, without
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.rulesets.ruleset import Category, Ruleset
from rollwise.rules.situation import Situation
from rollwise.solver.lattice import Array, lattice_of
from rollwise.solver.outlook import Outlook, best_outlook

AVERAGE_DIE = sum(FACES) / len(FACES)
LIKELY = 0.32  # a chance that is never called "only"
REMOTE = 0.12  # a chance that is no aim by itself
SLIGHT_GAP = 0.5  # in points

_HELPS = 1.05  # how much a held die must multiply a row's chance, to be held for it
_SLIGHT = 0.2  # of the gap
_MOST_OF_ITS_POINTS = 0.6  # a row that is worth this much to keep can wait
_OFTEN = 1 / 3  # of turns that go for a row
_FAINT = 0.1  # a chance of the bonus


def takes_any_dice(rules: Ruleset, row: Category) -> bool:
    return 0 not in rules.payouts[rules.categories.index(row)]


def is_pattern(rules: Ruleset, row: Category) -> bool:
    return not row.face and not takes_any_dice(rules, row)


def chance_in_a_turn(situation: Situation, row: Category) -> float:
    """Of making it in a whole turn that goes for nothing else."""
    return float(_chances_of(situation.rules, (row,), situation.rules.rolls, _wild(situation))[0])


def _wild(situation: Situation) -> Dice:
    """The faces that, all alike, would be a joker that pays in full."""
    rules, repeat = situation.rules, situation.rules.repeat
    if not (repeat and repeat.joker) or repeat.category in situation.open:
        return ()
    return tuple(sorted(set(FACES) - {rules.category(key).face for key in situation.open}))


class Plan:
    """One hold. Its chances are plain counts of dice, whatever best play would go on to do."""

    def __init__(self, situation: Situation, held: Dice) -> None:
        self.situation, self.held, self.rules = situation, held, situation.rules
        self.thrown = self.rules.dice - len(held)
        self._lattice, self._wild = lattice_of(self.rules.dice), _wild(situation)

    def sure(self, row: Category, *more: int) -> int:
        """The least that the row can pay after the roll, if it brings these faces."""
        dice = tuple(sorted((*self.held, *more)))
        pays = _pays(self.rules, row, self._wild)
        if len(dice) == self.rules.dice:
            return int(pays[self._lattice.roll_number(dice)])
        return int(pays[self._lattice.chances[self._lattice.index[dice]] > 0].min())

    def needs(self, row: Category) -> Dice:
        """The faces of which any one would make the row."""
        return () if self.sure(row) else tuple(face for face in FACES if self.sure(row, face))

    def is_for(self, row: Category) -> bool:
        """Whether the row is likelier for each die that is held."""
        fewer = {self.held[:at] + self.held[at + 1 :] for at in range(len(self.held))}
        chance = self.chance_of(row)
        others = (Plan(self.situation, held).chance_of(row) for held in fewer)
        return chance > 0 and all(chance > _HELPS * other for other in others)

    @property
    def is_tidy(self) -> bool:
        """Whether it is one group, groups of a size, or all different: not a group and odd dice."""
        return len(set(Counter(self.held).values())) == 1

    @property
    def rolled(self) -> Dice:
        return without(self.situation.dice, self.held)

    @property
    def mean_total(self) -> float:
        return sum(self.held) + AVERAGE_DIE * self.thrown

    def hope_of(self, row: Category) -> float:
        """Roughly what a pattern is worth to it."""
        return self.chance_of(row) * row.in_full(self.situation.dice)

    def chance_of_all(self, face: int) -> float:
        """Of ending the turn with every die showing it."""
        each = 1 - (1 - 1 / len(FACES)) ** self.situation.rolls_left
        return each**self.thrown * (set(self.held) <= {face})

    def chance_at_once(self, row: Category) -> float:
        return float(_chances_of(self.rules, (row,), 1, self._wild)[self._lattice.index[self.held]])

    def chance_of_any(self, faces: Dice) -> float:
        """On one roll."""
        return 1 - (1 - len(faces) / len(FACES)) ** self.thrown

    def chance_of(self, *rows: Category) -> float:
        """Of making one of them by the end of the turn, for someone who goes for nothing else."""
        chances = _chances_of(self.rules, rows, self.situation.rolls_left, self._wild)
        return float(chances[self._lattice.index[self.held]])


@lru_cache(maxsize=256)
def _pays(rules: Ruleset, row: Category, wild: Dice) -> Array:
    """[roll]."""
    pays, lattice = np.array(rules.payouts[rules.categories.index(row)]), lattice_of(rules.dice)
    for alike in ((face,) * rules.dice for face in wild):
        pays[lattice.roll_number(alike)] = row.in_full(alike)
    return pays


@lru_cache(maxsize=256)
def _chances_of(rules: Ruleset, rows: tuple[Category, ...], left: int, wild: Dice) -> Array:
    """[hold]."""
    lattice = lattice_of(rules.dice)
    made = np.any([_pays(rules, row, wild) for row in rows], axis=0)
    if left > 1:
        later = _chances_of(rules, rows, left - 1, wild)
        made = np.maximum(made, later[lattice.keeps_grid].max(axis=0))
    chances: Array = lattice.chances @ made
    return chances.round(12)


class Contest:
    """The best move against another, by the worths of an outlook."""

    def __init__(
        self, situation: Situation, outlook: Outlook, best: Decision, other: Decision
    ) -> None:
        self.situation, self.best, self.other, self._outlook = situation, best, other, outlook
        self.rules = situation.rules
        self.open = [self.rules.categories[row] for row in outlook.rows]
        self.patterns = [row for row in self.open if is_pattern(self.rules, row)]
        self.sums = [row for row in self.open if row.pays == "sum" and not row.face]
        self.worth, self.gap = self._worth(outlook, best), self._gap_in(outlook)

    @cached_property
    def leanings(self) -> dict[Category, float]:
        """How much of the gap would go if each open row paid nothing. The largest is first."""
        outlook, layout, found = self._outlook, self._outlook.layout, {}
        rows, extra = layout.rows(self.situation.open), self.situation.extra_bonus
        for row, category in zip(outlook.rows, self.open, strict=True):
            own = layout.category == row
            worths = np.where(own, outlook.worths[own].min(), outlook.worths)
            without = Outlook(layout, rows, worths, extra)
            found[category] = self.gap - self._gap_in(without, scored=outlook)
        return dict(sorted(found.items(), key=lambda each: -each[1]))

    def leans_on(self, row: Category | None) -> bool:
        return row is not None and self.leanings[row] > _SLIGHT * self.gap

    def misses_better(self, ours: Plan, theirs: Plan) -> bool:
        """Whether a last roll that makes no pattern is worth more after the one hold."""
        lattice, worths = self._outlook.layout.lattice, self._outlook.rolls(0)
        wild = _wild(self.situation)
        is_miss = ~np.any([_pays(self.rules, row, wild) for row in self.patterns], axis=0)
        misses = [lattice.chances[lattice.index[plan.held]] * is_miss for plan in (ours, theirs)]
        return bool(misses[0] @ worths * misses[1].sum() > misses[1] @ worths * misses[0].sum())

    def most_in(self, row: Category) -> int:
        return self.rules.row_highs[self.rules.categories.index(row)]

    @property
    def wanted_faces(self) -> Dice:
        """Those of the open number rows that no die shows."""
        faces = {row.face for row in self.open if row.face}
        return tuple(sorted(faces - set(self.situation.dice)))

    @property
    def wanted_rows(self) -> list[Category]:
        return [row for face in self.wanted_faces for row in self.open if row.face == face]

    def best_has(self, row: Category) -> bool:
        """Whether the best move scores it, or keeps it made."""
        if isinstance(self.best, Score):
            return self.best.category == row.key
        return Plan(self.situation, self.best.faces).sure(row) > 0

    def is_open(self, row: Category) -> bool:
        return row in self.open

    def short_of_par(self, row: Category) -> int:
        """Of a number row, with the dice as they are."""
        return par_of(self.rules) * (row.face or 0) - self.situation.previews[row.key]

    @cached_property
    def for_bonus(self) -> float:
        """The part of the gap in points that comes from a better chance of the bonus."""
        ours, theirs = self._bonus_chances
        return (self.rules.bonus.pays if self.rules.bonus else 0) * (ours - theirs)

    @property
    def bonus_is_in_play(self) -> bool:
        """Whether it is likely enough after the best move, or matters enough, to be spoken of."""
        return self._bonus_chances[0] >= _FAINT or self.for_bonus > abs(self.gap) / 2

    @property
    def bonus_is_likely(self) -> bool:
        """After the best move."""
        return self._bonus_chances[0] > 1 - LIKELY

    @property
    def gives_up_bonus(self) -> bool:
        """Whether the best move ends all hope of it, and the other leaves some."""
        ours, theirs = self._bonus_chances
        return ours == 0 and theirs > 0

    @cached_property
    def _bonus_chances(self) -> list[float]:
        """After each move. They are 0 if it is earned already."""
        if not bonus_away(self.situation):
            return [0, 0]
        return [side_of(self.situation, move).bonus or 0 for move in (self.best, self.other)]

    def can_wait(self, row: Category) -> bool:
        """Whether it is a common pattern, which left open is worth most of what it pays."""
        is_early = len(self.situation.open) > 5 and not self.rules.in_order
        if (
            not (is_early and isinstance(row.pays, int))
            or chance_in_a_turn(self.situation, row) < _OFTEN
        ):
            return False
        outlook = best_outlook(self.situation)
        zero = np.flatnonzero(outlook.layout.category == self.rules.categories.index(row))[0]
        return bool(outlook.mean - outlook.worths[zero] >= _MOST_OF_ITS_POINTS * row.pays)

    def _gap_in(self, outlook: Outlook, scored: Outlook | None = None) -> float:
        """A score's worth is taken from `scored`, if that is given."""
        best, other = (
            self._worth(scored if scored and isinstance(move, Score) else outlook, move)
            for move in (self.best, self.other)
        )
        return best - other

    def _worth(self, outlook: Outlook, move: Decision) -> float:
        lattice, left = outlook.layout.lattice, self.situation.rolls_left
        if isinstance(move, Hold):
            return float(lattice.chances[lattice.index[move.faces]] @ outlook.rolls(left - 1))
        outcomes = outlook.of_roll(lattice.roll_number(self.situation.dice), left)
        return float(outlook.worths[outcomes[self.rules.keys.index(move.category)]])
