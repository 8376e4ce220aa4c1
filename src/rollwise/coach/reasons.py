"""Why a move is good: one plain sentence, with no figure that was not computed."""

import numpy as np

from rollwise.rules.dice import Dice
from rollwise.rules.moves import Hold, Score, read_move
from rollwise.rules.situation import Situation
from rollwise.rules.words import counted, number
from rollwise.solver.lattice import Array
from rollwise.solver.layout import TIE, Layout
from rollwise.solver.outlook import Outlook, best_outlook
from rollwise.solver.tables import tables_of

_SECOND_AIM = 0.3  # a second aim is named if it carries this much of the first one's promise
_SURE = 1 - 1e-9


def reason_for(situation: Situation, move: str) -> str:
    match read_move(move, situation.rules):
        case Hold(faces):
            outlook = best_outlook(situation)
            hold = outlook.layout.lattice.index[faces]
            return _going_for(outlook, faces, outlook.endings(hold, situation.rolls_left))
        case Score(key):
            return _scoring(situation, situation.rules.keys.index(key))
    raise ValueError(f"{move} is not a decision")


def percent(chance: float) -> str:
    """Never rounds a possibility to nothing, or a doubt to a certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-5 else f"{chance:.0%}"


def _going_for(outlook: Outlook, held: Dice, endings: Array) -> str:
    """A hold's aims are the rows in which its better-than-average endings are scored."""
    layout, worths = outlook.layout, outlook.rolls(0)
    promise = endings * np.maximum(0, worths - endings @ worths - TIE)
    if not promise.any():
        return "However the dice fall, this comes to the same."
    by_row = np.bincount(outlook.choices(), promise)
    rows = [int(row) for row in np.argsort(-by_row, kind="stable")[:2]]
    aims = [
        _aim(layout, row, held, endings)
        for row in rows
        if by_row[row] >= _SECOND_AIM * by_row.max()
    ]
    if aims[0][0] > _SURE:
        name, mean = layout.rules.categories[rows[0]].name, endings @ layout.rules.payouts[rows[0]]
        return f"This goes for more points in {name}, about {mean:.0f} on average."
    (chance, goal), *others = sorted((aim for aim in aims if aim[0] <= _SURE), reverse=True)
    second = "".join(f", or {goal} ({percent(chance)})" for chance, goal in others)
    return f"This goes for {goal}, which you get {percent(chance)} of the time{second}."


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
    points = category.points(situation.dice)
    if len(situation.open) == 1 and not situation.rolls_left:
        return f"{category.name} is the only row left."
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
        change = f"your chance of the bonus from {percent(before)} to {percent(after)}"
        if after - before >= 0.01:
            return f"This lifts {change}."
        if before - after >= 0.01:
            return f"This lowers {change}, but on the whole it is still your best choice."
    return _against_a_fresh_turn(layout, row, points, situation)


def _against_a_fresh_turn(layout: Layout, row: int, points: int, situation: Situation) -> str:
    """Sets the points beside what a whole turn spent on that row alone would bring."""
    category = layout.rules.categories[row]
    usual = Outlook(layout, [row], layout.gains).mean()
    if category.face or category.pays == "sum":
        trying = f"trying for {category.name} averages {usual:.1f}"
    else:
        trying = f"trying gets {category.name} just {percent(usual / category.pays)} of the time"
    if points >= usual:
        return f"Take the {counted(points, 'point')}: a whole turn of {trying}."
    if len(situation.open) == 1:
        return f"{category.name} is the only row left, and rolling again would do no better."
    if not points:
        return f"A zero hurts least here: a whole turn of {trying}."
    return f"A whole turn of {trying}, but settling for {points} here saves better rows for later."
