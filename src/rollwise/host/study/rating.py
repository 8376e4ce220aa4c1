"""A player's rating, from their stored results, and the words for it."""

import json
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Row

from rollwise.coach.rating import Evidence, Rating, rating_from
from rollwise.language.figures import figure, in_a_row, with_sign
from rollwise.language.messages import plural, say

LOOKED_AT = 60  # games: enough for a rating even if most decisions had hints


@dataclass(frozen=True)
class RatingView:
    score: int
    headline: str
    margin: str
    rough: str | None
    change: int  # from the last game
    line: list[int]  # after each game, the earliest first


def unaided_in(result: Row[Any]) -> Evidence:
    """Of one that is graded."""
    return Evidence(*json.loads(result.unaided))


def evidence_of(results: Iterable[Row[Any]], retries: Container[str]) -> list[Evidence]:
    """Of those that are graded. Someone who has seen the dice is right to ignore the odds."""
    rated = (row for row in results if row.unaided and row.game_id not in retries)
    return [game for game in map(unaided_in, rated) if game.share]


def rating_view(games: list[Evidence], name: str | None, most: int) -> RatingView | None:
    """No `name` is the reader. The line has no more than the `most` latest games."""
    if not (rating := rating_from(games[-LOOKED_AT:])):
        return None
    ends = range(max(1, len(games) - most + 1), len(games) + 1)
    ratings = (rating_from(games[max(0, end - LOOKED_AT) : end]) for end in ends)
    line = [each.score for each in ratings if each]
    rough = plural(
        "This is still rough. It will settle after {count} more game without hints.",
        "This is still rough. It will settle after {count} more games without hints.",
        rating.games_to_settle,
    )
    return RatingView(
        score=rating.score,
        headline=_with_an(_plays_like(name, rating.score)),
        margin=say(
            "That is the average that these decisions would earn with ordinary luck, give or take "
            "{margin}.",
            margin=rating.margin,
        ),
        rough=rough if rating.games_to_settle else None,
        change=line[-1] - line[-2] if len(line) > 1 else 0,
        line=line,
    )


class Change(NamedTuple):
    name: str
    is_you: bool
    before: Rating | None
    after: Rating

    @property
    def shown(self) -> str:
        score = self.after.score
        if not (change := score - self.before.score if self.before else 0):
            return figure(score)
        # Translators: a rating and its change, as in "214 (+3)". It stands for {rating}.
        return say("{score} ({change})", score=score, change=with_sign(change))


def changes_in_words(changes: list[Change]) -> str:
    if len(changes) > 1:
        # Translators: one of a list of players' ratings, as in "Ann 214 (+3)".
        each = in_a_row(
            [say("{name}\u00a0{rating}", name=one.name, rating=one.shown) for one in changes]
        )
        if any(one.after.games_to_settle for one in changes):
            return say("Rough ratings: {ratings}.", ratings=each)
        return say("Ratings: {ratings}.", ratings=each)
    return _with_an(_change_in_words(changes[0]))


def _with_an(sentence: str) -> str:
    """English says "an 89". No other language has these words, so none needs more messages."""
    return re.sub(r"like a (?=8|1[18]\b)", "like an ", sentence)


def _change_in_words(change: Change) -> str:
    name, shown = None if change.is_you else change.name, change.shown
    if not change.after.games_to_settle:
        if name is None:
            return say("You now play like a {rating}.", rating=shown)
        return say("{name} now plays like a {rating}.", name=name, rating=shown)
    if name is None:
        return say("At a rough guess, you play like a {rating}.", rating=shown)
    return say("At a rough guess, {name} plays like a {rating}.", name=name, rating=shown)


def _plays_like(name: str | None, score: int) -> str:
    if name is None:
        # Translators: {rating} is an average score, such as 214.
        return say("You play like a {rating}", rating=score)
    return say("{name} plays like a {rating}", name=name, rating=score)
