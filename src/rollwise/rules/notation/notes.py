"""Tells a record's titles and notes from turns that are written in some way it cannot read.

A note is passed over, but such a turn must be refused, or a game would lose it unseen. A line is
reduced to tokens, and could be a turn if it shows any of the signs below.
"""

import re
from collections.abc import Sequence
from itertools import product

from rollwise.rules.notation.dice import with_digits
from rollwise.rules.notation.synonyms import folded
from rollwise.rules.notation.tokens import Token, Tokenizer
from rollwise.rules.rulesets.ruleset import Ruleset

NAME, VERB, ROW, GAME_ROW, DICE, NUMBER, WORD, END = Token
ANY_ROW = ROW | GAME_ROW
NO_WORD = ~WORD  # a word after it would make it prose, as in "we scored Crag twice"

_LONGEST_RUN = 4


def _run(*steps: Token) -> set[tuple[Token, ...]]:
    """Tokens that stand side by side. A step such as `ROW | NUMBER` is either of them."""
    return set(product(*steps))


# Each sign is named by a line that shows it.
_SIGNS_ANYWHERE = {
    "rolled 445": _run(VERB, DICE) | _run(VERB, WORD, DICE),
    "scored Fives": _run(VERB, ROW),
    "scored Crag": _run(VERB, GAME_ROW, NO_WORD) | _run(VERB, NUMBER, GAME_ROW, NO_WORD),
    "445 Crag": _run(DICE, NAME | ANY_ROW | VERB),
    "445 for Crag": _run(DICE, WORD | NUMBER, NAME | ANY_ROW | VERB),
    "Ann 445": _run(NAME | ANY_ROW, DICE) | _run(NAME | ANY_ROW, WORD, DICE),
    "Fives 15": _run(ROW, NUMBER) | _run(NUMBER, ROW),
    "Ann Crag 50": _run(NAME, GAME_ROW, NUMBER, NO_WORD) | _run(NAME, NUMBER, GAME_ROW),
    "Ann scored 50": _run(NAME, VERB, NUMBER),
}
_SIGNS_UNDER_HEADERS = {
    "445": _run(DICE),
    "Crag 50": _run(GAME_ROW, NUMBER, NO_WORD) | _run(NUMBER, GAME_ROW),
    "totals 177 150": _run(NUMBER, NUMBER, END),
    "scored 50": _run(VERB, NUMBER),
}
_SIGNS_IN_A_NOTE = {
    "Note: rolled 445": _run(VERB, DICE),
    "Note: scored Fives": _run(VERB, ROW),
    "Note: had 445 Crag": _run(DICE, ANY_ROW),
}
_CALLED_A_NOTE = re.compile(
    r"\W*(?:notes?|comments?|title|event|place|location|venue|site|where|when|time|table|room|"
    r"game|match|week|day|session|season)\b"
)


class Clues:
    """What a line of one game's play could hold."""

    def __init__(self, rules: Ruleset, players: Sequence[str]) -> None:
        self._tokenizer = Tokenizer(rules, players)

    def could_be_turn(self, line: str, *, under_headers: bool = False, alone: bool = False) -> bool:
        """Less is needed under the headers, and less still in a game with no other turns."""
        text = with_digits(folded(line))
        tokens = self._tokenizer.tokens(text)
        if _CALLED_A_NOTE.match(text) and tokens[:1] != [NAME]:
            is_numbered = tokens[1:2] == [DICE]  # as in "Room 214"
            return _shows(tokens[2:] if is_numbered else tokens, _SIGNS_IN_A_NOTE)
        if under_headers and (_is_turn_under_headers(tokens) or (alone and NUMBER in tokens)):
            return True
        return (
            _shows(tokens, _SIGNS_ANYWHERE)
            or _opens_with_a_player_and_a_move(tokens)
            or _is_a_row_of_a_sheet(tokens)
        )


def _is_turn_under_headers(tokens: list[Token]) -> bool:
    a_player_did_something = any(
        token in VERB | ANY_ROW | NUMBER for token in _after_the_player(tokens)
    )
    has_a_row_and_points = ROW in tokens and NUMBER in tokens
    has_either_and_no_prose = (ROW in tokens or NUMBER in tokens) and WORD not in tokens
    is_a_misspelt_name_and_a_move = tokens in ([WORD, VERB], [WORD, ROW])
    return (
        a_player_did_something
        or has_a_row_and_points
        or has_either_and_no_prose
        or is_a_misspelt_name_and_a_move
        or _shows(tokens, _SIGNS_UNDER_HEADERS)
    )


def _opens_with_a_player_and_a_move(tokens: list[Token]) -> bool:
    """As in "1. Ann, Fives", but not in "Ann rolled well"."""
    move, following, *_ = *_after_the_player(tokens), END, END
    return move in VERB | ANY_ROW | NUMBER and following in NO_WORD


def _is_a_row_of_a_sheet(tokens: list[Token]) -> bool:
    """As in "Crag 50 0", with points for two players or more."""
    return len(tokens) > 2 and tokens[0] is GAME_ROW and set(tokens[1:]) == {NUMBER}


def _after_the_player(tokens: list[Token]) -> list[Token]:
    """Nothing, unless the line opens with a player's name. A round's number may come first."""
    rest = tokens[1:] if tokens[:1] == [NUMBER] else tokens
    return rest[1:] if rest[:1] == [NAME] else []


def _shows(tokens: list[Token], signs: dict[str, set[tuple[Token, ...]]]) -> bool:
    line = (*tokens, END)
    lengths = range(1, _LONGEST_RUN + 1)
    runs = {line[at : at + length] for at in range(len(line)) for length in lengths}
    return any(runs & sign for sign in signs.values())
