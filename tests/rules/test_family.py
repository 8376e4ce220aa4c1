"""The rest of the family, house rules, and rulesets that extend a built-in game."""

import pytest

import rollwise
from rollwise import RulesetError, load_rules, new_game, score


@pytest.mark.parametrize(
    ("game", "dice", "paid"),
    [
        ("yacht-classic", "33333", {"four-of-a-kind": 12, "full-house": 0, "yacht": 50}),
        ("yacht-classic", "12345", {"little-straight": 30, "big-straight": 0, "choice": 15}),
        ("yacht-classic", "22555", {"full-house": 19, "four-of-a-kind": 0}),
        ("yacht-12", "44444", {"full-house": 20, "four-of-a-kind": 20}),
        ("yacht-12", "23456", {"small-straight": 15, "large-straight": 30}),
        (
            "yatzy",
            "33366",
            {"one-pair": 12, "two-pairs": 18, "three-of-a-kind": 9, "full-house": 21},
        ),
        ("yatzy", "55551", {"two-pairs": 0, "four-of-a-kind": 20, "one-pair": 10}),
        ("yatzy", "23456", {"small-straight": 0, "large-straight": 20}),
        ("Crag + Thirteen without pair", "661", {"crag": 50, "thirteen": 0}),
        ("crag+thirteen-without-pair", "346", {"thirteen": 26}),
        ("yacht-dice+five-alike-full-house", "44444", {"full-house": 25}),
    ],
)
def test_dice_pay_what_the_rules_say(game, dice, paid):
    assert paid.items() <= score(game, dice).items()


def after(game, *turns):
    """With five 4s on the table."""
    game = new_game(game)
    for key, dice in turns:
        game = game.play(f"roll {dice}").play(f"score {key}")
    return game.play("roll 44444")


LOWER = [(key, "12346") for key in load_rules("american").keys[6:] if key != "yacht"]


def test_a_forced_joker_goes_in_its_own_row_then_a_pattern_then_a_zero():
    assert len(after("american").previews) == 13
    own = after("american", ("yacht", "11111"))
    assert (own.previews, own.play("score fours").totals) == ({"fours": 20}, {"You": 170})
    assert own.play("score fours").play("undo").totals == {"You": 50}
    with pytest.raises(rollwise.IllegalMoveError, match="must go in Fours"):
        own.play("score chance")
    pattern = after("american", ("yacht", "12346"), ("fours", "12346"))
    assert list(pattern.previews.values()) == [20, 20, 25, 30, 40, 20]
    assert pattern.play("score large-straight").totals == {"You": 44}  # no extra after a 0
    last = after("american", *LOWER, ("fours", "12346"), ("yacht", "11111"))
    assert last.previews == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)
    assert last.play("score ones").totals["You"] == last.totals["You"] + 100


def test_a_free_joker_goes_anywhere_but_pays_in_full_only_once_its_own_row_is_filled():
    early = after("american+free-joker", ("yacht", "11111")).previews
    late = after("american+free-joker", ("yacht", "11111"), ("fours", "12346")).previews
    assert (len(early), early["full-house"], late["full-house"], late["ones"]) == (12, 0, 25, 0)
    assert (
        after("yacht-dice+free-joker", ("yacht", "11111")).play("score fours").totals["You"] == 70
    )


def test_rules_that_differ_in_meaning_have_other_fingerprints_and_only_those():
    names = [
        "yacht-dice",
        "yacht-dice+free-joker",
        "american",
        "american+free-joker",
        "crag",
        "crag+extra-roll",
    ]
    assert len({load_rules(name).fingerprint for name in names}) == len(names)
    assert (
        load_rules("yacht-dice+several-players").fingerprint == load_rules("yacht-dice").fingerprint
    )
    assert load_rules("american").highest_score == 1575


OURS = """\
extends = "Crag"
name = "Gran’s Crag"
rolls = 3
remove = ["odd-straight"]

[[categories]]
key = "crag"
pays = 60

[[categories]]
name = "Pair"
needs = { alike = [2] }
pays = "matched"
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_extends_a_built_in_game_however_windows_saved_it(tmp_path, encoding):
    (tmp_path / "ours.toml").write_bytes(OURS.replace("\n", "\r\n").encode(encoding))
    rules = load_rules(tmp_path / "ours.toml")
    assert (rules.key, rules.name, rules.rolls) == ("grans-crag", "Gran’s Crag", 3)
    assert (rules.keys[0], rules.keys[-1], "odd-straight" in rules.keys) == ("crag", "pair", False)
    assert (score(rules, "661")["crag"], score(rules, "661")["pair"]) == (60, 12)


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('"Crag"', '"crg"', 'extends names "crg".* Did you mean crag'),
        ("extends", "extend", "remove needs extends"),
        ("rolls", "roles", '"roles" is not a key. Did you mean rolls'),
        ('"odd-straight"', '"odd-strait"', "remove names .* Did you mean odd-straight"),
        ('key = "crag"', 'key = "crg"', '"crg" is new.* Did you mean crag'),
        ('"matched"', '"matchd"', "pays must be .* Did you mean matched"),
        ("alike = [2]", "run = 2", "needs must have alike"),
        ("alike", "alik", "Did you mean alike"),
        ('"Crag"', "“Crag”", "not valid TOML.* straight quotes"),
        ('name = "Gran’s Crag"\n', "", "name is missing"),
        ("rolls = 3", 'repeat = { category = "crag", bonus = 9 }', "all alike, and crag does not"),
        ("rolls = 3", 'repeat = { category = "three-of-a-kind", joker = "forsed" }', "mean forced"),
        ("rolls = 3", "dice = 2", "total must be a whole number from 2 to 12"),
    ],
)
def test_a_mistake_names_the_key_the_cause_and_a_near_match(tmp_path, right, wrong, told):
    (tmp_path / "ours.toml").write_text(OURS.replace(right, wrong, 1), "utf-8")
    with pytest.raises(RulesetError, match=told):
        load_rules(tmp_path / "ours.toml")
