"""A stored game, replayed from its events."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchGameError, WrongSeatError
from rollwise.host.play.seating import check_seat
from rollwise.host.sharing.visitor import Visitor
from rollwise.rules.entries import standing
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Aimed, Corrected, Event, Final, Hinted, Reseated, Sealed, Undone
from rollwise.rules.levels import LEVELS
from rollwise.rules.moves import Hold, Leave, Move, Roll, Thrown
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.record import Record
from rollwise.rules.referee import mover
from rollwise.rules.seed import seed_hash
from rollwise.store import games, log
from rollwise.store.errors import ConflictError, StorageError
from rollwise.store.games import LOBBY, REAL, Setup

MAX_CHANGES = 1000

_TABLES_KEPT = 1024


class DamagedGameError(StorageError):
    def __init__(self, game_id: str) -> None:
        super().__init__(
            f"Game {game_id} is damaged, or was played with a newer Rollwise. It was left as it is."
        )


@dataclass(frozen=True)
class Table:
    setup: Setup
    position: Position
    version: int = 0
    step: int = 0  # the version that `last` made. Hints, aims and seating make no step
    last: Event | None = None
    before: Position | None = None  # the position that `last` happened in
    hinted: bool = False  # since `last`
    entered: tuple[Event, ...] = ()  # with real dice: the game as corrected

    @classmethod
    def opening(cls, setup: Setup) -> "Table":
        return cls(setup, Position.opening(setup.rules, len(setup.seats), setup.starter))

    @classmethod
    def replay(cls, setup: Setup, events: Sequence[Event]) -> "Table":
        """In one pass, however many of the events are corrections."""
        steps = (at for at, e in enumerate(events) if not isinstance(e, Hinted | Aimed | Reseated))
        last = max(steps, default=0)
        entered, table = tuple(standing(events[:last])), cls.opening(setup)
        table = replace(
            table,
            position=reduce(after, entered, table.position),
            version=last,
            entered=entered if setup.origin == REAL else (),
        )
        return reduce(cls.after, events[last:], table)

    def after(self, event: Event) -> "Table":
        version = self.version + 1
        if isinstance(event, Corrected):  # the whole game is checked again
            entered = tuple(standing((*self.entered, event)))
            position = reduce(after, entered, Table.opening(self.setup).position)
        else:
            entered = (*self.entered, event) if self.setup.origin == REAL else ()
            position = after(self.position, event)
        table = replace(self, position=position, version=version, entered=entered)
        if isinstance(event, Reseated):
            return table
        if isinstance(event, Hinted | Aimed):
            return replace(table, hinted=self.hinted or isinstance(event, Hinted))
        return replace(table, step=version, last=event, before=self.position, hinted=False)

    def check_room_for(self, event: Event) -> None:
        """Past the limit, only what takes the game forward is logged, so it can still be ended."""
        rules = self.setup.rules
        # Every roll and score of a whole game, each with a hint.
        plain = 2 * len(self.setup.seats) * len(rules.categories) * (rules.rolls + 1)
        enters_anew = isinstance(event, Final) and bool(self.position.dice)
        changes = enters_anew or isinstance(event, Undone | Corrected | Aimed | Reseated)
        if changes and self.version >= plain + MAX_CHANGES:
            raise IllegalMoveError(
                f"This game has reached its limit of {MAX_CHANGES:,} changes, such as undos and "
                "corrections. It can still be played to the end."
            )

    def at(self, version: int) -> "Table":
        """Itself, if that version is still good. A hint must not spoil a move on its way."""
        if not self.step <= version <= self.version:
            raise ConflictError
        return self

    def fitting(self, move: Move) -> Move:
        """The move, if it suits the dice that this game is played with."""
        if self.setup.origin != REAL and isinstance(move, Thrown):
            raise IllegalMoveError("That is not a move here, as Rollwise throws this game's dice.")
        if self.setup.origin == REAL and isinstance(move, Roll | Hold):
            raise IllegalMoveError(
                'With real dice, say what they show: "roll 125", "hold 5 roll 455" or "final 455".'
            )
        return move

    def moving_seat(self, move: Move, claimed: int | None, who: Visitor) -> int:
        """Whose move it is, if this visitor may make it."""
        if self.setup.sharing == LOBBY:
            raise IllegalMoveError("The game has not started yet.")
        seat = mover(self.position, move)
        if claimed is not None:
            check_seat(claimed, len(self.setup.seats))
            if claimed != seat and not isinstance(move, Leave):
                raise WrongSeatError(f"That move is for {self.setup.seats[seat].name} to make.")
            seat = claimed
        sitter = self.setup.seats[seat]
        if sitter.bot:
            raise WrongSeatError(f"{sitter.name} is a computer, and moves for itself.")
        if seat not in who.seats(self.setup):
            raise WrongSeatError(f"That move is for {sitter.name} to make, on their own device.")
        return seat

    @property
    def computer(self) -> str | None:
        """The level of the computer whose turn it is."""
        turn = self.position.turn
        return self.setup.seats[turn.seat].bot if turn and self.setup.sharing != LOBBY else None

    @property
    def may_undo(self) -> bool:
        scored = self.position.undoable
        return scored is not None and not self.setup.seats[scored.seat].bot


class Tables:
    """Saves replaying a game for every move. The database always has the last word."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Table] = OrderedDict()
        self._selections: dict[str, tuple[int, tuple[int, ...]]] = {}  # with the step of each
        self._lock = threading.Lock()

    def load(self, db: Connection, game_id: str) -> Table:
        stored = games.version_and_stamp(db, game_id)
        if stored[0] is None:
            raise NoSuchGameError
        table = self._kept.get(game_id)
        if not table or (table.version, table.setup.stamp) != stored:
            table, _ = replayed(db, game_id)
            self.keep(table)
        return table

    def select(self, table: Table, positions: tuple[int, ...]) -> None:
        self._selections[table.setup.id] = table.step, positions

    def selection(self, table: Table) -> list[int] | None:
        """The dice that are chosen for the next roll, if that was told."""
        step, positions = self._selections.get(table.setup.id, (-1, ()))
        return list(positions) if step == table.step else None

    def forget(self, account: int) -> None:
        """Those that could name one of its players."""
        visitor = Visitor(account)
        with self._lock:
            for game_id, table in list(self._kept.items()):
                if visitor.may_see(table.setup):
                    del self._kept[game_id]

    def keep(self, table: Table) -> None:
        """Only for a table whose events are all committed."""
        with self._lock:
            self._kept[table.setup.id] = table
            self._kept.move_to_end(table.setup.id)
            if len(self._kept) > _TABLES_KEPT:
                self._selections.pop(self._kept.popitem(last=False)[0], None)


def replayed(db: Connection, game_id: str) -> tuple[Table, list[Event]]:
    try:
        events = log.since(db, game_id, 0)
        table = Table.replay(games.setup_of(db, game_id), events)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise DamagedGameError(game_id) from error
    levels = {seat.bot for seat in table.setup.seats if seat.bot}
    if table.version != games.version_of(db, game_id) or not levels <= set(LEVELS):
        raise DamagedGameError(game_id)
    return table, events


def record_of(db: Connection, setup: Setup) -> Record:
    """It holds the seed only if the game is sealed."""
    events = tuple(standing(log.since(db, setup.id, 0)))
    position = Table.opening(setup).position
    if any(isinstance(event, Aimed) for event in events):  # nothing else needs a replay
        position = reduce(after, events, position)
    return Record(
        rules=setup.rules,
        players=tuple(seat.name for seat in setup.seats),
        bots=tuple(seat.bot for seat in setup.seats),
        starter=setup.starter,
        events=events,
        finished=games.is_finished(db, setup.id),
        hinted=frozenset(event.seat for event in events if isinstance(event, Hinted)),
        chased=position.chased,
        own_target=position.target,
        id=setup.id,
        date=games.played_at(db, setup.id),
        origin=setup.origin,
        challenge=setup.challenge,
        hash=seed_hash(setup.seed) if setup.checkable else None,
        seed=setup.seed if setup.checkable and Sealed() in events else None,
    )
