"""One player's past games and statistics, and the faces that Rollwise has rolled."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from heapq import nlargest
from statistics import fmean
from typing import Any

from sqlalchemy import Row

from rollwise.coach.rating import rating_from
from rollwise.host.errors import CoachError
from rollwise.host.host import Host
from rollwise.host.study.filter import Choice, Filter, filter_for
from rollwise.host.study.habits import Habit, habits_in
from rollwise.host.study.rating import LOOKED_AT, evidence_of
from rollwise.host.study.tally import Tally, rivals_in, tallies_of
from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.todays_dice import attempts_of, best_of, retries_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.placings import names_in
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.figures import figure, listed
from rollwise.language.messages import plural, say
from rollwise.rules.errors import TooLargeError
from rollwise.rules.matches.match import Column
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import results

GAMES_A_PAGE = 20
_MOST_POINTS = 60  # on a chart; past that, neighbouring games are averaged
_UNUSUAL = 15.09  # fair dice give a chi-square this large, with five degrees of freedom, 1 in 100
# The keys of `losses`, for the ids of coach/review.py. No screen shows them, and every release
# has sent these.
_LOSSES = {
    "rolled-on": "rolling on instead of scoring",
    "scored-early": "scoring with a roll still to use",
    "wrong-hold": "holding the wrong dice",
    "wrong-zero": "choosing where to take a zero",
    "wrong-row": "scoring in the wrong row",
}

_BestPlay = tuple[float, list[float | None]]  # its mean, and that of each row


@dataclass(frozen=True)
class PastGame:
    id: str
    finished_at: float
    total: int
    place: int | None
    seats: int
    lost: float | None
    marks: list[str]


@dataclass(frozen=True)
class Point:
    first: int  # the games that it averages, counted from 1
    last: int
    score: float
    lost: float | None


@dataclass(frozen=True)
class RowMean:
    name: str
    own: float
    best: float | None


@dataclass(frozen=True)
class History:
    choice: Choice
    played: int
    best: int | None
    best_unaided: int | None
    best_imported: int | None
    best_real: int | None
    best_daily: int | None
    mean: float | None
    best_mean: float | None
    rating: int | None
    wins: float
    contests: int  # games with more than one player
    points: list[Point]
    rows: list[RowMean]
    losses: dict[str, float]  # points a game by kind of decision, the costliest first
    habits: list[Habit]
    problem: str | None  # why the games cannot be graded
    ungraded: int | None  # None while the coach warms up
    games: list[PastGame]  # one page, the latest first
    pages: int
    top: list[PastGame]  # the ten highest
    friends: list[Tally]


@dataclass(frozen=True)
class Faces:
    counts: list[int]
    expected: float
    margin: float  # a fair count is within this of the expected, 95 times in 100
    verdict: str


def history(host: Host, who: Visitor, player: str = "", game: str = "", page: int = 1) -> History:
    chosen = filter_for(host, who, player, game)
    rules, damaged = chosen.rules, host.grader.damaged
    best_play, problem = None, None
    try:
        best_play = host.solver.ask_with_tables(rules, PATIENCE, _best_play, rules)
    except (TooLargeError, CoachError) as error:
        problem = str(error)
    with host.database.reading() as db:
        stored = results.of_player(db, chosen.player_id, rules.fingerprint)
        attempts = attempts_of(db, who.account)
        friends = tallies_of(db, chosen.player_id, rules.fingerprint)
        retries = retries_of(db, who.account, attempts)
    played = [row for row in stored if row.counted]
    ungraded = sum(row.unaided is None and row.game_id not in damaged for row in played)
    # A game that they left, or that others played for them, says nothing of their scoring.
    whole = [row for row in played if row.place and not row.stood_in]
    bests = [row for row in whole if row.for_best]
    rolled = [row for row in bests if row.origin == Origin.ROLLED]
    best = max((row.total for row in rolled), default=None)
    best_unaided = max((row.total for row in rolled if not row.hinted), default=None)
    best_mean, rows = _row_means(chosen, whole, best_play)
    graded = _read_all(row.losses for row in whole if row.lost is not None)
    totals = {kind: sum([game.get(kind, 0) for game in graded]) for kind in set().union(*graded)}
    losses = [
        (_LOSSES.get(kind, kind), lost / len(graded))
        for kind, lost in sorted(totals.items(), key=lambda pair: -pair[1])
    ]
    rating = rating_from(evidence_of(whole[-LOOKED_AT:], retries))
    first = (max(1, page) - 1) * GAMES_A_PAGE
    latest = stored[::-1][first : first + GAMES_A_PAGE]
    top = nlargest(10, whole, key=lambda row: row.total)
    with host.database.reading() as db:
        past = {
            row.game_id: _past(row, retries, rivals_in(db, who.account, row))
            for row in (*latest, *top)
        }
    return History(
        choice=chosen.choice,
        played=len(played),
        best=best,
        best_unaided=best_unaided,
        best_imported=max(
            (row.total for row in bests if row.origin == Origin.IMPORTED), default=None
        ),
        best_real=max((row.total for row in bests if row.origin == Origin.REAL), default=None),
        best_daily=best_of(attempts, chosen.choice.player, rules.key)
        if not rules.switches
        else None,
        mean=fmean(row.total for row in whole) if whole else None,
        best_mean=best_mean,
        rating=rating.score if rating else None,
        wins=sum(row.win for row in played if row.seats > 1),
        contests=sum(row.seats > 1 for row in played),
        points=_points(whole),
        rows=rows,
        losses=dict(losses),
        habits=habits_in(whole, rules),
        problem=problem,
        ungraded=None if isinstance(best_play, Working) else 0 if problem else ungraded,
        games=[past[row.game_id] for row in latest],
        top=[past[row.game_id] for row in top],
        pages=-(-len(stored) // GAMES_A_PAGE),
        friends=friends,
    )


def faces(host: Host, who: Visitor) -> Faces:
    with host.database.reading() as db:
        seats = _read_all(results.faces(db, who.account))
    counts = [sum(seat[face] for seat in seats) for face in range(6)]
    expected = sum(counts) / 6
    if not expected:
        verdict = say("Finish a game, and its dice will be counted here.")
    elif sum((count - expected) ** 2 / expected for count in counts) < _UNUSUAL:
        verdict = plural(
            "This {count} die is as even as fair dice usually are.",
            "These {count} dice are as even as fair dice usually are.",
            sum(counts),
            count=figure(sum(counts)),
        )
    else:
        verdict = plural(
            "Fair dice are as uneven as this {count} about 1 time in 100 or less.",
            "Fair dice are as uneven as these {count} about 1 time in 100 or less.",
            sum(counts),
            count=figure(sum(counts)),
        )
    return Faces(counts, expected, 1.96 * (expected * 5 / 6) ** 0.5, verdict)


def _read_all(texts: Iterable[str]) -> list[Any]:
    """One call for thousands of small JSON texts is several times quicker than one each."""
    return list(json.loads(f"[{','.join(texts)}]"))


def _past(row: Row[Any], retries: set[str], rivals: list[Column]) -> PastGame:
    """`rivals` are the first tries that friends have finished in its match."""
    friends = listed(names_in(rivals))
    marks = [
        # Translators: this and the next eight are tags on a game in a list.
        (say("a copy, not counted"), not row.counted),
        (say("imported"), row.origin == Origin.IMPORTED),
        (say("real dice"), row.real),
        (say("shared dice"), row.challenge and not row.match_id),
        (say("with {friends}", friends=friends) if rivals else say("match"), row.match_id),
        # Translators: a second try at dice that the player had seen.
        (say("retry"), row.game_id in retries),
        # Translators: hints were used in this game.
        (say("hints"), row.hinted),
        (say("computer stood in"), row.bot),
        (say("someone stood in"), row.stood_in and not row.bot),
    ]
    shown = [mark for mark, applies in marks if applies]
    place, seats = row.place, row.seats
    if rivals and not row.attempt:
        place, seats = 1 + sum(each.total > row.total for each in rivals), len(rivals) + 1
    return PastGame(row.game_id, row.finished_at, row.total, place, seats, row.lost, shown)


def _points(played: list[Row[Any]]) -> list[Point]:
    step, points = max(1, -(-len(played) // _MOST_POINTS)), []
    for first in range(0, len(played), step):
        some = played[first : first + step]
        lost = [row.lost for row in some if row.lost is not None]
        score = fmean(row.total for row in some)
        points.append(Point(first + 1, first + len(some), score, fmean(lost) if lost else None))
    return points


def _best_play(_: Warmup, rules: Ruleset) -> _BestPlay | None:
    """None where the spread of scores is too large to work out."""
    from rollwise.solver.tables import tables_of

    with suppress(TooLargeError):
        return tables_of(rules).mean, tables_of(rules).category_means.tolist()
    return None


def _row_means(
    chosen: Filter, played: list[Row[Any]], best_play: _BestPlay | Working | None
) -> tuple[float | None, list[RowMean]]:
    if not played:
        return None, []
    rules, sheets = chosen.rules, _read_all(row.sheet for row in played)
    if renamed := chosen.renamed:
        sheets = [{renamed.get(key, key): sheet[key] for key in sheet} for sheet in sheets]
    names = [category.title for category in rules.categories]
    own = [sum([sheet.get(key, 0) for sheet in sheets]) / len(sheets) for key in rules.keys]
    best_mean, best = best_play if isinstance(best_play, tuple) else (None, [None] * len(own))
    rows = list(map(RowMean, names, own, best))
    if rules.bonus or rules.extra:
        bonus = best_mean and best_mean - sum(row.best or 0 for row in rows)
        rows.append(
            RowMean(say("Bonus"), max(0, fmean(row.total for row in played) - sum(own)), bonus)
        )
    return best_mean, rows
