"""The coach at a table: hints, warnings, and the meter of chances."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rollwise.host.errors import CoachError, NotAllowedError
from rollwise.host.coaching.hints import PATIENCE, Hint, goal_hint, hint_for, weigh
from rollwise.host.host import Host
from rollwise.host.views.status import short_name
from rollwise.host.play.table import Table
from rollwise.host.views.view import View
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.rules.errors import IllegalMoveError, RollwiseError
from rollwise.rules.events import Aimed, Event, Hinted
from rollwise.rules.moves import Roll, read_move
from rollwise.rules.play import after, current_turn
from rollwise.rules.situation import situation_in, turn_in

if TYPE_CHECKING:
    from rollwise.coach.goals import Goal

# A move that gives away this much is worth a warning.
COSTLY_POINTS = 3.0
COSTLY_CHANCE = 0.02

_LONGEST_NAME = 8  # in the win bar


@dataclass(frozen=True)
class Coaching:
    view: View
    hint: Hint | None
    warming: bool = False
    warning: str | None = None


@dataclass(frozen=True)
class Meter:
    step: int
    words: str
    chances: list[float] | None = None  # by seat
    exact: bool = True
    progress: float | None = None  # set while there is more to come for this step


def hint(
    host: Host,
    game_id: str,
    version: int,
    about: str | None = None,
    *,
    for_goal: bool = False,
    who: Visitor = LOCAL,
) -> Coaching:
    """Advice for the current player, which the game then remembers was given.

    With a move to ask `about`, there is advice only if that move is costly. The goal is to win, or
    in a solo game to reach the target.
    """
    table = _coached(host.table(game_id, who)).at(version)
    situation, turn = situation_in(table.position), current_turn(table.position)
    table.moving_seat(Roll(), None, who)
    ready = host.warmup.ready(situation.rules, 0 if about else PATIENCE)
    view = host.view(game_id, who)
    if not ready:
        return Coaching(view, None, warming=True)
    goal = _goal(table, view) if for_goal or not about else None  # a move waits for its warning
    weighed = weigh(host.warmup, situation, goal, may_solve=for_goal) if goal else None
    if for_goal and weighed:
        advice = goal_hint(situation, weighed, turn.held)
    else:
        advice = hint_for(situation, turn.held, weighed)
        if for_goal:
            advice = replace(advice, note="There is no Best to beat yet, so this plays for points.")
    warning = about and _warning(advice, str(read_move(about, situation.rules)))
    if about and not warning:
        return Coaching(view, None)
    if for_goal or advice.note:
        _note_the_chase(host, table, view)

    def decide(table: Table) -> Event | None:
        return None if table.at(version).hinted else Hinted(turn.seat)

    return Coaching(host.commit(game_id, decide, who), advice, warning=warning)


def aim(host: Host, game_id: str, target: int | None, who: Visitor = LOCAL) -> View:
    """Set a solo game's target. With none, it is the score to beat."""

    def decide(table: Table) -> Event | None:
        event = Aimed(table.moving_seat(Roll(), None, who), target, own=True)
        return None if after(table.position, event) == table.position else event

    return host.commit(game_id, decide, who)


def meter(host: Host, game_id: str, who: Visitor = LOCAL) -> Meter:
    scene = host.scene(game_id, who)
    table, view = _coached(scene.table), scene.view
    if table.position.finished:
        return Meter(table.step, "")
    if len(view.players) == 1 and view.target is None:
        return Meter(table.step, "No Best to beat yet.")
    try:
        if not host.warmup.ready(table.setup.rules, PATIENCE):
            return Meter(table.step, "Warming up…", progress=0)
        return _meter(host, table, view)
    except RollwiseError as error:
        return Meter(table.step, str(error))


def _meter(host: Host, table: Table, view: View) -> Meter:
    from rollwise.coach.chances import odds_in
    from rollwise.coach.reasons import chance_in_words

    goal = _goal(table, view)
    assert goal
    try:
        progress = host.warmup.progress(turn_in(table.position), goal)
    except CoachError:
        if goal.kind == "target":
            raise
        progress = None  # a duel has an estimate to fall back on
    odds = odds_in(table.position, view.target, hurried=True)
    if odds is None:
        share = progress or 0
        return Meter(table.step, f"Getting ready… {share:.0%}", progress=share)
    if goal.kind == "target":
        if table.step:
            _note_the_chase(host, table, view)
        figure = odds.settled or f"{chance_in_words(odds.chances[0])} chance"
        name = "New Best" if view.target == (view.best or 0) + 1 else "Target"
        words = f"{name} ({view.target}): {figure}"
    else:
        # Whoever is to move, and the leaders.
        seats = sorted(
            range(len(view.players)), key=lambda at: (at != view.seat, -odds.chances[at])
        )
        shown = [
            seat
            for seat in sorted(seats[: 3 if len(seats) == 3 else 2])
            if not view.players[seat].left
        ]
        words = "To win: " if odds.exact else "To win: about "
        figures = {at: chance_in_words(odds.chances[at], digits=0) for at in shown}
        words += " · ".join(f"{short_name(table, at, _LONGEST_NAME)} {figures[at]}" for at in shown)
    return Meter(table.step, words, odds.chances, odds.exact, progress)


def _coached(table: Table) -> Table:
    if not table.setup.hints and not table.position.finished:
        raise NotAllowedError("Hints are off at this table.")
    return table


def _goal(table: Table, view: View) -> "Goal | None":
    from rollwise.coach.chances import goal_in, prize_of

    return goal_in(table.position, view.target, prize_of(view.target, view.best))


def _note_the_chase(host: Host, seen: Table, view: View) -> None:
    """So that the review knows what the player was told to go for."""

    def decide(table: Table) -> Event | None:
        position = table.position
        is_news = position.chased[-1:] != (view.target,) and table.version == view.version
        return Aimed(0, view.target, own=False) if is_news and not position.finished else None

    reachable = view.target and view.target <= seen.setup.rules.highest_score
    if reachable and seen.position.chased[-1:] != (view.target,):
        with suppress(IllegalMoveError):  # its log is full
            host.commit(view.id, decide)


def _warning(advice: Hint, move: str) -> str | None:
    best = advice.options[0]
    chosen = next((option for option in advice.options if option.move == move), best)
    if advice.prize and chosen.cost >= COSTLY_CHANCE:
        return (
            f"“{chosen.label}” lowers the chance of {advice.prize} from {best.chance} to "
            f"{chosen.chance}."
        )
    if best.points - chosen.points >= COSTLY_POINTS:
        cost = round(best.points - chosen.points)
        return f"“{chosen.label}” is about {cost} points worse than the best move."
    return None
