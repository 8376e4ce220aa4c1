"""A player's own mistakes, brought back as puzzles."""

import json
import random
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Row

from rollwise.host.coaching.hints import Hint, hint_for
from rollwise.host.errors import DamagedGameError, NoSuchGameError
from rollwise.host.host import Host
from rollwise.host.study.filter import Choice, Filter, filter_for
from rollwise.host.study.habits import habit_words
from rollwise.host.study.lessons import rule_called
from rollwise.host.tables.best import bests
from rollwise.host.tables.log import record_of
from rollwise.host.tables.repetition import MASTERED, mark
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import RulesView, rules_view
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.notation.moves import read_move
from rollwise.rules.notation.record import Record
from rollwise.rules.notation.situations import read_situation
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.store import practice, results

_ANSWER_PATIENCE = 8  # seconds
_MOST_TRIED = 20  # puzzles that are looked at for one that is fit to set


@dataclass(frozen=True)
class Source:
    game_id: str
    seat: int
    number: int


@dataclass(frozen=True)
class Puzzle:
    dice: list[int]
    rolls_left: int
    open: list[str]
    upper: int
    source: Source | None = None  # None if it is made up
    extra_bonus: bool = False
    against: str | None = None  # the move that was played, or that tempts


@dataclass(frozen=True)
class Practice:
    choice: Choice
    rules: RulesView
    puzzle: Puzzle
    previews: dict[str, int]
    played: str | None  # what the player did in that game
    learning: int
    mastered: int
    topic: str | None  # the habit or the rule of thumb
    tip: str | None
    is_last: bool  # of a lesson's


@dataclass(frozen=True)
class Verdict:
    right: bool
    words: str
    hint: Hint | None  # only once it is solved or asked for


def next_puzzle(
    host: Host,
    who: Visitor,
    player: str = "",
    game: str = "",
    habit: str = "",
    lesson: str = "",
    number: int = 1,
) -> Practice | Working:
    """The player's next, or the next for one `habit`, or that `number` of a `lesson`'s.

    It waits for the player's latest game to be graded, but not for a backlog.
    """
    chosen = filter_for(host, who, player, game)
    words = habit_words().get(habit, {})
    habit = habit if words else ""
    rules, whose = chosen.rules, (chosen.player_id, chosen.rules.fingerprint)
    if working := host.solver.working_on_tables(rules, PATIENCE):
        return working
    if lesson:
        rule = rule_called(chosen.choice.game, lesson)
        situation = rule.positions[place := min(max(1, number), len(rule.positions) - 1)]
        shown = rules_view(rules), _as_puzzle(situation, None, None), situation.previews, None, 0, 0
        return Practice(
            chosen.choice, *shown, rule.title, rule.text, place == len(rule.positions) - 1
        )
    with host.database.reading() as db:
        ungraded = practice.ungraded(db, rules.fingerprint, whose[0], host.grader.damaged, 1)
        is_behind = ungraded == [results.last_game(db, *whose)]
        due = practice.due_puzzles(db, *whose, host.scheduler.now(), MASTERED, _MOST_TRIED, habit)
        streaks = practice.streaks(db, *whose)
    if ungraded:
        host.grader.request(rules)
    if is_behind:
        return Working()
    for row in due:
        with suppress(DamagedGameError, NoSuchGameError):
            if found := _from_a_game(host, chosen, row):
                situation, move = found
                source = Source(row.game_id, row.seat, row.number)
                break
            streaks[0] -= 1
    else:
        (situation, move), source = host.solver.ask(_made_up, rules, habit), None
    mastered = streaks.pop(MASTERED, 0)
    return Practice(
        choice=chosen.choice,
        rules=rules_view(rules),
        puzzle=_as_puzzle(situation, source, move),
        previews=situation.previews,
        played=situation.label(move) if source else None,
        learning=sum(streaks.values()),
        mastered=mastered,
        topic=words.get("name"),
        tip=words.get("tip"),
        is_last=False,
    )


def _as_puzzle(at: Situation, source: Source | None, against: str | None) -> Puzzle:
    return Puzzle(
        list(at.dice), at.rolls_left, list(at.open), at.upper, source, at.extra_bonus, against
    )


def answer_puzzle(host: Host, who: Visitor, game: str, puzzle: Puzzle, move: str | None) -> Verdict:
    """No `move` asks for the answer, which counts as a miss. So does a wrong first try."""
    rules = filter_for(host, who, "", game).rules
    situation = read_situation(
        rules, puzzle.dice, puzzle.rolls_left, puzzle.open, None, puzzle.upper, puzzle.extra_bonus
    )
    if host.solver.working_on_tables(rules, _ANSWER_PATIENCE):
        raise IllegalMoveError("The coach is still warming up. Try again in a moment.")
    hint, cost, right = host.solver.ask(_judged, situation, move, puzzle.against)
    streak, source = None, puzzle.source
    if source and source.game_id.isascii() and {source.seat, source.number} <= set(range(1000)):
        with host.database.writing() as db:
            if practice.account_of(db, source.game_id, source.seat) == who.account:
                now = host.scheduler.now()
                streak = mark(db, source.game_id, source.seat, source.number, right, now)
    if cost is None:
        return Verdict(False, "You will meet this puzzle again." if source else "", hint)
    if not right:
        words = f"That is {cost:.1f} points worse than the best move. Try again."
        return Verdict(False, words, None)
    said = ["Close enough: only a shade behind the best." if cost else "That is the best move."]
    said += ["You have mastered this one."] * (streak == MASTERED)
    return Verdict(True, " ".join(said), hint)


def _from_a_game(host: Host, chosen: Filter, row: Row[Any]) -> tuple[Situation, str] | None:
    """The position and the move played, unless that move was right for the player's goal. This is
    asked only of a puzzle that is about to be set, as it may take a solve."""
    with host.database.reading() as db:
        table = host.games.load(db, row.game_id)
        record, (_, to_beat) = record_of(db, table), bests(db, table)
    # It may have been played under other names, whose tables are not at hand.
    is_new = not row.due_at and not host.solver.working_on_tables(record.rules, PATIENCE)
    if is_new and host.solver.ask(_served_a_goal, record, to_beat, row.seat, row.number):
        host.scheduler.call_later(0, partial(_drop, host, row))
        return None
    # Its game may have had other names for the same rows.
    keys = {} if record.rules.keys == chosen.rules.keys else chosen.rules.same_rows(record.rules)
    position, (verb, _, rest) = json.loads(row.position), row.played.partition(" ")
    position["open"] = [keys.get(key, key) for key in position["open"]]
    situation = read_situation(chosen.rules, **position)
    return situation, f"{verb} {keys.get(rest, rest)}"


def _drop(host: Host, row: Row[Any]) -> None:
    with host.database.writing() as db:
        practice.drop(db, row.game_id, row.seat, row.number)


def _served_a_goal(_: Warmup, record: Record, to_beat: int | None, seat: int, number: int) -> bool:
    from rollwise.coach.review import excused, review_for_points

    moment = excused(review_for_points(record)[seat].moments[number], record, to_beat, hurried=True)
    return bool(moment.gamble) or moment.in_doubt


def _made_up(_: Warmup, rules: Ruleset, habit: str) -> tuple[Situation, str]:
    from rollwise.coach.puzzles import make_puzzle

    return make_puzzle(rules, random.Random(), habit)


def _judged(
    _: Warmup, situation: Situation, move: str | None, against: str | None
) -> tuple[Hint, float | None, bool]:
    """The advice, what the move costs, and whether that is near enough."""
    from rollwise.coach.review import grade_of

    hint = hint_for(situation, against=against)
    if move is None:
        return hint, None, False
    costs = {option.move: option.cost for option in hint.options}
    if (cost := costs.get(str(read_move(move, situation.rules)))) is None:
        raise IllegalMoveError("That move cannot be made here.")
    return hint, cost, grade_of(situation.rules, cost) in ("best", "fine")
