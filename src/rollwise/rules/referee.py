"""Turns a player's move into the event that it causes, throwing dice where it calls for them."""

from collections import Counter
from collections.abc import Callable, Sequence

from rollwise.language.messages import say
from rollwise.rules.dice import Dice, contains, write_dice
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Event, Final, Left, Rolled, Scored, Undone, Written
from rollwise.rules.moves import Hold, Leave, Move, Roll, Score, Thrown, Undo
from rollwise.rules.play import current_turn, undoable_turn
from rollwise.rules.position import Position, Turn
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import throw
from rollwise.rules.words import write_points

Thrower = Callable[[bytes, int, int, int, int], Dice]  # like `seed.throw`


def mover(position: Position, move: Move) -> int:
    """The seat whose move this would be."""
    return (undoable_turn(position) if isinstance(move, Undo) else current_turn(position)).seat


def event_for(
    position: Position,
    move: Move,
    seat: int,
    source: bytes | Dice,
    positions: Sequence[int] | None = None,
    thrower: Thrower = throw,
) -> Event:
    """`source` is a seed to throw from, or all the dice on the table after a hand threw them.

    `positions` says which of equal dice a hold keeps.
    """
    match move:
        case Score():
            if move.points is not None and not current_turn(position).dice:
                return Written(
                    seat,
                    move.category,
                    *apart(position.rules, move.category, move.points, move.extra),
                )
            if move.points is not None:
                _check_points(position, move.category, move.points, move.extra)
            return Scored(seat, move.category)
        case Undo():
            return Undone(seat)
        case Leave():
            return Left(seat)
        case Thrown():
            if move.after is None:
                return Final(seat, move.dice)
            return event_for(position, move.after, seat, move.dice, positions)
    turn = current_turn(position)
    if not turn.rolls_left:
        raise IllegalMoveError(say("No rolls are left. Choose a category to score."))
    held = _held(turn, move, positions)
    rules = position.rules
    if isinstance(source, bytes):
        roll = rules.rolls - turn.rolls_left + 1
        thrown = iter(thrower(source, seat, position.round, roll, rules.dice - len(held)))
    else:
        thrown = iter(_without(source, tuple(turn.dice[place] for place in held)))
    dice = tuple(turn.dice[place] if place in held else next(thrown) for place in range(rules.dice))
    return Rolled(seat, dice, held)


def places_of(faces: Dice, turn: Turn) -> tuple[int, ...]:
    """Where these faces lie. Of equal dice, those already held stay held."""
    wanted = Counter(faces)
    places = []
    for place in sorted(range(len(turn.dice)), key=lambda place: place not in turn.held):
        if wanted[turn.dice[place]]:
            wanted[turn.dice[place]] -= 1
            places.append(place)
    return tuple(sorted(places))


def apart(rules: Ruleset, category: str, points: int, extra: int) -> tuple[int, int]:
    """The row's points and the extra bonus, as people write 120 as well as 20+100."""
    highest = rules.row_highs[rules.keys.index(category)]
    has_extra = not extra and points > highest and 0 < rules.extra <= points
    return (points - rules.extra, rules.extra) if has_extra else (points, extra)


def _check_points(position: Position, category: str, points: int, more: int) -> None:
    turn, rules = current_turn(position), position.rules
    if (due := position.previews.get(category)) is None:
        return  # the row is not on offer, which play explains
    extra = rules.extra_for(turn.dice, position.sheets[turn.seat].extra_due)
    if (points, more) not in ((due, 0), (due, extra), (due + extra, 0)):
        row, claimed = rules.category(category).title, write_points(points, more)
        raise IllegalMoveError(
            # Translators: {dice} is a roll, such as 255. {points} and {claimed} are points.
            say(
                "{dice} pays {points} in {row}, not {claimed}.",
                dice=write_dice(turn.dice),
                points=due,
                row=row,
                claimed=claimed,
            )
        )


def _held(turn: Turn, move: Roll | Hold, positions: Sequence[int] | None) -> tuple[int, ...]:
    if isinstance(move, Roll):
        if turn.dice:
            raise IllegalMoveError(
                # Translators: leave "hold none" as it is typed.
                say('The dice are already rolled. To roll them all: "hold none".')
            )
        return ()
    if not turn.dice:
        raise IllegalMoveError(say("Nothing can be held before the first roll of a turn."))
    if not contains(turn.dice, move.faces):
        raise IllegalMoveError(
            say(
                "You cannot hold {held} when the dice are {dice}.",
                held=write_dice(move.faces),
                dice=write_dice(turn.dice),
            )
        )
    if positions is None:
        return places_of(move.faces, turn)
    places = [place for place in range(len(turn.dice)) if place in positions]
    faces = tuple(sorted(turn.dice[place] for place in places))
    if len(places) != len(positions) or faces != move.faces:
        raise IllegalMoveError(f"Those positions, counted from 0, do not {move}.")
    return tuple(places)


def _without(dice: Dice, held: Dice) -> list[int]:
    if not contains(dice, held):
        raise IllegalMoveError(
            say("{dice} lacks the held dice, {held}.", dice=write_dice(dice), held=write_dice(held))
        )
    thrown = list(dice)
    for face in held:
        thrown.remove(face)
    return thrown
