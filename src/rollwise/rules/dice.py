"""Dice as tuples of faces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement

from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import quote

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)


def no_such_face(given: object) -> UnreadableError:
    return UnreadableError(say("A die shows 1 to 6, not {text}.", text=quote(str(given))))


def write_dice(dice: Iterable[int]) -> str:
    return "".join(map(str, sorted(dice)))


def faces_in(digits: str) -> Dice:
    """Of dice as Rollwise writes them. What people write goes through notation/dice.py."""
    return tuple(map(int, digits))


def contains(dice: Dice, faces: Dice) -> bool:
    return Counter(faces) <= Counter(dice)


def without(dice: Dice, faces: Dice) -> Dice:
    """In order."""
    return tuple(sorted((Counter(dice) - Counter(faces)).elements()))


def most_alike(dice: Dice) -> int:
    """The face that most of them show, or the highest such."""
    return max(dice, key=lambda face: (dice.count(face), face))


def distinct_rolls(count: int) -> Iterator[Dice]:
    return combinations_with_replacement(FACES, count)


def holds(dice: Dice) -> list[Dice]:
    """Every different way to keep some of these dice and roll at least one."""
    faces = sorted(dice)
    return [held for size in range(len(dice)) for held in sorted(set(combinations(faces, size)))]
