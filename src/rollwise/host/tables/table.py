"""A stored game, replayed from its events."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from rollwise.host.errors import ConflictError, WrongSeatError
from rollwise.host.tables.kinds import Sharing
from rollwise.host.tables.seating import check_seat
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.visitor import Visitor
from rollwise.language.figures import figure, sentences
from rollwise.language.messages import say
from rollwise.rules.corrections import standing
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Aimed, Corrected, Event, Final, Hinted, Reseated, Undone
from rollwise.rules.moves import Hold, Leave, Move, Roll, Score, Thrown, Undo
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.referee import Thrower, event_for, mover
from rollwise.store.games import State

MAX_CHANGES = 1000


@dataclass(frozen=True)
class Table:
    setup: Setup
    position: Position
    version: int = 0
    step: int = 0  # the version that `last` made. Hints, aims and seating make no step
    last: Event | None = None
    before: Position | None = None  # the position that `last` happened in
    hints: tuple[Hinted, ...] = ()  # since `last`
    entered: tuple[Event, ...] = ()  # with real dice: the game as corrected
    drawn: bool = False  # whether the last change of seats drew the starter by lot

    @classmethod
    def opening(cls, setup: Setup, events: Sequence[Event] = ()) -> "Table":
        """Before any of the `events`, and so without their latecomers."""
        return cls(setup, Position.opening(setup.rules, len(setup.seats), setup.starter, events))

    @classmethod
    def replay(cls, setup: Setup, events: Sequence[Event]) -> "Table":
        """In one pass, however many of the events are corrections."""
        steps = (at for at, e in enumerate(events) if not isinstance(e, Hinted | Aimed | Reseated))
        last = max(steps, default=0)
        entered, table = tuple(standing(events[:last])), cls.opening(setup, events)
        table = replace(
            table,
            position=reduce(after, entered, table.position),
            version=last,
            entered=entered if setup.real else (),
        )
        return reduce(cls.after, events[last:], table)

    def after(self, event: Event) -> "Table":
        version = self.version + 1
        if isinstance(event, Corrected):  # the whole game is checked again
            entered = tuple(standing((*self.entered, event)))
            position = self._corrected(event, entered)
        else:
            entered = (*self.entered, event) if self.setup.real else ()
            position = after(self.position, event)
        table = replace(self, position=position, version=version, entered=entered)
        if isinstance(event, Reseated):
            return replace(table, drawn=event.drawn)
        if isinstance(event, Hinted):
            return replace(table, hints=(*self.hints, event))
        if isinstance(event, Aimed):
            return table
        return replace(table, step=version, last=event, before=self.position, hints=())

    def _corrected(self, fix: Corrected, entered: Sequence[Event]) -> Position:
        position = Position.opening(
            self.setup.rules, len(self.position.sheets), self.setup.starter, entered
        )
        for event in entered:
            try:
                position = after(position, event)
            except IllegalMoveError as error:
                if (event.seat, position.round) == (fix.seat, fix.round):
                    raise
                raise IllegalMoveError(
                    sentences(
                        say(
                            "With that change, what was entered for round {round} could not have "
                            "been played.",
                            round=position.round,
                        ),
                        error,
                        say("Correct round {round} first.", round=position.round),
                    )
                ) from None
        return position

    def check_room_for(self, event: Event) -> None:
        """Past the limit, only what takes the game forward is logged, so it can still be ended."""
        rules = self.setup.rules
        # Every roll and score of a whole game, each with a hint.
        plain = 2 * len(self.setup.seats) * len(rules.categories) * (rules.rolls + 1)
        enters_anew = isinstance(event, Final) and bool(self.position.dice)
        changes = enters_anew or isinstance(event, Undone | Corrected | Aimed | Reseated)
        if changes and self.version >= plain + MAX_CHANGES:
            raise IllegalMoveError(
                say(
                    "This game has reached its limit of {limit} changes, such as undos and "
                    "corrections. It can still be played to the end.",
                    limit=figure(MAX_CHANGES),
                )
            )

    def at(self, version: int) -> "Table":
        """Itself, if that version is still good. A hint must not spoil a move on its way."""
        if not self.step <= version <= self.version:
            raise ConflictError
        return self

    def fitting(self, move: Move) -> Move:
        """The move, if it suits the dice that this game is played with."""
        if not self.setup.real and isinstance(move, Thrown):
            raise IllegalMoveError(
                say("That is not a move here, as Rollwise throws this game's dice.")
            )
        is_written = isinstance(move, Score) and move.points is not None and not self.position.dice
        if not self.setup.real and is_written and not self.position.finished:
            raise IllegalMoveError(
                say("Points can be entered with no roll only in a game of real dice.")
            )
        if self.setup.real and isinstance(move, Roll | Hold):
            raise IllegalMoveError(
                say(
                    'With real dice, say what they show: "roll 125", "hold 5 roll 455" or "final '
                    '455".'
                )
            )
        return move

    def moving_seat(self, move: Move, claimed: int | None, who: Visitor) -> int:
        """Whose move it is, if this visitor may make it."""
        if self.setup.sharing == Sharing.LOBBY:
            raise IllegalMoveError(say("The game has not started yet."))
        seat = mover(self.position, move)
        if claimed is not None:
            check_seat(claimed, len(self.setup.seats))
            if claimed != seat and not isinstance(move, Leave):
                raise WrongSeatError(
                    say("That move is for {name} to make.", name=self.setup.seats[seat].shown_name)
                )
            seat = claimed
        sitter = self.setup.seats[seat]
        if isinstance(move, Leave) and seat in who.home_seats(self.setup):
            return seat  # even while it is lent
        if sitter.bot:
            raise WrongSeatError(
                say("{name} is a computer, and moves for itself.", name=sitter.shown_name)
            )
        if seat not in who.seats(self.setup):
            raise WrongSeatError(
                say("That move is for {name} to make, on their own device.", name=sitter.shown_name)
            )
        if isinstance(move, Leave) and sitter.is_lent:
            raise WrongSeatError(
                say("Only {name} can leave the game from that seat.", name=sitter.shown_name)
            )
        return seat

    def event_for(
        self, move: Move, seat: int, dice: Thrower, positions: Sequence[int] | None = None
    ) -> Event:
        if isinstance(move, Undo) and self.setup.match:
            if self.is_score_out:
                raise IllegalMoveError(say("That score is in the match now, so it stands."))
            return Undone(seat, ends_rolls=self.has_seen_friends_round)
        return event_for(self.position, move, seat, self.setup.seed, positions, dice)

    @property
    def has_seen_friends_round(self) -> bool:
        """The one that was scored last."""
        rounds = len(self.position.sheets[0].filled)
        return any(friend.rounds >= rounds for friend in self.setup.friends)

    @property
    def is_score_out(self) -> bool:
        """Whether a link has the last score, or it has shown how the match came out."""
        sent, position = self.setup.sent, self.position
        is_sent = sent is not None and sent.rounds >= len(position.sheets[0].filled)
        return is_sent or (position.finished and self.has_seen_friends_round)

    def may_decline(self, seat: int) -> bool:
        """Nobody asked for their seat in a rematch, so they may give it up until they score."""
        setup, turns = self.setup, len(self.position.sheets[seat].filled)
        is_rematch = setup.sharing == Sharing.PLAYING and setup.series_id != setup.id
        sitter = setup.seats[seat]
        is_unplayed = sitter.is_persons and sitter.turns_by_others(turns) == turns
        return is_rematch and is_unplayed and self.position.may_leave(seat)

    @property
    def state(self) -> State:
        return State(self.version, self.setup.stamp, self.setup.revision)

    @property
    def is_untouched(self) -> bool:
        """Whether no person has rolled yet, though a computer may have."""
        turn, seats = self.position.turn, self.setup.seats
        if turn is None or self.position.left or (turn.dice and not seats[turn.seat].bot):
            return False
        sheets = zip(seats, self.position.sheets, strict=True)
        return all(len(sheet.filled) <= bool(seat.bot) for seat, sheet in sheets)

    @property
    def computer(self) -> str | None:
        """The level of the computer whose turn it is."""
        turn = self.position.turn
        return (
            self.setup.seats[turn.seat].bot
            if turn and self.setup.sharing != Sharing.LOBBY
            else None
        )

    @property
    def may_undo(self) -> bool:
        scored = self.position.undoable
        return not (scored is None or self.setup.seats[scored.seat].bot or self.is_score_out)
