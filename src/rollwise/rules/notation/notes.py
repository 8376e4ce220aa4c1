"""Tells a record's titles and notes from lines of play that are written some other way."""

import re
from collections.abc import Sequence

from rollwise.rules.notation.categories import usual_forms
from rollwise.rules.notation.dice import with_digits
from rollwise.rules.notation.loose_moves import VERBS
from rollwise.rules.notation.player_lists import loose_key
from rollwise.rules.notation.synonyms import folded, usual_form, usual_name, usual_word
from rollwise.rules.rulesets.ruleset import Ruleset

_DATE_OR_TIME = re.compile(
    r"(?<![\d/.-])(?:\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{2,4}|\d\d/\d\d|\d\d?:\d\d|"
    r"\d\d?(?:st|nd|rd|th|\s?[ap]m)\b|(?:19|20)\d\d)(?!\d)|"
    r"(?<!\d)\d\d?\s(?:jan|feb|march|apr|may|june|july|aug|sep|oct|nov|dec)[a-z]*"
)
_NOTE = re.compile(
    r"\W*(?:notes?|comments?|title|event|place|location|venue|site|where|when|time|table|room|"
    r"game|match|week|day|session|season)\b"
)
_WORD = re.compile(r"\d+|[^\W\d_]+")
_LONGEST_NAME = 8  # in words

# A line is reduced to a letter for each thing in it: a player's Name, a Verb, a Category, one that
# is also the Game's name, Dice, Points, or any other word.
_ANYWHERE = re.compile(
    r"Vw?D|V[PC]*C|VP?G(?!w)|D[wP]?[NCGV]|[NCG]w?D|CP|PC|^P?N[PC]+(?!w)|^P?NG(?!w)|^P?NV(?!w)|"
    r"NPG|NGP(?!w)|^GPP+$|NVP"
)
_UNDER_HEADERS = re.compile(r"D|^P?N.*[VCGP]|C.*P|P.*C|GP(?!w)|PG|PP$|VP|^[^w]*[PC][^w]*$|^w[VC]$")


class Clues:
    """What a line of one game's play could hold."""

    def __init__(self, rules: Ruleset, players: Sequence[str]) -> None:
        self._roll = re.compile(rf"(?<!\d)[1-6](?:[\s,/.|-]{{0,3}}[1-6]){{{rules.dice - 1}}}(?!\d)")
        self._dice = rules.dice
        title = usual_form(rules.name)
        self._kinds = {form: "G" if form in title else "C" for form in usual_forms(rules)}
        self._kinds |= {usual_form(loose_key(name)): "N" for name in players}
        self._kinds.pop("", None)

    def could_be_turn(self, line: str, *, under_headers: bool = False, alone: bool = False) -> bool:
        """Less is needed under the headers, and less still in a game with no other turns."""
        text = with_digits(folded(line))
        is_note, kinds = _NOTE.match(text), self._kinds_in(text)
        if is_note and not kinds.startswith("N"):
            return bool(re.search(r"VD|D[CG]|VC", kinds[2:] if kinds[1:2] == "D" else kinds))
        if under_headers and (_UNDER_HEADERS.search(kinds) or (alone and "P" in kinds)):
            return True
        return bool(_ANYWHERE.search(kinds))

    def _kinds_in(self, text: str) -> str:
        text = _DATE_OR_TIME.sub(" x ", text)
        words = _WORD.findall(self._roll.sub(lambda roll: re.sub(r"\D", "", roll[0]), text))
        usual, kinds, at = list(map(usual_word, words)), [], 0
        while at < len(words):
            size, kind = 1, self._kind_of(words[at])
            for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
                named = self._kinds.get(usual_name("".join(usual[at:end])))
                if named and (end - at > 1 or kind == "w"):
                    size, kind = end - at, named
                    break
            kinds.append(kind)
            at += size
        return "".join(kinds)

    def _kind_of(self, word: str) -> str:
        if not word.isdigit():
            return "V" if word in VERBS else "w"
        if not word.strip("123456") and len(word) >= min(max(self._dice, 2), 3):
            return "D"
        return "P" if len(word) <= 3 or len(word) == self._dice else "w"
