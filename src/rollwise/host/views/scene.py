"""A table at one moment, and the view of it for each language and device."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from sqlalchemy import Connection

from rollwise.host.tables.columns import may_challenge
from rollwise.host.tables.kinds import Sharing
from rollwise.host.tables.setup import Member, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import STRANGER, Visitor
from rollwise.host.views.call_out import call_out, joker_in_words
from rollwise.host.views.match import friends_round, match_view, race
from rollwise.host.views.news import news, recap
from rollwise.host.views.outcome import Outcome, outcome_of
from rollwise.host.views.players import player_views
from rollwise.host.views.rules import rules_view
from rollwise.host.views.standing import Standing, standing_at
from rollwise.host.views.status import (
    marks_of,
    whose_turn,
)
from rollwise.host.views.view import (
    TIME_TO_UNDO,
    ChallengeView,
    Device,
    GameView,
    Latest,
    Thought,
    ThoughtView,
    TurnView,
    View,
    Viewer,
)
from rollwise.language.figures import sentences
from rollwise.language.messages import language, say
from rollwise.rules.events import Scored
from rollwise.rules.moves import turn_moves
from rollwise.rules.play import current_turn
from rollwise.rules.seed import seed_hash
from rollwise.store.log import kind_of


@dataclass(frozen=True)
class Scene:
    """Its view is made once for each language, however many are looking."""

    table: Table
    standing: Standing
    thought: Thought | None = None
    selected: list[int] | None = None  # the dice that are held for the next roll, if that was told
    _views: dict[str, View] = field(default_factory=dict, init=False, compare=False)

    @property
    def view(self) -> View:
        """In the language of whoever is asking."""
        if (code := language()) not in self._views:
            self._views[code] = _view_of(self)
        return self._views[code]

    @property
    def public(self) -> View:
        """With nothing from anyone's history, so that every device may be sent it."""
        return replace(self.view, **self._remarks_for(STRANGER))

    def _remarks_for(self, who: Visitor) -> dict[str, Any]:
        if not self.view.finished:
            return {}
        seated = zip(self.view.players, self.table.setup.seats, strict=True)
        own = (
            one if seat.account == who.account else replace(one, remark=None)
            for one, seat in seated
        )
        return {"players": list(own)}

    def own_part(self, who: Visitor) -> dict[str, Any]:
        view, setup = self.view, self.table.setup
        seats, undoable = who.seats(setup), self.table.position.undoable
        is_due = view.seat in seats and setup.sharing != Sharing.LOBBY
        undo = undoable is not None and undoable.seat in seats and not self.table.is_score_out
        return {
            "moves": view.moves * is_due + ["undo"] * undo,
            "own_seats": seats,
            "viewer": Viewer(
                status=say("Your turn")
                if is_due and setup.sharing and len(seats) == 1
                else view.viewer.status,
                undo=undo,
                home_seats=who.home_seats(setup),
                at_table=who.is_at(setup),
                device=who.device,
                creator=who.account == setup.account,
            ),
            **self._remarks_for(who),
        }

    def seen_by(self, who: Visitor) -> View:
        return replace(self.view, **self.own_part(who))


def scene_of(db: Connection, table: Table) -> Scene:
    return Scene(table, standing_at(db, table))


def _view_of(scene: Scene) -> View:
    table, standing = scene.table, scene.standing
    setup, position = table.setup, table.position
    turn, to_beat = position.turn, standing.to_beat
    outcome = outcome_of(table, standing) if position.finished else None
    return View(
        id=setup.id,
        version=table.version,
        players=player_views(table, standing, outcome),
        finished=position.finished,
        sealed=position.sealed,
        round=position.round,
        seat=turn.seat if turn else None,
        starter=setup.starter,
        dice=list(position.dice),
        held=list(turn.held) if turn else [],
        selected=scene.selected,
        rolls_left=position.rolls_left,
        previews=position.previews,
        pad=position.sheets[turn.seat].pad if turn and setup.real and not turn.dice else {},
        moves=list(map(str, turn_moves(position))),
        own_seats=[],
        best=standing.best,
        new_best=standing.new_best,
        target=position.target or (None if to_beat is None else to_beat + 1),
        seed_hash=seed_hash(setup.seed) if setup.checkable else None,
        seed=setup.seed.hex() if position.sealed and setup.checkable else None,
        real=setup.real,
        sharing=setup.sharing,
        hints=setup.hints,
        company=[_device(member, setup) for member in setup.company],
        step=table.step,
        rules=rules_view(setup.rules),
        turn=_turn(table, scene.thought),
        latest=_latest(table, standing, outcome),
        game=_game(table, standing, outcome),
        challenge=_challenge(table, standing),
        match=match_view(table, standing.match) if standing.match else None,
        viewer=Viewer(outcome.headline if outcome else _status(table, standing)),
    )


def _status(table: Table, standing: Standing) -> str:
    lead = standing.match and race(table, standing.match)
    return lead or whose_turn(table.setup.seats[current_turn(table.position).seat])


def _turn(table: Table, thought: Thought | None) -> TurnView:
    rules, position = table.setup.rules, table.position
    is_extra_due = position.turn is not None and position.sheets[position.turn.seat].extra_due
    return TurnView(
        total=sum(position.dice) if position.dice and rules.asks_for_totals else None,
        extra=rules.extra_for(position.dice, is_extra_due),
        joker=joker_in_words(position),
        computer=bool(table.computer),
        thought=_thought(thought) if thought else None,
        undo_seconds=TIME_TO_UNDO if table.computer and table.may_undo else None,
    )


def _thought(thought: Thought) -> ThoughtView:
    problem, note = (str(each) if each else None for each in (thought.problem, thought.note))
    return ThoughtView(thought.holding, thought.warming, problem, note)


def _latest(table: Table, standing: Standing, outcome: Outcome | None) -> Latest:
    fresh, match = _fresh_scores(table), standing.match
    new_best, has_won = bool(outcome and outcome.badge), bool(outcome and outcome.winners)
    return Latest(
        kind=kind_of(table.last) if table.last else None,
        scored=fresh[-1] if fresh else None,
        fresh=fresh,
        news=sentences(
            news(table), match and isinstance(table.last, Scored) and friends_round(match)
        ),
        recap=recap(table, fresh),
        call_out=call_out(table, new_best, has_won),
    )


def _game(table: Table, standing: Standing, outcome: Outcome | None) -> GameView:
    setup, position = table.setup, table.position
    is_closed = setup.sharing or setup.challenge or position.finished
    return GameView(
        marks=marks_of(setup, standing.is_retry),
        counted=setup.counted,
        started_at=setup.created_at,
        untouched=table.is_untouched,
        has_room=len(setup.seats) < setup.rules.max_players and not is_closed,
        own_target=position.target is not None,
        may_challenge=may_challenge(table),
        badge=outcome.badge if outcome else None,
        rematch=standing.rematch,
    )


def _challenge(table: Table, standing: Standing) -> ChallengeView | None:
    setup = table.setup
    if setup.challenge is None:
        return None
    return ChallengeView(
        day=str(setup.day) if setup.day else None,
        daily_best=standing.daily_best,
    )


def _device(member: Member, setup: Setup) -> Device:
    # Translators: the name of whoever set up a shared table, if they have no seat at it.
    name = member.name or say("The host")
    return Device(member.device, name, member.account == setup.account, _is_watching(member, setup))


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
