"""Why a move is good: one plain sentence, with no figure that was not computed."""

import numpy as np

from rollwise.rules.dice import Dice
from rollwise.rules.moves import Hold, Score, read_move
from rollwise.rules.situation import Situation
from rollwise.rules.words import number
from rollwise.solver.lattice import Array
from rollwise.solver.layout import TIE, Layout
from rollwise.solver.outlook import Outlook, best_outlook
from rollwise.solver.tables import tables_of

_SECOND_AIM = 0.3  # a second aim is named if it carries this much of the first one's promise
_WORTH_NAMING = 0.02
_SURE = 1 - 1e-9


def reason_for(situation: Situation, move: str) -> str:
    match read_move(move, situation.rules):
        case Hold(faces):
            outlook = best_outlook(situation)
            hold = outlook.layout.lattice.index[faces]
            sentence = _going_for(outlook, faces, outlook.endings(hold, situation.rolls_left))
            return _with_preface(situation, faces, sentence)
        case Score(key):
            return _scoring(situation, situation.rules.keys.index(key))
    raise ValueError(f"{move} is not a decision")


def percent(chance: float) -> str:
    """Never rounds a possibility to nothing, or a doubt to a certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-5 else f"{chance:.0%}"


def _with_preface(situation: Situation, held: Dice, sentence: str) -> str:
    """Answers the beginner's first doubt: why pass up a pattern, or why keep nothing?"""
    rows = [situation.rules.category(key) for key, points in situation.previews.items() if points]
    made = [row for row in rows if isinstance(row.pays, int) and row.name not in sentence]
    if made:
        name = max(made, key=lambda row: row.points(situation.dice)).name
        return f"{name} can wait: {sentence}."
    return (
        f"{sentence[0].upper()}{sentence[1:]}." if held else f"No die is worth keeping: {sentence}."
    )


def _going_for(outlook: Outlook, held: Dice, endings: Array) -> str:
    """A hold's aims are the rows in which its better-than-average endings are scored."""
    layout, worths = outlook.layout, outlook.rolls(0)
    promise = endings * np.maximum(0, worths - endings @ worths - TIE)
    if not promise.any():
        return "however the dice fall, this comes to the same"
    by_row = np.bincount(outlook.choices(), promise)
    rows = [int(row) for row in np.argsort(-by_row, kind="stable")[:2]]
    aims = [
        _aim(layout, row, held, endings)
        for row in rows
        if by_row[row] >= _SECOND_AIM * by_row.max()
    ]
    if aims[0][0] > _SURE:
        name, mean = layout.rules.categories[rows[0]].name, endings @ layout.rules.payouts[rows[0]]
        return f"this goes for more points in {name}, about {mean:.0f} on average"
    (chance, goal), *others = sorted((aim for aim in aims if aim[0] <= _SURE), reverse=True)
    second = "".join(
        f", or {goal} ({percent(chance)})" for chance, goal in others if chance >= _WORTH_NAMING
    )
    return f"this goes for {goal}, which you get {percent(chance)} of the time{second}"


def _aim(layout: Layout, row: int, held: Dice, endings: Array) -> tuple[float, str]:
    """The chance of ending the turn with what a row is hoped to get, and what that is."""
    category, dice = layout.rules.categories[row], layout.rules.dice
    payouts = np.array(layout.rules.payouts[row])
    if not category.face:
        return float(endings @ (payouts > 0)), category.name
    count = max(held.count(category.face) + 1, (dice + 1) // 2)
    goal = f"{number(count)}{' or more' if count < dice else ''} {category.face}s"
    return float(endings @ (payouts >= count * category.face)), goal


def _scoring(situation: Situation, row: int) -> str:
    tables = tables_of(situation.rules)
    layout, category = tables.layout, situation.rules.categories[row]
    points, usual = category.points(situation.dice), float(tables.category_means[row])
    if len(situation.open) == 1:
        rolling = ", and rolling again would do no better" if situation.rolls_left else ""
        return f"{category.name} is the only row left{rolling}."
    though = ""
    if category.face and situation.upper < layout.bonus_at:
        if situation.upper + points >= layout.bonus_at:
            return f"This takes your number rows to the bonus, for {layout.bonus} more points."
        rows = layout.rows(situation.open)
        outcome = layout.outcome_of[row, layout.lattice.roll_number(situation.dice)]
        cells = (
            layout.cell_of(rows, situation.upper),
            layout.leads_to(rows, situation.upper)[outcome],
        )
        before, after = (float(tables.bonus_chances[cell]) for cell in cells)
        change = f"from {percent(before)} to {percent(after)}"
        if after - before >= _WORTH_NAMING:
            return f"This lifts your chance of the bonus {change}."
        if before - after >= _WORTH_NAMING:
            though = f", though your chance of the bonus falls {change}"
    if points and isinstance(category.pays, int):
        missed = percent(max(0, 1 - usual / category.pays))
        return (
            f"Take the sure {points} points: best play misses {category.name} in {missed} of games."
        )
    average = f"{usual:.1f}" if usual < 10 else f"{usual:.0f}"
    if points > float(average):
        return f"Your {points} beats the {average} that {category.name} brings on average{though}."
    opening = "Nothing fits well, and using" if points < usual / 2 else "Using"
    ending = though or f": it brings {average} points on average"
    return f"{opening} up {category.name} does least harm{ending}."
