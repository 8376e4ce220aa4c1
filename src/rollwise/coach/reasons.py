"""Why a move is good: one plain sentence, with no figure that was not computed."""

import numpy as np

from rollwise.rules.dice import Dice
from rollwise.rules.errors import TooLargeError
from rollwise.rules.notation.moves import Hold, Score, read_move
from rollwise.rules.situation import Situation
from rollwise.rules.words import counted, number
from rollwise.solver.lattice import Array
from rollwise.solver.layout import TIE, Layout
from rollwise.solver.outlook import Outlook, best_outlook
from rollwise.solver.tables import tables_of

_SECOND_AIM = 0.3  # a second aim is named if it carries this much of the first one's promise
_WORTH_NAMING = 0.02
_SURE = 1 - 1e-9


def reason_for(situation: Situation, move: str, instead_of: str | None = None) -> str:
    """`instead_of` is the move that was played, where there is one to answer."""
    match read_move(move, situation.rules):
        case Hold(faces):
            outlook = best_outlook(situation)
            hold = outlook.layout.lattice.index[faces]
            sentence = _going_for(
                outlook, faces, situation.upper, outlook.endings(hold, situation.rolls_left)
            )
            return _with_preface(situation, faces, sentence)
        case Score(key):
            moves = tables_of(situation.rules).layout.score_moves
            played = moves.index(instead_of) if instead_of in moves else None
            return _scoring(situation, situation.rules.keys.index(key), played)
    raise ValueError(f"{move} is not a decision")


def reason_for_goal(situation: Situation, move: str, outlook: Outlook, prize: str) -> str:
    """For a move that is not the one for points. `outlook` weighs the chance of the `prize`."""
    hold = read_move(move, situation.rules)
    if not isinstance(hold, Hold):
        return f"This leaves the best chance of {prize}."
    endings = outlook.endings(outlook.layout.lattice.index[hold.faces], situation.rolls_left)
    sentence = _going_for(outlook, hold.faces, situation.upper, endings)
    return _with_preface(situation, hold.faces, sentence)


def chance_in_words(chance: float, exact: bool = True, digits: int = 1) -> str:
    """0% and 100% are kept for what is sure."""
    step = 10.0**-digits
    if chance <= 0 or chance > 1 - 1e-12:
        return f"{abs(chance):.0%}"
    if 100 * chance < step / 2:
        return f"under {step:.{digits}f}%"
    if 100 * chance >= 100 - step / 2:
        return f"over {100 - step:.{digits}f}%"
    return f"{'' if exact else 'about '}{chance:.{digits}%}"


def contrast(chance: float, other: float, exact: bool) -> str:
    """With as many digits as it takes to see that they differ."""
    for digits in range(1, 5):
        words = [chance_in_words(each, exact, digits) for each in (chance, other)]
        if words[0] != words[1]:
            break
    return f"{words[0]} against {words[1].removeprefix('about ')}"


def percent(chance: float) -> str:
    """For a chance from the tables of points, whose rounding can leave a certainty just short."""
    return chance_in_words(chance if chance < 1 - 1e-5 else 1, digits=0)


def _with_preface(situation: Situation, held: Dice, sentence: str) -> str:
    """Answers the beginner's first doubt: why pass up a pattern, or why keep nothing?"""
    rows = [situation.rules.category(key) for key, points in situation.previews.items() if points]
    made = [row for row in rows if isinstance(row.pays, int) and row.name not in sentence]
    made = [row for row in made if not row.needs.fits(held)]  # one that is held is not passed up
    if made:
        name = max(made, key=lambda row: row.points(situation.dice)).name
        return f"{name} can wait: {sentence}."
    return (
        f"{sentence[0].upper()}{sentence[1:]}." if held else f"No die is worth keeping: {sentence}."
    )


def _going_for(outlook: Outlook, held: Dice, upper: int, endings: Array) -> str:
    """A hold's aims are the rows in which its better-than-average endings are scored."""
    layout, worths = outlook.layout, outlook.rolls(0)
    promise = endings * np.maximum(0, worths - endings @ worths - TIE)
    if not promise.any():
        return "however the dice fall, this comes to the same"
    by_row = np.bincount(outlook.choices(), promise)
    rows = [int(row) for row in np.argsort(-by_row, kind="stable")[:2]]
    aims = [
        _aim(layout, row, held, upper, endings)
        for row in rows
        if by_row[row] >= _SECOND_AIM * by_row.max()
    ]
    if aims[0][0] > _SURE:
        name, mean = layout.rules.categories[rows[0]].name, endings @ layout.rules.payouts[rows[0]]
        # The nudge keeps a half from rounding one way on one processor and the other on the next.
        return f"this goes for more points in {name}, about {mean + 1e-9:.0f} on average"
    (chance, goal), *others = sorted((aim for aim in aims if aim[0] <= _SURE), reverse=True)
    second = "".join(
        f", or {goal} ({percent(chance)})" for chance, goal in others if chance >= _WORTH_NAMING
    )
    return f"this goes for {goal}, which you get {percent(chance)} of the time{second}"


def _aim(layout: Layout, row: int, held: Dice, upper: int, endings: Array) -> tuple[float, str]:
    """The chance of ending the turn with what a row is hoped to get, and what that is."""
    category, dice = layout.rules.categories[row], layout.rules.dice
    payouts = np.array(layout.rules.payouts[row])
    if not category.face:
        return float(endings @ (payouts > 0)), category.name
    have, need = held.count(category.face), -((upper - layout.bonus_at) // category.face)
    for_bonus = have < need <= dice
    count = need if for_bonus else max(have + 1, (dice + 1) // 2)
    goal = f"{number(count)}{' or more' if count < dice else ''} {category.face}s"
    goal = f"the bonus with {goal}" if for_bonus else goal
    return float(endings @ (payouts >= count * category.face)), goal


def _scoring(situation: Situation, row: int, rival: int | None) -> str:
    outlook, category = best_outlook(situation), situation.rules.categories[row]
    layout, points = outlook.layout, situation.previews[category.key]
    outcomes = outlook.of_roll(layout.lattice.roll_number(situation.dice))
    if len(outcomes) == 1 < len(situation.open):
        return f"These dice are a joker, which must go in {category.name}."
    if len(situation.open) == 1:
        rolling = ", and rolling again would do no better" if situation.rolls_left else ""
        return f"{category.name} is the only row left{rolling}."
    if category.face and situation.upper < layout.bonus_at <= situation.upper + points:
        return f"This takes your number rows to the bonus, for {layout.bonus} more points."
    before, after = _bonus_chances(situation, outcomes[row]) if category.face else (0, 0)
    change = f"your chance of the bonus from {percent(before)} to {percent(after)}"
    if after - before >= _WORTH_NAMING:
        return f"This lifts {change}."
    though = f", though it lowers {change}" if before - after >= _WORTH_NAMING else ""

    now = {each: layout.row_points[outcome] for each, outcome in outcomes.items()}
    later = {each: (outlook.worths - layout.gains)[outcome] for each, outcome in outcomes.items()}
    if rival is None or rival == row:
        # The row that a player would think of: the one that pays most now.
        rival = max(set(outcomes) - {row}, key=lambda other: (now[other], later[other]))
    name, saved = situation.rules.categories[rival].name, later[row] - later[rival]
    if now[rival] >= points and saved >= 0.05:
        return f"This keeps {name} open, which is worth {saved:.1f} more points later{though}."
    if points and isinstance(category.pays, int):
        return f"{category.name} is made, and {points} is all that it can ever pay, so take it."
    if points > now[rival]:
        more = counted(int(points - now[rival]), "point")
        return f"This pays {more} more than {name}, and that outweighs saving the row{though}."
    return f"Nothing fits well, and using up {category.name} does the least harm{though}."


def _bonus_chances(situation: Situation, outcome: int) -> tuple[float, float]:
    """At the start of this turn, and once it ends in that outcome."""
    tables = tables_of(situation.rules)
    layout, rows = tables.layout, tables.layout.rows(situation.open)
    if situation.upper >= layout.bonus_at:
        return 0, 0
    try:
        chances = tables.bonus_chances
    except TooLargeError:
        return 0, 0
    sheet = rows, situation.upper, situation.extra_bonus
    after = layout.leads_to(*sheet)[outcome]
    return float(chances[layout.cell_of(*sheet)]), float(chances[after])
