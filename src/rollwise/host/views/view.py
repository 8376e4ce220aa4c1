"""Everything that a front end draws, so that it needs to know no rules."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection

from rollwise.host.play.best import bests
from rollwise.host.play.setup import LOBBY, REAL, Setup, seat_name
from rollwise.host.play.table import Table
from rollwise.host.sharing.visitor import Visitor
from rollwise.host.views.status import (
    challenge_in_words,
    headline,
    is_you,
    marks_of,
    news,
    par_in_words,
    result_line,
    score_to_beat,
    whose_turn,
)
from rollwise.rules.corrections import Entry, entries_by_seat
from rollwise.rules.events import Scored
from rollwise.rules.notation.moves import turn_moves
from rollwise.rules.position import Position
from rollwise.rules.rulesets.catalog import handle_of, is_built_in
from rollwise.rules.rulesets.ruleset import Bonus, Repeat, Ruleset
from rollwise.rules.seed import seed_hash
from rollwise.rules.shared_dice import write_code
from rollwise.store import games, results
from rollwise.store.log import kind_of


@dataclass(frozen=True)
class RowView:
    key: str
    name: str
    face: int | None  # set in the upper section
    note: str  # what it needs and pays, in brief


@dataclass(frozen=True)
class RulesView:
    key: str
    name: str
    dice: int
    rolls: int
    max_players: int
    categories: list[RowView]
    bonus: Bonus | None
    repeat: Repeat | None
    handle: str  # the key, with any house rules
    house_rules: list[str]
    title: str  # the name, with those


@dataclass(frozen=True)
class PlayerView:
    name: str
    is_you: bool  # the first player, while they have no name of their own
    total: int
    scores: dict[str, int]
    upper: int
    bonus: int
    extra: int
    par: str  # how the bonus stands, in words
    bonus_in_reach: bool
    place: int | None
    wins: float  # in this game's run of rematches
    left: bool
    may_leave: bool
    may_hand_over: bool  # for the creator of a shared table
    device: int | None  # at a shared table
    stand_in: bool  # a computer that was handed a person's seat
    entries: list[Entry] | None  # with real dice: each round as it was entered
    bot: str | None
    hinted: bool


@dataclass(frozen=True)
class Thought:
    """What a computer is about between its moves. It is shown, but not logged."""

    holding: tuple[int, ...] = ()
    warming: bool = False
    problem: str | None = None  # why it cannot move; it tries again by itself


@dataclass(frozen=True)
class Device:
    id: int
    name: str
    creator: bool


@dataclass(frozen=True)
class View:
    id: str
    version: int
    step: int  # like the version, but not raised by a hint
    rules: RulesView
    players: list[PlayerView]
    finished: bool
    sealed: bool
    round: int
    seat: int | None
    computer: bool  # whether it is a computer's turn
    thought: Thought | None
    starter: int
    dice: list[int]
    held: list[int]
    rolls_left: int
    previews: dict[str, int]
    moves: list[str]
    undo: bool
    scored: Scored | None  # the last score, until new dice are seen
    last: str | None  # the kind of the latest event
    status: str
    news: str
    best: int | None
    new_best: bool
    target: int | None  # in a solo game: the player's own, or else one more than the score to beat
    own_target: bool
    marks: list[str]  # what sets this game apart, such as real dice
    challenge: str | None  # in words, for a game on shared dice
    share: str | None  # a finished challenge's result, as a line to pass on
    seed_hash: str | None  # None where the dice cannot be checked
    seed: str | None
    code: str | None  # for the same dice again, once a solo game is sealed
    started_at: float
    real: bool
    sharing: str | None  # "lobby" or "playing" at a table that several devices share
    hints: bool
    company: list[Device]
    rematch: str | None  # at a shared table, the game that the others have gone on to
    selected: list[int] | None = None  # the dice held for the next roll, at a shared table
    # These, with `moves`, `undo` and `status`, depend on who looks.
    own_seats: list[int] = field(default_factory=list)
    own_device: int | None = None
    creator: bool = False


@dataclass(frozen=True)
class Scene:
    """A table as everyone sees it, which is made once however many are looking."""

    table: Table
    view: View

    def own_part(self, who: Visitor) -> dict[str, Any]:
        view, setup = self.view, self.table.setup
        seats, undoable = who.seats(setup), self.table.position.undoable
        is_due = view.seat in seats and setup.sharing != LOBBY
        undo = undoable is not None and undoable.seat in seats
        return {
            "moves": view.moves * is_due + ["undo"] * undo,
            "undo": undo,
            "status": "Your turn" if is_due and setup.sharing and len(seats) == 1 else view.status,
            "own_seats": seats,
            "own_device": who.device,
            "creator": who.account == setup.account,
        }

    def seen_by(self, who: Visitor) -> View:
        return replace(self.view, **self.own_part(who))


@lru_cache(maxsize=32)
def rules_view(rules: Ruleset) -> RulesView:
    rows = [RowView(row.key, row.name, row.face, row.in_brief()) for row in rules.categories]
    return RulesView(
        rules.key,
        rules.name,
        rules.dice,
        rules.rolls,
        rules.max_players,
        rows,
        rules.bonus,
        rules.repeat,
        handle_of(rules),
        list(rules.house_rules),
        rules.title,
    )


def view_of(db: Connection, table: Table) -> View:
    setup, position = table.setup, table.position
    turn = position.turn
    best, earlier_best = bests(db, table)
    new_best = position.finished and best == position.sheets[0].total and best != earlier_best
    status = headline(table, new_best, best, earlier_best) if turn is None else whose_turn(table)
    to_beat = score_to_beat(table) if setup.challenge else earlier_best
    is_open = position.sealed and setup.checkable
    return View(
        id=setup.id,
        version=table.version,
        step=table.step,
        rules=rules_view(setup.rules),
        players=_players(db, table),
        finished=position.finished,
        sealed=position.sealed,
        round=position.round,
        seat=turn.seat if turn else None,
        computer=bool(table.computer),
        thought=None,
        starter=setup.starter,
        dice=list(position.dice),
        held=list(turn.held) if turn else [],
        rolls_left=position.rolls_left,
        previews=position.previews,
        moves=list(map(str, turn_moves(position))),
        undo=False,
        scored=_last_score(position),
        last=kind_of(table.last) if table.last else None,
        status=status,
        news=news(table),
        best=best,
        new_best=new_best,
        target=position.target or (None if to_beat is None else to_beat + 1),
        own_target=position.target is not None,
        marks=marks_of(table),
        challenge=challenge_in_words(table),
        share=result_line(table),
        seed_hash=seed_hash(setup.seed) if setup.checkable else None,
        seed=setup.seed.hex() if is_open else None,
        code=write_code(setup.rules, setup.seed, position.sheets[0].total)
        if is_open and len(setup.seats) == 1 and is_built_in(setup.rules)
        else None,
        started_at=setup.created_at,
        real=setup.origin == REAL,
        sharing=setup.sharing,
        hints=setup.hints,
        company=[
            Device(m.device, m.name or "The host", m.account == setup.account)
            for m in setup.company
        ],
        rematch=games.rematch_of(db, setup.id) if setup.sharing and position.sealed else None,
    )


def _last_score(position: Position) -> Scored | None:
    if position.undoable is None:
        return None
    category, _ = position.sheets[position.undoable.seat].filled[-1]
    return Scored(position.undoable.seat, category.key)


def _players(db: Connection, table: Table) -> list[PlayerView]:
    setup, position = table.setup, table.position
    has_tally = len(setup.seats) > 1 and (position.finished or setup.series_id != setup.id)
    wins = _wins(db, setup) if has_tally else {}
    entries = entries_by_seat(table.entered, len(setup.seats)) if setup.origin == REAL else None
    return [
        PlayerView(
            name=seat.name,
            is_you=is_you(seat.name),
            total=sheet.total,
            scores=sheet.scores,
            upper=sheet.upper,
            bonus=sheet.bonus,
            extra=sum(sheet.extras),
            par=par_in_words(sheet),
            bonus_in_reach=sheet.bonus_in_reach,
            place=place,
            wins=wins.get(seat.who, 0),
            left=number in position.left,
            may_leave=position.may_leave(number) and not seat.bot,
            may_hand_over=bool(setup.sharing)
            and position.has_turns_left(number)
            and not seat.is_plain_computer,
            bot=seat.bot,
            device=seat.device,
            stand_in=bool(seat.bot and seat.player_id),
            entries=entries[number] if entries else None,
            hinted=number in position.hinted,
        )
        for number, (seat, sheet, place) in enumerate(
            zip(setup.seats, position.sheets, position.places, strict=True)
        )
    ]


def _wins(db: Connection, setup: Setup) -> dict[int | str, float]:
    """By `Seat.who`, in this game's run of rematches."""
    wins: dict[int | str, float] = defaultdict(float)
    for player, name, seat, won in results.wins(db, setup.series_id):
        wins[player or seat_name(name, seat)] += won
    return wins
