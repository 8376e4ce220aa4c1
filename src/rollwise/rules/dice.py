"""Dice as tuples of faces, and how they are written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement

from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.synonyms import folded
from rollwise.rules.words import quote

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)

_FACE_OF = {str(face): face for face in FACES}
_SEPARATORS = re.compile(
    r"[\s,;./|+&()\[\]\-\u2010-\u2014\u2212\u00b7\u3001\ufe0e\ufe0f\u20e3]+|\band\b"
)
_GLYPHS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def read_dice(dice: str | Iterable[int]) -> Dice:
    """Read `13356`, `1 3 3 5 6`, `1-3-3-5-6`, `⚀⚂⚂⚄⚅` or a list of faces, in order."""
    if isinstance(dice, str):
        # A word stays whole, so that an error can quote it.
        faces = re.findall(r"[^\W\d]+|\S", _SEPARATORS.sub(" ", with_digits(folded(dice))))
    elif isinstance(dice, Iterable) and not isinstance(dice, dict):
        faces = [with_digits(face) if isinstance(face, str) else str(face) for face in dice]
    else:
        raise UnreadableError('Give dice as text, such as "135", or as a list of faces.')
    try:
        return tuple([_FACE_OF[face] for face in faces])
    except KeyError as error:
        raise UnreadableError(f"A die shows 1 to 6, not {quote(error.args[0])}.") from None


def with_digits(text: str) -> str:
    """In the place of pictures of dice."""
    return text.translate(_GLYPHS)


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
