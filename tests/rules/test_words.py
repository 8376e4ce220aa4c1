"""What the rules say to a player, in English and in another language."""

from dataclasses import astuple

import pytest

from rollwise import RollwiseError, load_rules, new_game
from rollwise.host.home.help import help_for, tagline
from rollwise.host.play.house_rules import switches_of
from rollwise.host.views.rules import rules_view
from rollwise.language.messages import speaking
from rollwise.rules.notation.record_reader import read_records
from rollwise.rules.rulesets.catalog import built_in_games, house_rules_for
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.rules.rulesets.in_words import needs_in_words, row_in_brief
from tests.released.frozen import SECOND
from tests.support.dice import CRAG, DATA
from tests.support.pseudo import plain_words, pseudo

WITH_EVERY_HOUSE_RULE = [
    "+".join([rules.key, *(rule.key for rule in house_rules_for(rules.key))])
    for rules in built_in_games()
]


@pytest.fixture
def translated(pseudo_language):
    with speaking(pseudo_language):
        yield


def texts_in(value):
    if isinstance(value, list | tuple):
        return [text for each in value for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


def all_said_of(rules):
    view = rules_view(rules)
    rows = [(row.name, row.note) for row in view.categories]
    switches = [(switch.name, switch.about) for switch in switches_of(rules)]
    said = view.name, view.title, view.house_rules, rows, switches, tagline(rules)
    return " ".join(texts_in([said, astuple(help_for(rules))]))


@pytest.mark.parametrize(
    ("row", "words", "brief"),
    [
        ({"needs": {"total": 13, "alike": [2]}}, "a total of 13 with a pair", "13 with a pair · 9"),
        ({"needs": {"alike": [3, 2]}}, "three alike and a pair", "triple + pair · 9"),
        ({"needs": {"alike": [2, 2]}}, "two different pairs", "two pairs · 9"),
        (
            {"needs": {"run": 3, "total": 9}},
            "a total of 9 and a run of three",
            "total 9 and run of three · 9",
        ),
        (
            {"needs": [{"faces": "135"}, {"different": 4}]},
            "1-3-5, or 4 different faces",
            "1-3-5 or 4 faces · 9",
        ),
        (
            {"pays": "sum", "plus": 5, "first_roll_plus": 2},
            "any dice",
            "any dice · sum + 5, +2 first roll",
        ),
    ],
)
def test_a_row_is_put_into_words(row, words, brief, pseudo_language):
    game = {"name": "Ω", "dice": 5, "rolls": 2, "categories": [{"name": "Ω", "pays": 9, **row}]}
    (row,) = (rules := ruleset_from(game, "a ruleset")).categories
    assert (needs_in_words(row.needs), row_in_brief(row)) == (words, brief)
    with speaking(pseudo_language):
        assert plain_words(all_said_of(rules)) == []


@pytest.mark.parametrize("game", [*(r.key for r in built_in_games()), *WITH_EVERY_HOUSE_RULE])
def test_all_of_a_built_in_game_is_translated_and_nothing_is_kept_for_another_language(
    game, pseudo_language
):
    english = all_said_of(rules := load_rules(game))
    with speaking(pseudo_language):
        assert plain_words(all_said_of(rules)) == []
    assert all_said_of(rules) == english


@pytest.mark.usefixtures("translated")
def test_a_users_names_stay_as_typed_and_the_rows_that_they_inherit_are_translated(tmp_path):
    own = 'extends = "crag"\nname = "Ours"\nhouse_rules = ["An extra roll"]\n'
    (tmp_path / "ours.toml").write_text(own + 'categories = [{ key = "crag", name = "Ones up" }]')
    rules = load_rules(tmp_path / "ours.toml")
    assert (rules.short_title, rules.house_rule_titles) == ("Ours", ["An extra roll"])
    assert [row.title for row in rules.categories[:2]] == ["Ones up", pseudo("Thirteen")]


@pytest.mark.usefixtures("translated")
def test_the_built_in_games_that_a_release_stored_are_translated(home, open_host):
    SECOND.move_in(home)
    host, ours = open_host(), {rules.key for rules in built_in_games()}
    stored = [host.view_game(view["id"]).rules for view in SECOND.views.values()]
    assert any(rules.house_rules for rules in stored if rules.key in ours)
    for rules in (each for each in stored if each.key in ours):
        assert plain_words(" ".join([rules.title, *(row.name for row in rules.categories)])) == []


@pytest.mark.usefixtures("translated")
@pytest.mark.parametrize(
    "moves",
    [
        ["undo"],
        ["hold 7"],
        ["roll 12"],
        ["score fives 4"],
        ["roll 123", "hold 6"],
        ["roll 123", "score ones 2"],
        ["roll 123", "hold 1 roll 222"],
        ["roll 123", "score ones", "roll 123", "score ones"],
    ],
    ids=lambda moves: moves[-1],
)
def test_a_refused_move_is_translated(moves):
    game = new_game(CRAG)
    for move in moves[:-1]:
        game = game.play(move)
    with pytest.raises(RollwiseError) as refusal:
        game.play(moves[-1])
    assert plain_words(str(refusal.value)) == []


@pytest.mark.usefixtures("translated")
@pytest.mark.parametrize(
    ("text", "typed"),
    [
        (",Ω\nOnes,1\nTwos,2\nThrees,3\nTwos,4\nYatzy,0\nCrag,0\nΨ,1\n", ["Yatzy", "Crag"]),
        ("date: 03/04/2026\n" + (DATA / "games/crag-1.txt").read_text(), []),
    ],
    ids=["sheet", "record"],
)
def test_a_refused_import_is_translated(text, typed):
    (refusal,) = read_records(text.encode())
    assert plain_words(str(refusal), typed) == []
