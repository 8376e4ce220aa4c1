import pytest

from rollwise import IllegalMoveError, UnreadableError, new_game


def crag(*moves, players=("Ann", "Bo")):
    game = new_game("crag", players, seed=1)
    for move in moves:
        move, _, dice = move.partition("=")
        game = game.play(move, dice=dice or None)
    return game


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["hold none"], "held before the first roll"),
        (["hold 6"], "held before the first roll"),
        (["score ones"], "scored before the first roll"),
        (["roll", "roll"], "already rolled"),
        (["roll", "hold none", "hold none"], "No rolls are left"),
        (["roll=255", "hold 255"], "All the dice are held"),
        (["roll=255", "hold 22"], "cannot hold 22 when the dice are 255"),
        (["roll=255", "hold 55=156"], "lacks the held dice"),
        (["roll", "score ones=111"], "Dice go with roll or hold"),
        (["roll", "score ones", "roll", "score ones", "roll", "score ones"], "already filled"),
        (["undo"], "until the next dice are seen"),
        (["roll", "score ones", "roll", "undo"], "until the next dice are seen"),
        (["roll", "score ones", "undo", "undo"], "until the next dice are seen"),
        (["leave", "leave"], "only player cannot leave"),
    ],
)
def test_a_move_at_the_wrong_time_is_refused_with_the_reason(moves, reason):
    crag(*moves[:-1])
    with pytest.raises(IllegalMoveError, match=reason):
        crag(*moves)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("", "not a move"),
        ("hold", "not a move"),
        ("score", "not a move"),
        ("undo 366", "not a move"),
        ("hold 9", "1 to 6"),
        ("score thirten", "Did you mean thirteen"),
        ("score zzz", "Choose from crag, thirteen"),
    ],
)
def test_an_unreadable_move_is_not_called_illegal(move, reason):
    with pytest.raises(UnreadableError, match=reason):
        crag("roll").play(move)


@pytest.mark.parametrize("move", ["SCORE Three of a Kind", " score  three-of-a-kind\n"])
def test_categories_go_by_key_or_name_in_any_case(move):
    assert crag("roll=444", move).sheets["Ann"] == {"three-of-a-kind": 25}


def test_held_dice_keep_their_places():
    assert crag("roll=525", "hold 5 5=355").dice == (5, 3, 5)


def test_a_die_held_earlier_may_be_released():
    game = new_game("yacht-dice").play("roll", dice="66123").play("hold 66", dice="66444")
    assert sorted(game.play("hold 444", dice="44444").dice) == [4] * 5


def test_a_zero_may_be_taken_while_another_row_would_pay():
    assert crag("roll=661", "score low-straight").sheets["Ann"] == {"low-straight": 0}


def test_undo_and_another_roll_gives_the_dice_that_were_coming_anyway():
    assert crag("roll", "score ones", "undo", "hold none") == crag("roll", "hold none")


def test_the_rest_play_on_when_one_leaves():
    game = crag("roll=661", "score crag", "roll", "leave", players=("Ann", "Bo", "Cy"))
    assert (game.player, game.dice) == ("Cy", ())
    game = game.play("roll", dice="123").play("score ones")
    assert (game.player, game.round) == ("Ann", 2)
    assert game.places == {"Ann": 1, "Bo": None, "Cy": 2}


def test_equal_totals_share_a_place_and_the_next_is_skipped():
    turns = ["roll=661", "score crag"] * 2 + ["roll=123", "score ones"]
    assert crag(*turns, players=("Ann", "Bo", "Cy")).places == {"Ann": 1, "Bo": 1, "Cy": 3}


@pytest.mark.parametrize(
    ("game", "players", "reason"),
    [
        ("yacht-dice", ["Ann", "Bo"], "one player, not 2"),
        ("crag", [], "1 to 50 players, not 0"),
        ("crag", [f"P{n}" for n in range(51)], "1 to 50 players, not 51"),
        ("crag", ["Zoë", " zoe\u0308"], "Two players are called"),
        ("crag", ["  "], "cannot be empty"),
        ("crag", ["\u200b"], "cannot be empty"),
        ("crag", ["x" * 41], "40 characters at most"),
        ("crag", ["a\x1b[2J"], "control character, U\\+001B"),
        ("crag", ["a\n"], "control character"),
        ("crag", ["a\u202eb"], "control character"),
        ("crg", ["Ann"], "Did you mean crag"),
    ],
)
def test_a_game_that_cannot_start_says_why(game, players, reason):
    with pytest.raises(UnreadableError, match=reason) as refusal:
        new_game(game, players)
    assert str(refusal.value).isprintable()
