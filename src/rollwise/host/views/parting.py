"""The decision at which two games on the same dice went their own ways."""

from dataclasses import dataclass, replace

from rollwise.language.messages import say
from rollwise.rules.matches.match import Match
from rollwise.rules.moves import Decision, Hold
from rollwise.rules.play import current_turn
from rollwise.rules.position import Position, Turn
from rollwise.rules.referee import places_of
from rollwise.rules.situation import situation_in


@dataclass(frozen=True)
class PartedMove:
    name: str
    label: str
    held: list[int] | None  # places among the dice, or None for a score


@dataclass(frozen=True)
class Parting:
    column: int  # the friend's place among the sheet's
    name: str
    title: str
    dice: list[int]
    moves: list[PartedMove]  # the player's and the friend's, or none if they never differed


def first_difference(match: Match, column: int) -> tuple[Position, Decision, Decision] | None:
    """Between the first column and that one. Until then, the two had the very same dice."""
    own, theirs = (match.replay(match.columns[at]).decisions for at in (0, column))
    pairs = zip(own, theirs, strict=False)
    return next(((at, one, other) for (at, one), (_, other) in pairs if one != other), None)


def parting(match: Match, column: int, names: list[str]) -> Parting:
    if not (found := first_difference(match, column)):
        return Parting(column, names[column], say("You made the very same moves."), [], [])
    position, *moves = found
    turn = replace(current_turn(position), dice=tuple(sorted(position.dice)), held=())
    drawn = [
        PartedMove(name, situation_in(position).label(move), _held(move, turn))
        for name, move in zip((names[0], names[column]), moves, strict=True)
    ]
    title = say("Your games parted in round {round}.", round=position.round)
    return Parting(column, names[column], title, list(turn.dice), drawn)


def _held(move: Decision, turn: Turn) -> list[int] | None:
    return list(places_of(move.faces, turn)) if isinstance(move, Hold) else None
