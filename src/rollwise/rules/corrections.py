"""The turns of a game as they were entered, and corrections to them. It is for real dice."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rollwise.language.messages import plural, say
from rollwise.rules.dice import Dice
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Corrected, Event, Final, Rolled, Scored, Undone, Written


@dataclass(frozen=True)
class Entry:
    rolls: tuple[Dice, ...]
    category: str | None  # None in a turn that is not scored yet
    points: int | None = None  # for a turn that was written with no dice
    extra: int = 0


def standing(events: Iterable[Event]) -> list[Event]:
    """The game as it would have gone, had every correction been entered in the first place."""
    return list(_Notebook(events).events.values())


def entries_by_seat(events: Iterable[Event], seats: int) -> list[list[Entry]]:
    """Each seat's turns, by round."""
    book = _Notebook(events)
    return [[book.entry(turn) for turn in book.turns[seat] if turn] for seat in range(seats)]


class _Notebook:
    """It keeps each turn's place, so that a correction costs the same however long the log is."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events: dict[int, Event] = {}
        # By seat: the places of each turn's rolls and score, and of what was taken back.
        self.turns: dict[int, list[list[int]]] = defaultdict(lambda: [[]])
        self._taken_back: dict[int, list[int]] = defaultdict(list)
        for place, event in enumerate(events):
            if isinstance(event, Corrected):
                self._correct(event)
            else:
                self._add(place, event)

    def entry(self, turn: list[int]) -> Entry:
        played = [self.events[place] for place in turn]
        rolls = tuple(event.dice for event in played if isinstance(event, Rolled | Final))
        if isinstance(played[-1], Written):
            return Entry(rolls, played[-1].category, played[-1].points, played[-1].extra)
        return Entry(rolls, played[-1].category if isinstance(played[-1], Scored) else None)

    def _add(self, place: int, event: Event) -> None:
        self.events[place] = event
        if not isinstance(event, Rolled | Final | Scored | Undone):
            return
        turns = self.turns[event.seat]
        if isinstance(event, Undone):
            turns.pop()
            self._taken_back[event.seat] += [turns[-1].pop(), place]
            return
        if isinstance(event, Final) and turns[-1] and isinstance(self.events[turns[-1][-1]], Final):
            turns[-1].pop()  # entered anew
        turns[-1].append(place)
        if isinstance(event, Scored):
            turns.append([])

    def _correct(self, fix: Corrected) -> None:
        events, turns = self.events, list(filter(None, self.turns[fix.seat]))
        if not 1 <= fix.round <= len(turns):
            raise IllegalMoveError(
                say("Nothing has been entered for that player in round {round}.", round=fix.round)
            )
        turn = turns[fix.round - 1]
        entry = self.entry(turn)
        if (fix.points is None) != (entry.points is None):
            raise IllegalMoveError(
                say("That turn was entered as dice, so correct those.")
                if entry.points is None
                else say("That turn was entered as points, so correct those.")
            )
        if len(fix.rolls) != len(entry.rolls) or (fix.category is None) != (entry.category is None):
            if entry.points is not None:
                raise IllegalMoveError(say("Give that turn’s points and category, with no dice."))
            rolls = len(entry.rolls)
            raise IllegalMoveError(
                plural(
                    "Give the dice of {count} roll and a category.",
                    "Give the dice of {count} rolls and a category.",
                    rolls,
                )
                if entry.category
                else plural(
                    "Give the dice of {count} roll.", "Give the dice of {count} rolls.", rolls
                )
            )
        for number, (place, dice) in enumerate(zip(turn, fix.rolls, strict=False)):
            old = events[place]
            if isinstance(old, Rolled):  # a die whose face now differs cannot have been held
                held = tuple(at for at in old.held if dice[at] == fix.rolls[number - 1][at])
                events[place] = replace(old, dice=dice, held=held)
            else:
                events[place] = Final(fix.seat, dice)
        score = events[turn[-1]]
        if fix.category and isinstance(score, Scored):
            for number, other in enumerate(turns, 1):
                rival = events[other[-1]]
                if other is turn or not isinstance(rival, Scored) or rival.category != fix.category:
                    continue
                if isinstance(rival, Written):  # nobody knows what it would pay in another row
                    raise IllegalMoveError(
                        say(
                            "That row has points from round {round}, with no dice, so it cannot be "
                            "traded. Correct round {round} instead.",
                            round=number,
                        )
                    )
                events[other[-1]] = replace(rival, category=score.category)  # they trade rows
            written = (
                None
                if fix.points is None
                else Written(fix.seat, fix.category, fix.points, fix.extra)
            )
            events[turn[-1]] = written or Scored(fix.seat, fix.category)
        # A score that was taken back might be in a row that is now filled, so it goes.
        for place in self._taken_back.pop(fix.seat, []):
            del events[place]
