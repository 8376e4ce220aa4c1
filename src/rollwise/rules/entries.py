"""The turns of a game as they were entered, and corrections to them. It is for real dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rollwise.rules.dice import Dice
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Corrected, Event, Final, Rolled, Scored, Undone
from rollwise.rules.words import counted


@dataclass(frozen=True)
class Entry:
    rolls: tuple[Dice, ...]
    category: str | None  # None in a turn that is not scored yet


def standing(events: Iterable[Event]) -> list[Event]:
    """The game as it would have gone, had every correction been entered in the first place."""
    game: list[Event] = []
    for event in events:
        if isinstance(event, Corrected):
            game = _corrected(game, event)
        else:
            game.append(event)
    return game


def entries_of(events: Sequence[Event], seat: int) -> list[Entry]:
    """By round, from events that hold no correction."""
    entries = []
    for turn in _turns(events, seat):
        played = [events[place] for place in turn]
        rolls = tuple(event.dice for event in played if isinstance(event, Rolled | Final))
        entries.append(
            Entry(rolls, played[-1].category if isinstance(played[-1], Scored) else None)
        )
    return entries


def _turns(events: Sequence[Event], seat: int) -> list[list[int]]:
    """The places of each turn's rolls and score, less what was taken back or entered anew."""
    turns: list[list[int]] = [[]]
    for place, event in enumerate(events):
        if event.seat != seat:
            continue
        if isinstance(event, Undone):
            turns.pop()
            turns[-1].pop()
        elif isinstance(event, Rolled | Final | Scored):
            if isinstance(event, Final) and turns[-1] and isinstance(events[turns[-1][-1]], Final):
                turns[-1].pop()
            turns[-1].append(place)
            turns += [[]] * isinstance(event, Scored)
    return list(filter(None, turns))


def _corrected(events: list[Event], fix: Corrected) -> list[Event]:
    turns, entries = _turns(events, fix.seat), entries_of(events, fix.seat)
    if not 1 <= fix.round <= len(turns):
        raise IllegalMoveError(f"Nothing has been entered for that player in round {fix.round}.")
    turn, entry = turns[fix.round - 1], entries[fix.round - 1]
    if len(fix.rolls) != len(entry.rolls) or (fix.category is None) != (entry.category is None):
        scored = " and a category" * bool(entry.category)
        raise IllegalMoveError(f"Give the dice of {counted(len(entry.rolls), 'roll')}{scored}.")
    mended = list(events)
    for number, (place, dice) in enumerate(zip(turn, fix.rolls, strict=False)):
        old = events[place]
        if isinstance(old, Rolled):  # a die whose face now differs cannot have been held
            held = tuple(at for at in old.held if dice[at] == fix.rolls[number - 1][at])
            mended[place] = replace(old, dice=dice, held=held)
        else:
            mended[place] = Final(fix.seat, dice)
    if fix.category and entry.category:
        for other, theirs in zip(turns, entries, strict=True):
            if theirs.category == fix.category:  # the two turns trade rows
                mended[other[-1]] = Scored(fix.seat, entry.category)
        mended[turn[-1]] = Scored(fix.seat, fix.category)
    # A score that was taken back might be in a row that is now filled, so it goes.
    stands = {place for each in turns for place in each}
    return [
        event
        for place, event in enumerate(mended)
        if place in stands or event.seat != fix.seat or not isinstance(event, Scored | Undone)
    ]
