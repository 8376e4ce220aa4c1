"""A sentence that keeps its facts, for a test to count again, and the words for dice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from typing import Any, ParamSpec

from rollwise.language.figures import listed
from rollwise.language.messages import say
from rollwise.rules.dice import Dice

P = ParamSpec("P")


@dataclass(frozen=True)
class Claim:
    kind: str
    facts: dict[str, Any]
    words: str


def claim(sentence: Callable[P, str]) -> Callable[P, Claim]:
    bind = signature(sentence).bind

    @wraps(sentence)
    def claimed(*args: P.args, **more: P.kwargs) -> Claim:
        return Claim(sentence.__name__, bind(*args, **more).arguments, sentence(*args, **more))

    return claimed


def many(face: int | None) -> str:
    # Translators: these six stand for {faces} where that means any number of dice with one face.
    return (say("1s"), say("2s"), say("3s"), say("4s"), say("5s"), say("6s"))[(face or 0) - 1]


def some(count: int, face: int) -> str:
    faces = many(face)
    return (
        # Translators: these six stand for {dice} in the coach's reasons, as in "three 4s".
        say("a {face}", face=face),
        say("two {faces}", faces=faces),
        say("three {faces}", faces=faces),
        say("four {faces}", faces=faces),
        say("five {faces}", faces=faces),
        say("six {faces}", faces=faces),
    )[count - 1]


def named(held: Dice) -> str:
    if len(held) == 1:
        return say("a single {face}", face=held[0])
    return some(len(held), held[0]) if len(set(held)) == 1 else "-".join(map(str, held))


def spare(dice: Dice) -> str:
    return listed([many(face) if dice.count(face) > 1 else face for face in sorted(set(dice))])
