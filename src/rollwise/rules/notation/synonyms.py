"""Other ways to write a category. Each means one thing, so none is a guess."""

import re
import unicodedata

_WORDS = {
    **{"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"},
    **{"13": "thirteen", "aces": "ones", "deuces": "twos", "treys": "threes", "pairs": "pair"},
    **{"sm": "small", "sml": "small", "lg": "large", "lrg": "large", "lge": "large"},
    **{"big": "large", "little": "small", "ace": "ones", "deuce": "twos", "trey": "threes"},
    **{"str": "straight", "oak": "kind", "yahtzee": "yacht", "yatzy": "yacht"},
    **{"of": "", "a": "", "the": ""},
}
_WHOLE_NAMES = {
    "sixs": "sixes",
    "onepair": "pair",
    "trips": "threekind",
    "threeofakind": "threekind",
    "fourofakind": "fourkind",
    "twopairs": "twopair",
    "fh": "fullhouse",
    "bstraight": "largestraight",
    "sstraight": "smallstraight",
    "choice": "chance",
}


def folded(text: str) -> str:
    """Without case, wide digits, no-break spaces and the like."""
    return unicodedata.normalize("NFKC", text).casefold()


def usual_word(word: str) -> str:
    return _WORDS.get(word, word)


def usual_name(letters: str) -> str:
    """`letters` is a name's usual words, run together."""
    return _WHOLE_NAMES.get(letters, letters)


def usual_form(name: str) -> str:
    """The same for `3 of a kind` and `Three of a kind`, or for `Aces`, `1s` and `Ones`."""
    return usual_name("".join(map(usual_word, re.findall(r"\d+|[^\W\d_]+", folded(name)))))
