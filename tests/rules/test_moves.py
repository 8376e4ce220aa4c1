import pytest

from rollwise import load_rules
from rollwise.rules.moves import Hold, Leave, Roll, Score, Thrown, Undo, decision_in
from rollwise.rules.notation.loose_moves import loose_move
from rollwise.rules.notation.moves import read_move
from rollwise.rules.notation.situations import read_situation
from rollwise.rules.rulesets.file import ruleset_from

AMERICAN = load_rules("american")
EXACT = {
    "roll": Roll(),
    "undo": Undo(),
    "leave": Leave(),
    "hold none": Hold(()),
    "hold 633": Hold((3, 3, 6)),
    "roll 61234": Thrown((6, 1, 2, 3, 4), Roll()),
    "final 61234": Thrown((6, 1, 2, 3, 4), None),
    "hold 6 roll 61234": Thrown((6, 1, 2, 3, 4), Hold((6,))),
    "score full-house": Score("full-house"),
    "score fives 15": Score("fives", 15),
    "score fours 20+100": Score("fours", 20, 100),
}


@pytest.mark.parametrize("text", EXACT)
def test_an_exact_move_means_the_same_without_entering_the_forgiving_reader(text, monkeypatch):
    monkeypatch.delattr("rollwise.rules.notation.moves.loose_move")
    exact, loose = read_move(text, AMERICAN), loose_move(text, AMERICAN)
    assert repr(exact) == repr(loose) == repr(EXACT[text])  # as == leaves a score's points out


def test_a_row_whose_name_ends_in_a_number_is_not_taken_for_points():
    rows = [{"name": name, "pays": "sum"} for name in ("Run", "Run 3")]
    rules = ruleset_from({"name": "Runs", "dice": 2, "rolls": 1, "categories": rows}, "a ruleset")
    assert repr(read_move("score run 3", rules)) == repr(Score("run-3"))
    assert repr(read_move("score run 4", rules)) == repr(Score("run", 4))


def test_a_situations_moves_are_its_decisions_written_out():
    situation = read_situation(AMERICAN, "33356")
    assert list(map(decision_in, situation.moves)) == situation.decisions
    labels = map(situation.label, [Score("threes"), Hold((3, 3)), Hold(())])
    assert list(labels) == ["Score 9 in Threes", "Hold 3, 3", "Roll them all again"]
