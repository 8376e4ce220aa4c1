"""Play as a pure function: a position and an event give the next position."""

from dataclasses import replace

from rollwise.language.figures import either
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import (
    Aimed,
    Corrected,
    Event,
    Final,
    Hinted,
    Joined,
    Left,
    Reseated,
    Rolled,
    Scored,
    Sealed,
    Undone,
    Written,
)
from rollwise.rules.position import Position, Turn
from rollwise.rules.sheet import Sheet
from rollwise.rules.words import write_points

MOST_CHASED = 8  # targets that a game remembers


def after(position: Position, event: Event) -> Position:
    """The position after `event`, or an `IllegalMoveError` that says why it cannot happen."""
    match event:
        case Rolled():
            return _roll(position, event)
        case Final():
            _check_seat(current_turn(position), event.seat)
            turn = Turn(event.seat, 0, position.rules.checked_roll(event.dice))
            return replace(position, turn=turn, undoable=None)
        case Reseated():
            return position
        case Corrected():
            raise IllegalMoveError(say("A correction needs the whole game to be played again."))
        case Scored():
            return _score(position, event)
        case Joined():
            return _join(position, event.seat)
        case Undone():
            return _undo(position, event)
        case Left():
            return _leave(position, event.seat)
        case Hinted():
            _check_seat(current_turn(position), event.seat)
            return replace(position, hinted=position.hinted | {event.seat})
        case Aimed():
            return _aim(position, event)
        case Sealed():
            if not position.finished:
                raise IllegalMoveError(say("The game is not finished yet."))
            return replace(position, undoable=None, sealed=True)


def current_turn(position: Position) -> Turn:
    if position.turn is None:
        raise IllegalMoveError(say("The game is over."))
    return position.turn


def undoable_turn(position: Position) -> Turn:
    if position.sealed:
        raise IllegalMoveError(
            # Translators: a sealed game is final, and cannot be changed.
            say("The game is sealed, so its last score stands.")
        )
    if position.undoable is None:
        raise IllegalMoveError(say("A score can be taken back only until the next dice are seen."))
    return position.undoable


def _check_seat(turn: Turn, seat: int) -> Turn:
    if turn.seat != seat:
        raise IllegalMoveError(say("That move is another player's to make."))
    return turn


def _roll(position: Position, roll: Rolled) -> Position:
    turn = _check_seat(current_turn(position), roll.seat)
    if not turn.rolls_left:
        raise IllegalMoveError(say("No rolls are left. Choose a category to score."))
    if roll.held and not turn.dice:
        raise IllegalMoveError(say("Nothing can be held before the first roll of a turn."))
    if len(roll.held) >= position.rules.dice:
        raise IllegalMoveError(say("All the dice are held. Release one to roll, or score them."))
    dice = position.rules.checked_roll(roll.dice)
    if any(dice[place] != turn.dice[place] for place in roll.held):
        raise IllegalMoveError(say("A held die cannot change its face."))
    rolled = Turn(turn.seat, turn.rolls_left - 1, dice, roll.held, is_first_roll=not turn.dice)
    return replace(position, turn=rolled, undoable=None)


def _score(position: Position, score: Scored) -> Position:
    turn = _check_seat(current_turn(position), score.seat)
    category = position.rules.category(score.category)
    sheet = position.sheets[turn.seat]
    if not (turn.dice or isinstance(score, Written)):
        raise IllegalMoveError(say("Nothing can be scored before the first roll of a turn."))
    if category.key in sheet.scores:
        raise IllegalMoveError(say("{row} is already filled.", row=category.title))
    if position.rules.in_order and category != sheet.open[0]:
        raise IllegalMoveError(
            say("The rows are filled in order, so {row} is next.", row=sheet.open[0].title)
        )
    if isinstance(score, Written):
        _check_written(turn, sheet, score)
        sheet = sheet.write(category, score.points, score.extra)
    elif position.rules.repeat and category.key not in (options := sheet.options(turn.dice)):
        rows = either([position.rules.category(key).title for key in options])
        raise IllegalMoveError(
            # Translators: a joker is dice that are all alike, which may stand for a pattern.
            say("These dice are a joker, which must go in {rows}.", rows=rows)
        )
    else:
        sheet = sheet.fill(category, turn.dice, turn.is_first_roll)
    return _pass_dice(
        replace(position, sheets=_with_sheet(position, turn.seat, sheet), undoable=turn)
    )


def _check_written(turn: Turn, sheet: Sheet, score: Written) -> None:
    if turn.dice:
        raise IllegalMoveError(say("This turn has its dice, so they give its points."))
    possible = sheet.pad[score.category]
    if (score.points, score.extra) not in possible:
        row = sheet.rules.category(score.category).title
        claimed = write_points(score.points, score.extra)
        choices = either([write_points(*entry) for entry in possible])
        raise IllegalMoveError(
            # Translators: {claimed} is points, and {choices} a list of points.
            say(
                "{row} cannot pay {claimed}. It can pay {choices}.",
                row=row,
                claimed=claimed,
                choices=choices,
            )
        )


def _join(position: Position, seat: int) -> Position:
    turn, rules = current_turn(position), position.rules
    if seat != len(position.sheets):
        raise IllegalMoveError(
            say("Latecomers come last among the players, in the order of joining.")
        )
    if seat >= rules.max_players:
        raise IllegalMoveError(
            say("{game} has no seat for another player.", game=rules.short_title)
        )
    position = replace(position, sheets=(*position.sheets, Sheet(rules)), target=None, chased=())
    if position.undoable and not position.undoable.dice:
        # With no dice to hold the turn open, taking it back would put it after the latecomer's.
        position = replace(position, undoable=None)
    return position if turn.dice else _pass_dice(position)


def _undo(position: Position, undo: Undone) -> Position:
    turn = _check_seat(undoable_turn(position), undo.seat)
    turn = replace(turn, rolls_left=0) if undo.ends_rolls else turn
    sheets = _with_sheet(position, undo.seat, position.sheets[undo.seat].without_last())
    return replace(position, sheets=sheets, turn=turn, undoable=None)


def _leave(position: Position, seat: int) -> Position:
    turn = current_turn(position)
    if not position.has_turns_left(seat):
        raise IllegalMoveError(say("That player has no turns left to give up."))
    if not position.may_leave(seat):
        raise IllegalMoveError(say("The only player cannot leave. Discard the game instead."))
    position = replace(position, left=position.left | {seat})
    if position.undoable and position.undoable.seat == seat:
        position = replace(position, undoable=None)
    return _pass_dice(position) if seat == turn.seat else position


def _aim(position: Position, aim: Aimed) -> Position:
    _check_seat(current_turn(position), aim.seat)
    if len(position.sheets) > 1:
        raise IllegalMoveError(say("A target is for a solo game. In company, the aim is to win."))
    if aim.own and not (position.dice or position.sheets[0].filled):
        position = replace(position, chased=())  # nothing was played for it
    if aim.target is None:
        return replace(position, target=None)
    if not 1 <= aim.target <= position.rules.highest_score:
        raise IllegalMoveError(
            say("A target is a score from 1 to {highest}.", highest=position.rules.highest_score)
        )
    chased = *(old for old in position.chased if old != aim.target), aim.target
    target = aim.target if aim.own else None
    return replace(position, target=target, chased=chased[-MOST_CHASED:])


def _with_sheet(position: Position, seat: int, sheet: Sheet) -> tuple[Sheet, ...]:
    return (*position.sheets[:seat], sheet, *position.sheets[seat + 1 :])


def _pass_dice(position: Position) -> Position:
    """To whoever has had the fewest turns, in order from the starter. A latecomer catches up."""
    seats = len(position.sheets)
    clockwise = ((position.starter + step) % seats for step in range(seats))
    playing = filter(position.has_turns_left, clockwise)
    following = min(playing, key=lambda seat: len(position.sheets[seat].filled), default=None)
    turn = None if following is None else Turn(following, position.rules.rolls)
    return replace(position, turn=turn)
