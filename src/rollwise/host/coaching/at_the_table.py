"""The coach at a table: hints, warnings and targets."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from rollwise.coach.prizes import Prize
from rollwise.host.coaching.hints import Hint, goal_hint, hint_for, weigh
from rollwise.host.errors import NotAllowedError
from rollwise.host.host import Host
from rollwise.host.play.moves import view_game
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import LOCAL, Visitor
from rollwise.host.views.view import View
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import plural, say
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.events import Aimed, Event, Hinted
from rollwise.rules.moves import Decision, Hold, Roll, Score
from rollwise.rules.notation.moves import read_move
from rollwise.rules.play import after, current_turn
from rollwise.rules.position import Position
from rollwise.rules.situation import situation_in

# A move that gives away this much is worth a warning.
COSTLY_POINTS = 3.0
COSTLY_CHANCE = 0.02


@dataclass(frozen=True)
class Coaching:
    view: View
    hint: Hint | None
    warming: bool = False
    warning: str | None = None


def hint(
    host: Host,
    who: Visitor,
    id: str,
    version: int,
    about: str | None = None,
    goal: Literal["points", "chance"] = "points",
    held: list[int] | None = None,
) -> Coaching:
    """Advice for the current player, which the game then remembers was given.

    With a move to ask `about`, there is advice only if that move is costly. The reason answers that
    move, or else a new choice of positions `held`. The `chance` is that of a win, or in a solo game
    of reaching the target.
    """
    table = coached(host.table(who, id)).at(version)
    situation, turn = situation_in(table.position), current_turn(table.position)
    table.moving_seat(Roll(), None, who)
    view, for_goal = view_game(host, who, id), goal == "chance"
    places = turn.held if held is None else tuple(at for at in range(len(turn.dice)) if at in held)
    is_picked = places and set(places) != set(turn.held)  # and not just left from the last roll
    holding = Hold(tuple(sorted(turn.dice[at] for at in places))) if is_picked else None
    move = read_move(about, situation.rules) if about else holding
    against = move if isinstance(move, Hold | Score) else None
    asked = table.position, view.target, view.best, for_goal, bool(about), places, against
    advice = host.solver.ask_with_tables(situation.rules, 0 if about else PATIENCE, _advice, *asked)
    if isinstance(advice, Working):
        return Coaching(view, None, warming=True)
    warning = _warning(advice, against, view.target) if about and against else None
    if about and not warning:
        return Coaching(view, None)
    if for_goal:
        _note_the_chase(host, table, view)

    def decide(table: Table) -> Event | None:
        advised = advice.options[0].move if advice.prize else None
        given = [each.for_goal for each in table.at(version).hints]
        if given and advised in (None, *given):
            return None
        return Hinted(turn.seat, advised, against.text if warning and against else None)

    return Coaching(host.commit(who, id, decide), advice, warning=warning)


def wake_coach(host: Host, who: Visitor, id: str) -> None:
    """When a table opens, so that its first hint need not wait for the game to be solved."""
    setup = host.table(who, id).setup
    if setup.hints:
        host.solver.wake(setup.rules)


def set_target(host: Host, who: Visitor, id: str, target: int | None) -> View:
    """A solo game's target. With none, it is the score to beat."""

    def decide(table: Table) -> Event | None:
        event = Aimed(table.moving_seat(Roll(), None, who), target, own=True)
        return None if after(table.position, event) == table.position else event

    return host.commit(who, id, decide)


def note_target(host: Host, who: Visitor, id: str) -> None:
    """The player has been shown their chance of the target, so the review should know of it."""
    table = coached(host.table(who, id))
    _note_the_chase(host, table, view_game(host, who, id))


def is_new_target(position: Position, target: int | None) -> bool:
    in_reach = target is not None and target <= position.rules.highest_score
    return in_reach and not position.finished and position.chased[-1:] != (target,)


def coached(table: Table) -> Table:
    if not table.setup.hints and not table.position.finished:
        raise NotAllowedError(say("Hints are off at this table."))
    return table


def _advice(
    warmup: Warmup,
    position: Position,
    target: int | None,
    best: int | None,
    for_goal: bool,
    holds_up_a_move: bool,
    held: tuple[int, ...],
    against: Decision | None,
) -> Hint:
    from rollwise.coach.chances import goal_in

    situation = situation_in(position)
    goal = goal_in(position, target, best) if for_goal or not holds_up_a_move else None
    weighed = weigh(warmup, situation, goal, may_solve=for_goal) if goal else None
    if for_goal and weighed:
        return goal_hint(situation, weighed, held, against)
    advice = hint_for(situation, held, weighed, against)
    if for_goal:
        return replace(advice, note=say("There is no Best to beat yet, so this plays for points."))
    return advice


def _note_the_chase(host: Host, seen: Table, view: View) -> None:
    def decide(table: Table) -> Event | None:
        is_news = table.version == view.version and is_new_target(table.position, view.target)
        return Aimed(0, view.target, own=False) if is_news else None

    if is_new_target(seen.position, view.target):
        with suppress(IllegalMoveError):  # its log is full
            host.commit(LOCAL, view.id, decide)


def _warning(advice: Hint, move: Decision, target: int | None) -> str | None:
    best = advice.options[0]
    chosen = next((option for option in advice.options if option.move == move.text), best)
    if advice.prize and chosen.cost >= COSTLY_CHANCE:
        prize = Prize(advice.prize, target or 0)
        return prize.lowered(chosen.label, str(best.chance), str(chosen.chance))
    if best.points - chosen.points >= COSTLY_POINTS:
        return plural(
            "“{move}” is about {count} point worse than the best move.",
            "“{move}” is about {count} points worse than the best move.",
            round(best.points - chosen.points),
            move=chosen.label,
        )
    return None
