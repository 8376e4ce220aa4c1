"""The status line: whose turn it is, or how the game came out, and what sets it apart."""

from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.setup import Seat, Setup
from rollwise.host.tables.table import Table
from rollwise.language.figures import listed, ordinal
from rollwise.language.messages import plural, say
from rollwise.rules.challenges import Challenge, SameDice, TodaysDice
from rollwise.rules.sheet import Sheet

_MOST_WINNERS_NAMED = 3
_LONGEST_NAME = 16  # any more would push the rest of the sentence off a phone


def whose_turn(seat: Seat) -> str:
    return say("Your turn") if seat.is_you else say("{name}’s turn", name=short_name(seat))


def headline(table: Table, new_best: bool, best: int | None, earlier_best: int | None) -> str:
    """How a finished game came out."""
    setup, total = table.setup, table.position.sheets[0].total
    if not setup.counted:
        return say("Another copy of this game counts instead")
    if target := table.position.target:
        if total < target:
            # Translators: {count} is a number of points.
            return plural(
                "{count} short of your target", "{count} short of your target", target - total
            )
        return say("You reached your target of {target}", target=target)
    if isinstance(setup.challenge, SameDice):
        return _against(total, setup.challenge.total)
    if setup.challenge and len(setup.seats) == 1:
        return say("Can anyone beat that?")
    if best is None:
        seats = zip(setup.seats, table.position.places, strict=True)
        return _winners([seat for seat, place in seats if place == 1])
    if new_best and earlier_best is None:
        # Translators: a player's Best is their highest score in a solo game.
        return say("Your first Best: now beat it")
    if new_best:
        return say("You beat your old Best of {best}", best=earlier_best)
    if total == best:
        return say("You matched your Best")
    # Translators: {count} is a number of points.
    return plural("{count} short of your Best", "{count} short of your Best", best - total)


def _against(total: int, made: int) -> str:
    if total > made:
        # Translators: {made} is the score that someone made before, and {count} is in points.
        return plural(
            "{count} more than the {made} made with these dice",
            "{count} more than the {made} made with these dice",
            total - made,
            made=made,
        )
    if total < made:
        return plural(
            "{count} less than the {made} made with these dice",
            "{count} less than the {made} made with these dice",
            made - total,
            made=made,
        )
    return say("Just the same as the {made} made with these dice", made=made)


def _winners(seats: list[Seat]) -> str:
    names = [seat.shown_name for seat in seats if not seat.is_you]
    if len(seats) > _MOST_WINNERS_NAMED:
        return plural("{count} player has the win", "{count} players share the win", len(seats))
    if len(seats) == 1:
        return say("{name} wins", name=names[0]) if names else say("You win")
    if len(names) < len(seats):
        return say("You share the win with {names}", names=listed(names))
    return say("{names} share the win", names=listed(names))


def challenge_in_words(challenge: Challenge) -> str:
    match challenge:
        case TodaysDice(day):
            # Translators: the dice that everyone got on that day. {day} is as in 2026-12-25.
            return say("Dice of {day}", day=day)
        case SameDice(total):
            # Translators: a game on the dice of an earlier one, in which that score was made.
            return say("Same dice: beat {score}", score=total)
    return say("Shared dice")


def marks_of(setup: Setup, is_retry: bool) -> list[str]:
    marks = [
        # These two come first, as a phone has room for little.
        # Translators: a label on a game, as are "retry", "imported", "real dice" and "hints on".
        not setup.counted and say("not counted"),
        # Translators: a label on a second try at the day's dice.
        is_retry and say("retry"),
        setup.challenge and challenge_in_words(setup.challenge),
        setup.origin is Origin.IMPORTED and say("imported"),
        setup.real and say("real dice"),
        setup.sharing and (say("hints on") if setup.hints else say("hints off")),
    ]
    return [mark for mark in marks if isinstance(mark, str)]


def par_in_words(sheet: Sheet) -> str:
    if sheet.bonus:
        # Translators: said of the bonus, in very little room. So are "out of reach" and "on par".
        return say("earned")
    if not sheet.bonus_in_reach:
        return say("out of reach")
    if (gap := sheet.over_par) > 0:
        # Translators: par is the pace that just earns the bonus. {count} is in points.
        return plural("{count} over par", "{count} over par", gap)
    return plural("{count} under par", "{count} under par", -gap) if gap else say("on par")


def result_line(table: Table, is_retry: bool) -> str | None:
    """It gives no die away."""
    setup, position = table.setup, table.position
    if not (position.finished and setup.challenge and setup.checkable):
        return None
    labels = [
        say("Rollwise {game}", game=setup.rules.title),
        challenge_in_words(setup.challenge),
        is_retry and say("retry"),
        # Translators: a label on a result that is shared.
        bool(position.hinted) and say("with hints"),
        plural("{count} point", "{count} points", position.sheets[0].total),
    ]
    return " · ".join(label for label in labels if isinstance(label, str))


def rank_in_words(seat: Seat, place: int, played: int) -> str:
    """Where a finished game stands among that player's own."""
    name, nth = short_name(seat), ordinal(place)
    if played == 1:
        return say("Your first game") if seat.is_you else say("{name}’s first game", name=name)
    if place == 1 and seat.is_you:
        return plural(
            "Your highest score in {count} game", "Your highest score in {count} games", played
        )
    if place == 1:
        return plural(
            "{name}’s highest score in {count} game",
            "{name}’s highest score in {count} games",
            played,
            name=name,
        )
    if seat.is_you:
        # Translators: {place} is an ordinal, such as 3rd.
        return plural(
            "Your {place} highest score in {count} game",
            "Your {place} highest score in {count} games",
            played,
            place=nth,
        )
    return plural(
        "{name}’s {place} highest score in {count} game",
        "{name}’s {place} highest score in {count} games",
        played,
        name=name,
        place=nth,
    )


def short_name(seat: Seat) -> str:
    return seat.stock.shown if seat.stock else shortened(seat.name)


def shortened(name: str, longest: int = _LONGEST_NAME) -> str:
    return name if len(name) <= longest else f"{name[: longest - 2].rstrip()}…"


def told_apart(names: list[str], longest: int) -> list[str]:
    """Shortened, with the seat's number where two would be the same."""
    short = [shortened(name, longest) for name in names]
    return [
        f"{text}{seat}" if short.count(text) > 1 else text for seat, text in enumerate(short, 1)
    ]
