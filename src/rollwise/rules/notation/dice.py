"""Dice as people write them."""

import re
from collections.abc import Iterable

from rollwise.language.messages import say
from rollwise.rules.dice import FACES, Dice, no_such_face
from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.synonyms import folded
from rollwise.rules.rulesets.ruleset import Ruleset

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
        raise UnreadableError(say('Give dice as text, such as "135", or as a list of faces.'))
    try:
        return tuple([_FACE_OF[face] for face in faces])
    except KeyError as error:
        raise no_such_face(error.args[0]) from None


def read_roll(dice: str | Iterable[int], rules: Ruleset) -> Dice:
    """All the dice of this game."""
    return rules.checked_roll(read_dice(dice))


def with_digits(text: str) -> str:
    """In the place of pictures of dice."""
    return text.translate(_GLYPHS)
