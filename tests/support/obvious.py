"""Slow and plain solvers, and small random rulesets to hold the fast ones to them."""

from collections import Counter
from functools import cache
from itertools import product

from rollwise.rules.dice import holds
from rollwise.rules.rulesets.file import ruleset_from


class Obvious:
    """Best play by plain recursion. Every function gives the chances of the points to come."""

    def __init__(self, rules):
        self.rules = rules
        self.throwing, self.deciding = cache(self.throwing), cache(self.deciding)

    def throwing(self, open, upper, held, left):
        bonus = self.rules.bonus
        if not open:
            return {bonus.pays if bonus and upper >= bonus.at else 0: 1}
        chances = Counter()
        throws = list(product(range(1, 7), repeat=self.rules.dice - len(held)))
        for thrown in throws:
            for points, chance in self.deciding(
                open, upper, tuple(sorted(held + thrown)), left - 1
            ).items():
                chances[points] += chance / len(throws)
        return chances

    def scoring(self, open, upper, dice, category):
        points, rest = category.points(dice), tuple(row for row in open if row != category)
        later = self.throwing(rest, upper + points * bool(category.face), (), self.rules.rolls)
        return {points + more: chance for more, chance in later.items()}

    def options(self, open, upper, dice, left):
        keeping = sorted(holds(dice), key=len, reverse=True) if left else []
        return [self.scoring(open, upper, dice, category) for category in open] + [
            self.throwing(open, upper, held, left) for held in keeping
        ]

    def deciding(self, open, upper, dice, left):
        options = self.options(open, upper, dice, left)
        best = max(map(mean_of, options))
        return next(option for option in options if mean_of(option) >= best - 1e-4)


def mean_of(chances):
    return sum(points * chance for points, chance in chances.items())


def small_ruleset(chance, most_dice=3):
    dice = chance.randint(1, most_dice)
    faces = chance.sample(range(1, 7), chance.randint(1, 3))
    needs = [{"total": chance.randint(dice, 6 * dice)}, {"faces": str(chance.randint(1, 6))}, {}]
    needs += [{"alike": [2]}, {"run": 2}] * (dice > 1)
    rows = [{"face": face} for face in faces] + [
        {"needs": chance.choice(needs), "pays": chance.choice(["sum", chance.randint(1, 40)])}
        for _ in range(4 - len(faces))
    ]
    chance.shuffle(rows)
    document = {
        "key": "small",
        "name": "Small",
        "dice": dice,
        "rolls": chance.randint(1, 4 if dice < 3 else 2),
        "categories": [{"key": f"c{n}", "name": f"C{n}", **row} for n, row in enumerate(rows)],
    }
    if chance.random() < 0.7:
        document["bonus"] = {
            "at": chance.randint(1, dice * sum(faces)),
            "pays": chance.randint(1, 30),
        }
    return ruleset_from(document, "a random ruleset")


class Chaser:
    """The best chance of a goal by plain recursion. `after(state, category, points)` gives the
    chance once a turn is scored; a state starts with the mover's open categories."""

    def __init__(self, rules):
        self.rules = rules
        self.throwing = cache(self.throwing)
        self.best = cache(lambda *decision: max(self.options(*decision).values()))

    def throwing(self, state, held, left):
        throws = list(product(range(1, 7), repeat=self.rules.dice - len(held)))
        rolls = [tuple(sorted(held + thrown)) for thrown in throws]
        return sum(self.best(state, roll, left - 1) for roll in rolls) / len(rolls)

    def options(self, state, dice, left):
        scores = {f"score {row.key}": self.after(state, row, row.points(dice)) for row in state[0]}
        return scores | {
            f"hold {''.join(map(str, held)) or 'none'}": self.throwing(state, held, left)
            for held in (holds(dice) if left else [])
        }


class TargetChaser(Chaser):
    def after(self, state, category, points):
        (open, upper, need), bonus = state, self.rules.bonus
        if bonus and category.face:
            need -= bonus.pays * (upper < bonus.at <= upper + points)
            upper = min(bonus.at, upper + points)
        rest, need = tuple(row for row in open if row != category), max(0, need - points)
        return self.throwing((rest, upper, need), (), self.rules.rolls) if rest else int(need == 0)


class WinChaser(Chaser):
    def after(self, state, category, points):
        own, other, lead = state
        rest, lead = tuple(row for row in own if row != category), lead + points
        if not other:
            return (lead > 0) + (lead == 0) / 2
        return 1 - self.throwing((other, rest, -lead), (), self.rules.rolls)
