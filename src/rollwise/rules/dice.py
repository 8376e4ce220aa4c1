"""Dice as tuples of faces, and how they are written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement

from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import quote

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)

_FACE_OF = {str(face): face for face in FACES}
_SEPARATORS = re.compile(r"[\s,\-–]+")


def read_dice(dice: str | Iterable[int]) -> Dice:
    """Read `13356`, `1 3 3 5 6`, `1-3-3-5-6`, `1,3,3,5,6` or a list of faces, in order."""
    if isinstance(dice, str):
        faces = list(_SEPARATORS.sub("", dice))
    elif isinstance(dice, Iterable) and not isinstance(dice, dict):
        faces = [str(face) for face in dice]
    else:
        raise UnreadableError('Give dice as text, such as "135", or as a list of faces.')
    try:
        return tuple([_FACE_OF[face] for face in faces])
    except KeyError as error:
        raise UnreadableError(f"A die shows 1 to 6, not {quote(error.args[0])}.") from None


def write_dice(dice: Iterable[int]) -> str:
    return "".join(map(str, sorted(dice)))


def contains(dice: Dice, faces: Dice) -> bool:
    return Counter(faces) <= Counter(dice)


def distinct_rolls(count: int) -> Iterator[Dice]:
    return combinations_with_replacement(FACES, count)


def holds(dice: Dice) -> list[Dice]:
    """Every different way to keep some of these dice and roll at least one."""
    faces = sorted(dice)
    return [held for size in range(len(dice)) for held in sorted(set(combinations(faces, size)))]
