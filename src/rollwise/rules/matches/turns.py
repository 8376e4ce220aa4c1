"""A solo game's finished turns, at two bytes each. The seed gives the dice back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from rollwise.language.messages import say
from rollwise.rules.dice import Dice
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Event, Rolled, Scored, Undone
from rollwise.rules.moves import Decision, Hold, Roll, Score
from rollwise.rules.play import after
from rollwise.rules.position import Position, Turn
from rollwise.rules.referee import event_for, places_of
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.sheet import Sheet

TURN_BYTES = 2

_HOLD_BITS, _MOST_HOLDS = 5, 2  # which is room for every built-in game


@dataclass(frozen=True)
class Replay:
    events: tuple[Event, ...]
    decisions: tuple[tuple[Position, Decision], ...]  # each with the position that it was made in
    sheets: tuple[Sheet, ...]  # after no rounds, after one, and so on


def write_turns(rules: Ruleset, events: Iterable[Event]) -> bytes:
    turns: list[int] = []
    holds: list[int] = []
    dice: Dice = ()
    is_scored = True
    for event in events:
        match event:
            case Rolled():
                holds = [] if is_scored else [*holds, _hold_number(dice, event.held)]
                dice, is_scored = event.dice, False
            case Scored():
                number = rules.keys.index(event.category)
                for hold in (*holds, 0, 0)[:_MOST_HOLDS]:
                    number = number << _HOLD_BITS | hold
                turns.append(number)
                is_scored = True
            case Undone():
                turns.pop()
                is_scored = False
    return b"".join(turn.to_bytes(TURN_BYTES) for turn in turns)


@lru_cache(maxsize=256)
def replay(rules: Ruleset, seed: bytes, turns: bytes) -> Replay:
    """It raises `IllegalMoveError` for turns that could not have been played."""
    position = Position.opening(rules, 1)
    events, decisions, sheets = [], [], [position.sheets[0]]

    def play(move: Roll | Decision) -> Position:
        if not isinstance(move, Roll):
            decisions.append((position, move))
        events.append(event := event_for(position, move, 0, seed))
        return after(position, event)

    for row, holds in _turns_in(turns):
        position = play(Roll())
        for hold in holds:
            kept = ((hold - 1) >> place & 1 for place in range(rules.dice))
            if not 1 <= hold < 2**rules.dice:
                raise IllegalMoveError(say("Those dice cannot be held."))
            position = play(Hold(tuple(compress(sorted(position.dice), kept))))
        if row >= len(rules.keys):
            raise IllegalMoveError(say("The score sheet has no such row."))
        position = play(Score(rules.keys[row]))
        sheets.append(position.sheets[0])
    return Replay(tuple(events), tuple(decisions), tuple(sheets))


def _hold_number(dice: Dice, held: tuple[int, ...]) -> int:
    """By the faces in rising order, so that it does not matter where the dice lay."""
    faces = tuple(dice[place] for place in held)
    return 1 + sum(1 << place for place in places_of(faces, Turn(0, 0, tuple(sorted(dice)))))


def _turns_in(turns: bytes) -> Iterator[tuple[int, list[int]]]:
    for start in range(0, len(turns), TURN_BYTES):
        rest, second = divmod(int.from_bytes(turns[start : start + TURN_BYTES]), 2**_HOLD_BITS)
        row, first = divmod(rest, 2**_HOLD_BITS)
        yield row, [first, second] if second else [first] if first else []
