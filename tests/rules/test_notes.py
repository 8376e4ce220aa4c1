"""Which lines of a record are notes, and which could be turns."""

import pytest

from rollwise.rules.notation import notes
from rollwise.rules.notation.tokens import Tokenizer
from tests.support.dice import CRAG

PLAYERS = "Ann", "Mary Jo"
CLUES = notes.Clues(CRAG, PLAYERS)


def tokens(line):
    return Tokenizer(CRAG, PLAYERS).tokens(line.casefold())


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("1. Mary Jo rolled 4-4-5, Crag", "NUMBER NAME VERB DICE GAME_ROW"),
        ("3 of a kind 25", "ROW NUMBER"),
        ("25.12.26 at 19:30", "WORD WORD WORD"),
    ],
)
def test_a_line_is_reduced_to_tokens(line, kinds):
    assert " ".join(token.name for token in tokens(line)) == kinds


@pytest.mark.parametrize(
    "signs", [notes._SIGNS_ANYWHERE, notes._SIGNS_UNDER_HEADERS, notes._SIGNS_IN_A_NOTE]
)
def test_each_sign_is_named_by_a_line_that_shows_it(signs):
    assert [line for line in signs if not notes._shows(tokens(line), {line: signs[line]})] == []


@pytest.mark.parametrize(
    ("line", "above", "under"),
    [
        ("Ann rolled 445", True, True),
        ("1. Ann, Fives", True, True),
        ("Crag 50 0", True, True),
        ("Note: rolled 445", True, True),
        ("⚀⚁⚄ Game", False, True),
        ("Ann rolled well", False, True),
        ("Anne Fives", False, True),
        ("Crag night, 25 December 2026", False, False),
        ("Room 214, Crag", False, False),
        ("we scored Crag twice", False, False),
    ],
)
def test_less_is_needed_under_the_headers(line, above, under):
    found = CLUES.could_be_turn(line), CLUES.could_be_turn(line, under_headers=True)
    assert found == (above, under)
