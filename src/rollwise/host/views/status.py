"""The table in sentences: for the status line, and for whoever cannot see it."""

from rollwise.host.tables.setup import IMPORTED
from rollwise.host.tables.table import Table
from rollwise.rules.events import Corrected, Final, Joined, Left, Rolled, Scored, Undone
from rollwise.rules.names import FIRST_PLAYER, name_key
from rollwise.rules.position import Position
from rollwise.rules.sheet import Sheet
from rollwise.rules.words import counted, listed, ordinal, printable

_MOST_WINNERS_NAMED = 3
_LONGEST_NAME = 16  # any more would push the rest of the sentence off a phone


def whose_turn(table: Table) -> str:
    turn = table.position.turn
    if turn is None:
        return "The game is over"
    name = shortened(table.setup.seats[turn.seat].name)
    return "Your turn" if is_you(name) else f"{name}’s turn"


def headline(table: Table, new_best: bool, best: int | None, earlier_best: int | None) -> str:
    """How a finished game came out."""
    if not table.setup.counted:
        return "Another copy of this game counts instead"
    if target := table.position.target:
        short = target - table.position.sheets[0].total
        return (
            f"{short} short of your target" if short > 0 else f"You reached your target of {target}"
        )
    if (made := score_to_beat(table)) is not None:
        lead = table.position.sheets[0].total - made
        if lead > 0:
            return f"{lead} more than the {made} made with these dice"
        if lead < 0:
            return f"{-lead} less than the {made} made with these dice"
        return f"Just the same as the {made} made with these dice"
    if table.setup.challenge and len(table.setup.seats) == 1:
        return "Can anyone beat that?"
    if best is not None:
        total = table.position.sheets[0].total
        if not new_best:
            return (
                "You matched your Best" if total == best else f"{best - total} short of your Best"
            )
        if earlier_best is None:
            return "Your first Best: now beat it"
        return f"You beat your old Best of {earlier_best}"
    seats = zip(table.setup.seats, table.position.places, strict=True)
    winners = [seat.name for seat, place in seats if place == 1]
    if len(winners) > _MOST_WINNERS_NAMED:
        return f"{len(winners)} players share the win"
    if len(winners) > 1:
        return f"{listed(winners)} share the win"
    return "You win" if is_you(winners[0]) else f"{winners[0]} wins"


def score_to_beat(table: Table) -> int | None:
    """What was made with these dice before."""
    kind, _, detail = (table.setup.challenge or "").partition(" ")
    return int(detail) if kind == "beat" and detail.isdecimal() else None


def challenge_in_words(table: Table) -> str | None:
    kind, _, detail = (table.setup.challenge or "").partition(" ")
    words = {"today": f"Dice of {detail}", "beat": f"Same dice: beat {detail}"}
    return printable(words.get(kind, "Shared dice")) if kind else None


def marks_of(table: Table, is_retry: bool) -> list[str]:
    setup = table.setup
    marks = [
        None if setup.counted else "not counted",  # these first, as a phone has room for little
        "retry" if is_retry else None,
        challenge_in_words(table),
        "imported" if setup.origin == IMPORTED else None,
        "real dice" if setup.real else None,
        setup.sharing and ("hints on" if setup.hints else "hints off"),
    ]
    return list(filter(None, marks))


def par_in_words(sheet: Sheet) -> str:
    if sheet.bonus:
        return "earned"
    if not sheet.bonus_in_reach:
        return "out of reach"
    gap = sheet.over_par
    return f"{gap} over par" if gap > 0 else f"{-gap} under par" if gap else "on par"


def result_line(table: Table, is_retry: bool) -> str | None:
    """It gives no die away."""
    if not (table.position.finished and table.setup.challenge and table.setup.checkable):
        return None
    points = counted(table.position.sheets[0].total, "point")
    marks = ["retry"] * is_retry + ["with hints"] * bool(table.position.hinted)
    game = f"Rollwise {table.setup.rules.title}"
    return " · ".join([game, str(challenge_in_words(table)), *marks, points])


def rank_in_words(name: str, place: int, played: int) -> str:
    """Where a finished game stands among that player's own."""
    whose = "Your" if is_you(name) else f"{shortened(name)}’s"
    if played == 1:
        return f"{whose} first game"
    if place == 1:
        return f"{whose} highest score in {played} games"
    return f"{whose} {ordinal(place)} highest score in {played} games"


def recap(table: Table, scores: list[Scored]) -> str | None:
    """Where the news alone would tell only the last of several computers' scores."""
    seats, sheets = table.setup.seats, table.position.sheets
    told = [_scored(shortened(seats[one.seat].name), sheets[one.seat]) for one in scores]
    return " ".join(told) if len(told) > 1 else None


def news(table: Table) -> str:
    """What just happened."""
    event, now, before = table.last, table.position, table.before
    if event is None and table.drawn:
        return f"{shortened(table.setup.seats[table.setup.starter].name)} won the draw."
    if event is None or event.seat is None or before is None:
        return ""
    name = shortened(table.setup.seats[event.seat].name)
    match event:
        case Rolled() | Final():
            return f"{name} rolled {_dice(now)}."
        case Corrected():
            return _corrected(name, event.round, now.sheets[event.seat])
        case Scored():
            return _scored(name, now.sheets[event.seat])
        case Undone():
            category, _ = before.sheets[event.seat].filled[-1]
            if not now.dice:
                return f"{name} took back {category.name}."
            return f"{name} took back {category.name}. The dice are {_dice(now)}."
        case Joined():
            return f"{name} joined, and plays any missed turns first."
        case Left():
            return f"{name} left the game."
    return ""


def shortened(name: str, longest: int = _LONGEST_NAME) -> str:
    return name if len(name) <= longest else f"{name[: longest - 2].rstrip()}…"


def told_apart(names: list[str], longest: int) -> list[str]:
    """Shortened, with the seat's number where two would be the same."""
    short = [shortened(name, longest) for name in names]
    return [
        f"{text}{seat}" if short.count(text) > 1 else text for seat, text in enumerate(short, 1)
    ]


def is_you(name: str) -> bool:
    return name_key(name) == name_key(FIRST_PLAYER)


def _corrected(name: str, round: int, sheet: Sheet) -> str:
    whose = "Your" if is_you(name) else f"{name}’s"
    if round > len(sheet.filled):
        return f"{whose} round {round} is corrected."
    category, points = sheet.filled[round - 1]
    if extra := sheet.extras[round - 1]:
        return (
            f"{whose} round {round} is corrected: {points} in {category.name}, with an extra "
            f"bonus of {extra}."
        )
    return f"{whose} round {round} is corrected: {points} in {category.name}."


def _scored(name: str, sheet: Sheet) -> str:
    row, points = sheet.filled[-1][0].name, sheet.filled[-1][1]
    bonus, extra = sheet.bonus - sheet.without_last().bonus, sheet.extras[-1]
    if bonus and extra:
        return (
            f"{name} scored {points} in {row} and earned the bonus of {bonus}, with an extra "
            f"bonus of {extra}."
        )
    if bonus:
        return f"{name} scored {points} in {row} and earned the bonus of {bonus}."
    if extra:
        return f"{name} scored {points} in {row}, with an extra bonus of {extra}."
    return f"{name} scored {points} in {row}."


def _dice(position: Position) -> str:
    rolls = counted(position.rolls_left, "roll") if position.rolls_left else "no rolls"
    return f"{', '.join(map(str, position.dice))} ({rolls} left)"
