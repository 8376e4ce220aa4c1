"""A player's own mistakes, brought back as puzzles."""

import json
import random
import time
from dataclasses import dataclass

from rollwise.host.coaching.hints import Hint, hint_for
from rollwise.host.host import Host
from rollwise.host.study.filter import Choice, catch_up, subject_of
from rollwise.host.play.table import record_of
from rollwise.host.views.view import RulesView, bests, rules_view
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.moves import read_move
from rollwise.rules.situation import read_situation
from rollwise.store import practice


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


@dataclass(frozen=True)
class Practice:
    choice: Choice
    rules: RulesView
    puzzle: Puzzle | None  # None while the coach warms up
    previews: dict[str, int]
    played: str | None  # what the player did in that game
    learning: int
    mastered: int


@dataclass(frozen=True)
class Verdict:
    right: bool
    words: str
    hint: Hint | None  # only once it is solved or asked for


def next_puzzle(host: Host, player: str, game: str, who: Visitor = LOCAL) -> Practice:
    subject = subject_of(host, player, game, who)
    rules, whose = subject.rules, (subject.player_id, subject.rules.fingerprint)
    if catch_up(host, subject) is None:
        return Practice(subject.choice, rules_view(rules), None, {}, None, 0, 0)
    while True:
        with host.database.reading() as db:
            row, streaks = (
                practice.next_puzzle(db, *whose, time.time()),
                practice.streaks(db, *whose),
            )
        if not row or row.due_at or not _served_a_goal(host, row.game_id, row.seat, row.number):
            break
        with host.database.writing() as db:
            practice.drop(db, row.game_id, row.seat, row.number)
    if row:
        position, (verb, _, rest) = json.loads(row.position), row.played.partition(" ")
        position["open"] = [subject.renamed.get(key, key) for key in position["open"]]
        situation = read_situation(rules, **position)
        source = Source(row.game_id, row.seat, row.number)
        played = situation.label(f"{verb} {subject.renamed.get(rest, rest)}")
    else:
        from rollwise.coach.puzzles import make_puzzle

        situation, source, played = make_puzzle(rules, random.Random()), None, None
    puzzle = Puzzle(
        list(situation.dice),
        situation.rolls_left,
        list(situation.open),
        situation.upper,
        source,
        situation.extra_bonus,
    )
    mastered = streaks.pop(practice.MASTERED, 0)
    counts = sum(streaks.values()), mastered
    return Practice(subject.choice, rules_view(rules), puzzle, situation.previews, played, *counts)


def answer(
    host: Host, game: str, puzzle: Puzzle, move: str | None, who: Visitor = LOCAL
) -> Verdict:
    """No `move` asks for the answer, which counts as a miss. So does a wrong first try."""
    from rollwise.coach.review import grade_of

    rules = subject_of(host, "", game, who).rules
    situation = read_situation(
        rules, puzzle.dice, puzzle.rolls_left, puzzle.open, None, puzzle.upper, puzzle.extra_bonus
    )
    if not host.warmup.ready(rules, 8):
        raise IllegalMoveError("The coach is still warming up. Try again in a moment.")
    hint = hint_for(situation)
    costs = {option.move: option.cost for option in hint.options}
    cost = None if move is None else costs.get(str(read_move(move, rules)))
    if move is not None and cost is None:
        raise IllegalMoveError("That move cannot be made here.")
    right = cost is not None and grade_of(rules, cost) in ("best", "fine")
    streak = None
    source = puzzle.source
    if source and source.game_id.isascii() and {source.seat, source.number} <= set(range(1000)):
        with host.database.writing() as db:
            if practice.account_of(db, source.game_id, source.seat) == who.account:
                streak = practice.mark(
                    db, source.game_id, source.seat, source.number, right, time.time()
                )
    if cost is None:
        return Verdict(False, "You will meet this puzzle again." if source else "", hint)
    if not right:
        return Verdict(
            False, f"That is {cost:.1f} points worse than the best move. Try again.", None
        )
    words = "Close enough: only a shade behind the best." if cost else "That is the best move."
    return Verdict(
        True, words + " You have mastered this one." * (streak == practice.MASTERED), hint
    )


def _served_a_goal(host: Host, game_id: str, seat: int, number: int) -> bool:
    """Asked only of a puzzle that is about to be set, as it may take a solve."""
    from rollwise.coach.review import excused, review_for_points

    with host.database.reading() as db:
        table = host.tables.load(db, game_id)
        record, (_, to_beat) = record_of(db, table.setup), bests(db, table)
    moment = excused(review_for_points(record)[seat].moments[number], record, to_beat, hurried=True)
    return bool(moment.gamble) or moment.in_doubt
