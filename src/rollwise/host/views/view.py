"""Everything that a front end draws, so that it needs to know no rules."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from sqlalchemy import Connection

from rollwise.host.tables.best import bests, usual_best
from rollwise.host.tables.setup import LOBBY, Member, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.todays_dice import is_daily, standing_of
from rollwise.host.tables.visitor import STRANGER, Visitor
from rollwise.host.views.call_out import CallOut, call_out, joker_in_words
from rollwise.host.views.players import PlayerView, player_views
from rollwise.host.views.rules import RulesView, rules_view
from rollwise.host.views.status import (
    challenge_in_words,
    headline,
    marks_of,
    news,
    recap,
    result_line,
    score_to_beat,
    whose_turn,
)
from rollwise.rules.events import Scored
from rollwise.rules.moves import turn_moves
from rollwise.rules.rulesets.catalog import is_built_in
from rollwise.rules.seed import seed_hash
from rollwise.rules.shared_dice import write_code
from rollwise.store import games
from rollwise.store.log import kind_of

TIME_TO_UNDO = 3.0  # seconds before a computer rolls, when that makes a person's score final

_NOT_DAILY = False, None, None


@dataclass(frozen=True)
class Thought:
    """What a computer is about between its moves. It is shown, but not logged."""

    holding: tuple[int, ...] = ()
    warming: bool = False
    problem: str | None = None  # why it cannot move; it tries again by itself
    note: str | None = None


@dataclass(frozen=True)
class Device:
    id: int
    name: str
    creator: bool
    watching: bool  # it plays no seat, and no seat is its holder's


@dataclass(frozen=True)
class TurnView:
    total: int | None  # of the dice, in a game whose patterns ask for one
    extra: int  # the extra bonus that scoring these dice would earn
    joker: str | None  # what sets these dice apart, in words
    computer: bool  # whether it is a computer's
    thought: Thought | None
    undo_seconds: float | None  # how long a computer waits for Undo


@dataclass(frozen=True)
class Latest:
    """What has just happened."""

    kind: str | None  # of the latest event
    scored: Scored | None  # the last score, until new dice are seen
    fresh: list[Scored]  # that, and any by computers just before it
    news: str
    recap: str | None  # the fresh scores in words, if they are several
    call_out: CallOut | None


@dataclass(frozen=True)
class ChallengeView:
    """A game on dice that others can have too."""

    words: str
    day: str | None  # for Today's dice, and so are the next two
    daily_best: int | None
    new_daily_best: bool
    share: str | None  # once it is finished: the result, as a line to pass on


@dataclass(frozen=True)
class GameView:
    marks: list[str]  # what sets this game apart, such as real dice
    started_at: float
    untouched: bool  # whether no person has rolled yet
    has_room: bool  # for a latecomer
    own_target: bool  # whether the player set the target
    code: str | None  # for the same dice again, once a solo game is sealed
    rematch: str | None  # at a shared table, the game that the others have gone on to


@dataclass(frozen=True)
class Viewer:
    """What depends on who looks."""

    status: str
    undo: bool = False
    home_seats: list[int] = field(default_factory=list)  # its own, even if others are standing in
    at_table: bool = True  # false once it has left a shared one
    device: int | None = None
    creator: bool = False


@dataclass(frozen=True)
class View:
    # These are public: docs/api.md has them.
    id: str
    version: int
    players: list[PlayerView]
    finished: bool
    sealed: bool
    round: int
    seat: int | None
    starter: int
    dice: list[int]
    held: list[int]
    selected: list[int] | None
    rolls_left: int
    previews: dict[str, int]
    pad: dict[str, list[tuple[int, int]]]
    moves: list[str]
    own_seats: list[int]
    best: int | None
    new_best: bool
    target: int | None
    seed_hash: str | None
    seed: str | None
    real: bool
    sharing: str | None
    hints: bool
    company: list[Device]
    # The rest are for Rollwise's own front ends.
    step: int  # like the version, but not raised by a hint
    rules: RulesView
    turn: TurnView
    latest: Latest
    game: GameView
    challenge: ChallengeView | None
    viewer: Viewer


@dataclass(frozen=True)
class Scene:
    """A table as everyone sees it, which is made once however many are looking."""

    table: Table
    view: View

    @cached_property
    def public(self) -> View:
        """With nothing from anyone's history, so that every device may be sent it."""
        return replace(self.view, **self._ranks_for(STRANGER))

    def _ranks_for(self, who: Visitor) -> dict[str, Any]:
        if not self.view.finished:
            return {}
        seated = zip(self.view.players, self.table.setup.seats, strict=True)
        own = (
            one if seat.account == who.account else replace(one, rank=None) for one, seat in seated
        )
        return {"players": list(own)}

    def own_part(self, who: Visitor) -> dict[str, Any]:
        view, setup = self.view, self.table.setup
        seats, undoable = who.seats(setup), self.table.position.undoable
        is_due = view.seat in seats and setup.sharing != LOBBY
        undo = undoable is not None and undoable.seat in seats
        return {
            "moves": view.moves * is_due + ["undo"] * undo,
            "own_seats": seats,
            "viewer": Viewer(
                status="Your turn"
                if is_due and setup.sharing and len(seats) == 1
                else view.viewer.status,
                undo=undo,
                home_seats=who.home_seats(setup),
                at_table=who.is_at(setup),
                device=who.device,
                creator=who.account == setup.account,
            ),
            **self._ranks_for(who),
        }

    def seen_by(self, who: Visitor) -> View:
        return replace(self.view, **self.own_part(who))


def view_of(db: Connection, table: Table) -> View:
    setup, position = table.setup, table.position
    turn = position.turn
    best, earlier_best = bests(db, table)
    new_best = position.finished and best == position.sheets[0].total and best != earlier_best
    status = headline(table, new_best, best, earlier_best) if turn is None else whose_turn(table)
    is_retry, daily_best, earlier_daily = standing_of(db, setup) if is_daily(setup) else _NOT_DAILY
    is_daily_best = position.finished and not is_retry and daily_best == position.sheets[0].total
    is_daily_best = is_daily_best and daily_best != earlier_daily
    to_beat = score_to_beat(table) if setup.challenge else earlier_best
    if setup.challenge and to_beat is None and not position.finished:
        to_beat = usual_best(db, setup) if earlier_daily is None else earlier_daily
    fresh = _fresh_scores(table)
    is_open = position.sealed and setup.checkable
    return View(
        id=setup.id,
        version=table.version,
        step=table.step,
        rules=rules_view(setup.rules),
        players=player_views(db, table),
        finished=position.finished,
        sealed=position.sealed,
        round=position.round,
        seat=turn.seat if turn else None,
        starter=setup.starter,
        dice=list(position.dice),
        held=list(turn.held) if turn else [],
        selected=None,
        rolls_left=position.rolls_left,
        pad=position.sheets[turn.seat].pad if turn and table.is_real and not turn.dice else {},
        previews=position.previews,
        moves=list(map(str, turn_moves(position))),
        own_seats=[],
        best=best,
        new_best=new_best,
        target=position.target or (None if to_beat is None else to_beat + 1),
        seed_hash=seed_hash(setup.seed) if setup.checkable else None,
        seed=setup.seed.hex() if is_open else None,
        viewer=Viewer(status),
        turn=TurnView(
            total=sum(position.dice) if position.dice and setup.rules.asks_for_totals else None,
            extra=setup.rules.extra_for(position.dice, position.sheets[turn.seat].extra_due)
            if turn
            else 0,
            joker=joker_in_words(position),
            computer=bool(table.computer),
            thought=None,
            undo_seconds=TIME_TO_UNDO if table.computer and table.may_undo else None,
        ),
        latest=Latest(
            kind=kind_of(table.last) if table.last else None,
            scored=fresh[-1] if fresh else None,
            fresh=fresh,
            news=news(table),
            recap=recap(table, fresh),
            call_out=call_out(table, new_best or is_daily_best),
        ),
        game=GameView(
            marks=marks_of(table, is_retry),
            started_at=setup.created_at,
            untouched=table.is_untouched,
            has_room=len(setup.seats) < setup.rules.max_players
            and not (setup.sharing or setup.challenge or position.finished),
            own_target=position.target is not None,
            code=write_code(setup.rules, setup.seed, position.sheets[0].total)
            if is_open and len(setup.seats) == 1 and is_built_in(setup.rules)
            else None,
            rematch=games.rematch_of(db, setup.id) if setup.sharing and position.sealed else None,
        ),
        challenge=ChallengeView(
            words=str(challenge_in_words(table)),
            day=str(setup.challenge).partition(" ")[2] if is_daily(setup) else None,
            daily_best=daily_best,
            new_daily_best=is_daily_best,
            share=result_line(table, is_retry),
        )
        if setup.challenge
        else None,
        real=setup.real,
        sharing=setup.sharing,
        hints=setup.hints,
        company=[
            Device(
                m.device, m.name or "The host", m.account == setup.account, _is_watching(m, setup)
            )
            for m in setup.company
        ],
    )


def _is_watching(member: Member, setup: Setup) -> bool:
    return not any(
        member.device in (s.device, s.own_device) or member.account == s.account
        for s in setup.seats
    )


def _fresh_scores(table: Table) -> list[Scored]:
    position, seats = table.position, table.setup.seats
    if position.undoable is None:
        return []
    last = position.undoable.seat
    earlier = ((last - back) % len(seats) for back in range(len(seats)))
    playing = (seat for seat in earlier if seat not in position.left)
    run = takewhile(lambda seat: seats[seat].bot and position.sheets[seat].filled, playing)
    scorers = list(run)[::-1] or [last]
    return [Scored(seat, position.sheets[seat].filled[-1][0].key) for seat in scorers]
