"""Two copies of one game: whether one carries the other further, and what it must keep of it."""

from collections.abc import Sequence

from rollwise.rules.corrections import standing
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
)

Log = Sequence[Event]


def lead_of(theirs: Log, ours: Log) -> int | None:
    """Above 0 if theirs has all our play and more, below 0 the other way round, and 0 for the same
    play. None if each has a move or a correction that the other lacks."""
    # A record holds a game as corrected, so an imported copy matches only in that form.
    for form in (list, standing):
        there, here = _play(form(theirs)), _play(form(ours))
        if all(one == other for one, other in zip(there, here, strict=False)):
            lead = len(there) - len(here)
            takes_back = any(isinstance(event, Undone) for event in there[len(here) :])
            return None if takes_back and Sealed() in ours else lead
    return None


def carried_over(theirs: Log, ours: Log, seats: int) -> list[Event]:
    """Their log, with our hints, targets and seal, which must not be shed by a restore."""
    events = list(theirs)
    aims = [event for event in ours if isinstance(event, Aimed) and event not in theirs]
    if aims and seats == 1:  # it may have gained seats since
        shared = [at for at, e in enumerate(events, 1) if isinstance(e, Aimed) and e in ours]
        place = shared[-1] if shared else _after_the_same_roll(events, [], 0)
        events[place:place] = aims
    unhinted = _hinted(ours) - _hinted(theirs)
    for at, event in enumerate(ours):
        if isinstance(event, Hinted) and event.seat in unhinted:
            events.insert(_after_the_same_roll(events, ours[:at], event.seat), event)
    if Sealed() in ours and Sealed() not in theirs:
        events.append(Sealed())
    return events


def padding(step: int, old_version: int) -> list[Event]:
    """What goes before a log that replaces another, so that the version still only rises and a
    move that was aimed at the old game is refused."""
    return [Reseated()] * (old_version + 1 - step)


def _hinted(events: Log) -> set[int]:
    return {event.seat for event in events if isinstance(event, Hinted)}


def _after_the_same_roll(events: Log, before: Log, seat: int) -> int:
    """As the seat's last one `before`, or else its first. A rating needs to know which that was."""
    places = _after_rolls(events, seat) or [len(events)]
    return places[: max(1, len(_after_rolls(before, seat)))][-1]


def _after_rolls(events: Log, seat: int) -> list[int]:
    return [
        place
        for place, event in enumerate(events, 1)
        if isinstance(event, Rolled | Final) and event.seat == seat
    ]


def _play(events: Log) -> list[object]:
    """Without the order of the dice, which a record does not keep."""
    play: list[object] = []
    for event in events:
        match event:
            case Rolled(seat, dice, held):
                play.append((seat, sorted(dice), sorted(dice[place] for place in held)))
            case Final(seat, dice):
                play.append((seat, sorted(dice)))
            case Scored() | Undone() | Left() | Joined() | Corrected():
                play.append(event)
    return play
