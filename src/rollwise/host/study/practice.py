"""A player's own mistakes, brought back as puzzles."""

import json
import random
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row

from rollwise.coach.habit_words import habit_words
from rollwise.host.coaching.hints import decision_called
from rollwise.host.errors import DamagedGameError, NoSuchGameError
from rollwise.host.host import Host
from rollwise.host.study.filter import Choice, Filter, filter_for
from rollwise.host.study.puzzles import Board, Verdict, board_of, verdict_on
from rollwise.host.tables.best import bests
from rollwise.host.tables.log import record_of
from rollwise.host.tables.repetition import MASTERED, mark
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import RulesView, rules_view
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.figures import sentences
from rollwise.language.messages import say
from rollwise.rules.moves import Decision, Score, decision_in
from rollwise.rules.notation.record import Record
from rollwise.rules.notation.situations import read_situation
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.store import practice, results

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
    # Those before it that were good gambles, and so no mistakes. Its answer drops them.
    passed_over: list[Source] | None = None


@dataclass(frozen=True)
class Practice:
    choice: Choice
    rules: RulesView
    puzzle: Puzzle
    board: Board
    played: str | None  # what the player did in that game
    learning: int
    mastered: int
    topic: str | None  # the habit
    tip: str | None


def next_puzzle(
    host: Host,
    who: Visitor,
    player: str = "",
    game: str = "",
    habit: str = "",
) -> Practice | Working:
    """The player's next, or the next for one `habit`.

    It waits for the player's latest game to be graded, but not for a backlog.
    """
    chosen = filter_for(host, who, player, game)
    words = habit_words().get(habit)
    habit = habit if words else ""
    rules, whose = chosen.rules, (chosen.player_id, chosen.rules.fingerprint)
    if working := host.solver.working_on_tables(rules, PATIENCE):
        return working
    with host.database.reading() as db:
        ungraded = practice.ungraded(db, rules.fingerprint, whose[0], host.grader.damaged, 1)
        is_behind = ungraded == [results.last_game(db, *whose)]
        due = practice.due_puzzles(db, *whose, host.scheduler.now(), MASTERED, _MOST_TRIED, habit)
        streaks = practice.streaks(db, *whose)
    if is_behind:
        return Working()
    passed_over: list[Source] = []
    for row in due:
        with suppress(DamagedGameError, NoSuchGameError):
            if found := _from_a_game(host, chosen, row):
                situation, move = found
                source = Source(row.game_id, row.seat, row.number)
                break
            passed_over.append(Source(row.game_id, row.seat, row.number))
    else:
        (situation, move), source = host.solver.ask(_made_up, rules, habit), None
    mastered = streaks.pop(MASTERED, 0)
    return Practice(
        choice=chosen.choice,
        rules=rules_view(rules),
        puzzle=_as_puzzle(situation, source, move.text, passed_over),
        board=board_of(situation),
        played=situation.label(move) if source else None,
        learning=sum(streaks.values()) - len(passed_over),
        mastered=mastered,
        topic=str(words.name) if words else None,
        tip=str(words.tip) if words else None,
    )


def _as_puzzle(
    at: Situation, source: Source | None, against: str | None, passed_over: list[Source] | None
) -> Puzzle:
    return Puzzle(
        list(at.dice),
        at.rolls_left,
        list(at.open),
        at.upper,
        source,
        at.extra_bonus,
        against,
        passed_over,
    )


def answer_puzzle(host: Host, who: Visitor, game: str, puzzle: Puzzle, move: str | None) -> Verdict:
    """No `move` asks for the answer, which counts as a miss. So does a wrong first try."""
    rules = filter_for(host, who, "", game).rules
    situation = read_situation(
        rules, puzzle.dice, puzzle.rolls_left, puzzle.open, None, puzzle.upper, puzzle.extra_bonus
    )
    verdict = verdict_on(host, situation, move, decision_called(situation, puzzle.against))
    is_mastered = _keep(host, who, puzzle, verdict.right) == MASTERED
    if move is None and puzzle.source:
        return replace(verdict, words=say("You will meet this puzzle again."))
    mastered = verdict.right and is_mastered and say("You have mastered this one.")
    return replace(verdict, words=sentences(verdict.words, mastered))


def _keep(host: Host, who: Visitor, puzzle: Puzzle, right: bool) -> int | None:
    """What an answer changes. It gives the streak, if the puzzle is one of the visitor's own."""

    def is_theirs(db: Connection, each: Source) -> bool:
        is_possible = each.game_id.isascii() and 0 <= each.seat < 1000 and 0 <= each.number < 1000
        return is_possible and practice.account_of(db, each.game_id, each.seat) == who.account

    if not (puzzle.source or puzzle.passed_over):
        return None
    with host.database.writing() as db:
        for each in (puzzle.passed_over or [])[:_MOST_TRIED]:
            if is_theirs(db, each):
                practice.drop(db, each.game_id, each.seat, each.number)
        if (source := puzzle.source) and is_theirs(db, source):
            return mark(db, source.game_id, source.seat, source.number, right, host.scheduler.now())
    return None


def _from_a_game(host: Host, chosen: Filter, row: Row[Any]) -> tuple[Situation, Decision] | None:
    """The position and the move played, unless that move was right for the player's goal. This is
    asked only of a puzzle that is about to be set, as it may take a solve."""
    with host.database.reading() as db:
        table = host.games.load(db, row.game_id)
        record, (_, to_beat) = record_of(db, table), bests(db, table)
    # It may have been played under other names, whose tables are not at hand.
    is_new = not row.due_at and not host.solver.working_on_tables(record.rules, PATIENCE)
    if is_new and host.solver.ask(_served_a_goal, record, to_beat, row.seat, row.number):
        return None
    # Its game may have had other names for the same rows.
    keys = {} if record.rules.keys == chosen.rules.keys else chosen.rules.same_rows(record.rules)
    position, move = json.loads(row.position), decision_in(row.played)
    position["open"] = [keys.get(key, key) for key in position["open"]]
    situation = read_situation(chosen.rules, **position)
    if isinstance(move, Score):
        move = Score(keys.get(move.category, move.category))
    return situation, move


def _served_a_goal(_: Warmup, record: Record, to_beat: int | None, seat: int, number: int) -> bool:
    from rollwise.coach.review import excused, review_for_points

    moment = excused(review_for_points(record)[seat].moments[number], record, to_beat, hurried=True)
    return bool(moment.gamble) or moment.in_doubt


def _made_up(_: Warmup, rules: Ruleset, habit: str) -> tuple[Situation, Decision]:
    from rollwise.coach.puzzles import make_puzzle

    return make_puzzle(rules, random.Random(), habit)
