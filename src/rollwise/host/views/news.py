"""What has just happened at a table, for the line of news and for whoever cannot see it."""

from rollwise.host.tables.setup import Seat
from rollwise.host.tables.table import Table
from rollwise.host.views.status import short_name
from rollwise.language.figures import in_a_row, sentences
from rollwise.language.messages import plural, say
from rollwise.rules.events import Corrected, Final, Joined, Left, Rolled, Scored, Undone
from rollwise.rules.position import Position
from rollwise.rules.sheet import Sheet


def recap(table: Table, scores: list[Scored]) -> str | None:
    """Where the news alone would tell only the last of several computers' scores."""
    seats, sheets = table.setup.seats, table.position.sheets
    if len(scores) < 2:
        return None
    return sentences(*(_scored(seats[one.seat], sheets[one.seat]) for one in scores))


def news(table: Table) -> str:
    event, now, before = table.last, table.position, table.before
    if event is None and table.drawn:
        seat = table.setup.seats[table.setup.starter]
        if seat.is_you:
            # Translators: the draw decides who starts.
            return say("You won the draw.")
        return say("{name} won the draw.", name=short_name(seat))
    if event is None or event.seat is None or before is None:
        return ""
    seat = table.setup.seats[event.seat]
    match event:
        case Rolled() | Final():
            return _rolled(seat, now)
        case Corrected():
            return _corrected(seat, event.round, now.sheets[event.seat])
        case Scored():
            return _scored(seat, now.sheets[event.seat])
        case Undone():
            row = before.sheets[event.seat].filled[-1][0].title
            return sentences(_took_back(seat, row), now.dice and _dice(now))
        case Joined() if seat.is_you:
            return say("You joined, and play any missed turns first.")
        case Joined():
            return say("{name} joined, and plays any missed turns first.", name=short_name(seat))
        case Left() if seat.is_you:
            return say("You left the game.")
        case Left():
            return say("{name} left the game.", name=short_name(seat))
    return ""


def _rolled(seat: Seat, position: Position) -> str:
    name, dice, left = short_name(seat), in_a_row(position.dice), position.rolls_left
    if seat.is_you and left:
        # Translators: {dice} is a list of faces, such as 3, 3, 6.
        return plural(
            "You rolled {dice} ({count} roll left).",
            "You rolled {dice} ({count} rolls left).",
            left,
            dice=dice,
        )
    if seat.is_you:
        return say("You rolled {dice} (no rolls left).", dice=dice)
    if left:
        return plural(
            "{name} rolled {dice} ({count} roll left).",
            "{name} rolled {dice} ({count} rolls left).",
            left,
            name=name,
            dice=dice,
        )
    return say("{name} rolled {dice} (no rolls left).", name=name, dice=dice)


def _dice(position: Position) -> str:
    if not position.rolls_left:
        return say("The dice are {dice} (no rolls left).", dice=in_a_row(position.dice))
    return plural(
        "The dice are {dice} ({count} roll left).",
        "The dice are {dice} ({count} rolls left).",
        position.rolls_left,
        dice=in_a_row(position.dice),
    )


def _took_back(seat: Seat, row: str) -> str:
    if seat.is_you:
        # Translators: the score in that row of the sheet was undone.
        return say("You took back {row}.", row=row)
    return say("{name} took back {row}.", name=short_name(seat), row=row)


def _corrected(seat: Seat, round: int, sheet: Sheet) -> str:
    slots: dict[str, object] = {"name": short_name(seat), "round": round}
    if round > len(sheet.filled):
        if seat.is_you:
            return say("Your round {round} is corrected.", **slots)
        return say("{name}’s round {round} is corrected.", **slots)
    (row, points), extra = sheet.filled[round - 1], sheet.extras[round - 1]
    slots |= {"row": row.title, "points": points, "extra": extra}
    if seat.is_you and extra:
        return say(
            "Your round {round} is corrected: {points} in {row}, with an extra bonus of {extra}.",
            **slots,
        )
    if seat.is_you:
        return say("Your round {round} is corrected: {points} in {row}.", **slots)
    if extra:
        return say(
            "{name}’s round {round} is corrected: {points} in {row}, with an extra bonus of "
            "{extra}.",
            **slots,
        )
    return say("{name}’s round {round} is corrected: {points} in {row}.", **slots)


def _scored(seat: Seat, sheet: Sheet) -> str:
    (row, points), extra = sheet.filled[-1], sheet.extras[-1]
    bonus = sheet.bonus - sheet.without_last().bonus
    slots = {"name": short_name(seat), "points": points, "row": row.title}
    slots |= {"bonus": bonus, "extra": extra}
    match seat.is_you, bool(bonus), bool(extra):
        case True, False, False:
            # Translators: {row} is the name of a row of the score sheet.
            return say("You scored {points} in {row}.", **slots)
        case True, True, False:
            return say("You scored {points} in {row} and earned the bonus of {bonus}.", **slots)
        case True, False, True:
            return say("You scored {points} in {row}, with an extra bonus of {extra}.", **slots)
        case True, True, True:
            return say(
                "You scored {points} in {row} and earned the bonus of {bonus}, with an extra bonus "
                "of {extra}.",
                **slots,
            )
        case False, True, False:
            return say("{name} scored {points} in {row} and earned the bonus of {bonus}.", **slots)
        case False, False, True:
            return say("{name} scored {points} in {row}, with an extra bonus of {extra}.", **slots)
        case False, True, True:
            return say(
                "{name} scored {points} in {row} and earned the bonus of {bonus}, with an extra "
                "bonus of {extra}.",
                **slots,
            )
    return say("{name} scored {points} in {row}.", **slots)
