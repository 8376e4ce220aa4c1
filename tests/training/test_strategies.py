"""Asking a level, and what a bot that goes wrong is told."""

import pickle
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import rollwise
from rollwise import IllegalMoveError, StrategyError, UnreadableError, batched, level_move

pytestmark = pytest.mark.usefixtures("solved_cache")
runs = pytest.mark.parametrize(
    "run",
    [
        lambda bot: rollwise.simulate("yacht-dice", bot, games=20, seed=1),
        lambda bot: rollwise.match("yacht-dice", "beginner", bot, games=20, seed=1),
    ],
    ids=["simulate", "match"],
)


@runs
def test_a_bot_that_raises_is_told_where(run):
    seen = []

    def brittle(situation):
        seen.append(situation)
        return situation.moves[0] if len(situation.open) > 2 else {}["\x1b[2J"]

    with pytest.raises(
        StrategyError, match=r"brittle, raised KeyError.*test_strategies.py"
    ) as told:
        run(brittle)
    dice, upper = "".join(map(str, seen[-1].dice)), seen[-1].upper
    position = f"Yacht Dice; dice {dice}; rolls left 2; open yacht,chance; upper {upper}"
    assert str(told.value).endswith(f"\nPosition: {position}")
    assert isinstance(told.value.__cause__, KeyError)


@runs
def test_a_policy_that_raises_is_told_which_game_did_it(run):
    @batched
    def superstitious(observations, masks):
        if observations[:, 2].any():
            raise ValueError("three ones")
        return masks.argmax(axis=1)

    with pytest.raises(StrategyError, match=r"three ones.*\nPosition: Yacht Dice; dice 111"):
        run(superstitious)


@runs
@pytest.mark.parametrize(
    ("bot", "error", "cause"),
    [
        (
            lambda _: "score ones",
            IllegalMoveError,
            r'"score ones".*\n.*open twos.*\nLegal moves: s',
        ),
        (lambda _: "undo", IllegalMoveError, '"undo", which is not legal'),
        (lambda _: "score fivs", UnreadableError, '"score fivs", which is not a move'),
        (lambda _: None, UnreadableError, 'chose "None"'),
        (batched(lambda _, masks: [0] * len(masks)), IllegalMoveError, r"ones. \(action 0\)"),
        (batched(lambda _, masks: [-1] * len(masks)), IllegalMoveError, "action -1"),
        (batched(lambda _, masks: [223] * len(masks)), IllegalMoveError, "action 223"),
        (
            batched(lambda _, masks: np.zeros(len(masks))),
            UnreadableError,
            'whole number, not "0.0"',
        ),
        (batched(lambda _, masks: (masks.argmax(1), None)), UnreadableError, "This tuple is not"),
        (lambda _: sys.exit(), StrategyError, "raised SystemExit"),
        (batched(lambda _, masks: [0]), UnreadableError, r"shape \(20,\), not \(1,\)"),
    ],
)
def test_a_bad_move_is_refused_with_the_position(run, bot, error, cause):
    with pytest.raises(error, match=cause) as told:
        run(bot)
    assert "\nPosition: Yacht Dice; dice " in str(told.value)


def test_a_policy_that_fails_only_on_many_games_is_not_blamed_on_one():
    @batched
    def hungry(observations, masks):
        if len(masks) > 30:
            raise MemoryError
        return masks.argmax(axis=1)

    with pytest.raises(StrategyError, match=r"MemoryError .* in a batch of 50, which starts here"):
        rollwise.simulate("crag", hungry, games=100)


def test_a_match_says_which_of_two_namesakes_went_wrong():
    bots = lambda now: now.moves[0], lambda now: "undo"
    for role, seats in ("second", bots), ("first", bots[::-1]):
        with pytest.raises(IllegalMoveError, match=f"^The {role} strategy"):
            rollwise.match("crag", *seats)


@pytest.mark.parametrize("bot", [lambda observations, masks: 0, batched(lambda situation: 0)])
def test_a_function_and_its_mark_must_agree(bot):
    with pytest.raises(UnreadableError, match=r"@rollwise\.batched"):
        rollwise.simulate("crag", bot)


class Agent:
    @batched
    def act(self, observations, masks):
        return masks.argmax(axis=1)


def test_a_method_can_be_batched_and_sent_to_another_process(monkeypatch):
    monkeypatch.setitem(sys.modules, __name__, SimpleNamespace(Agent=Agent))
    assert pickle.loads(pickle.dumps(Agent.act)) is Agent.act
    run = rollwise.simulate("crag", Agent().act, games=5, seed=1)
    assert run == rollwise.simulate("crag", lambda now: now.moves[0], games=5, seed=1)


def test_a_function_sees_the_dice_in_the_order_that_earlier_releases_gave():
    def keep_the_first(now):
        return f"hold {now.dice[0]}" if now.rolls_left else now.moves[0]

    assert rollwise.simulate("crag", keep_the_first, games=200, seed=1).mean == pytest.approx(
        18.69, abs=0.006
    )


def test_what_is_no_game_is_named():
    with pytest.raises(UnreadableError, match="not a function"):
        rollwise.simulate(lambda now: now.moves[0], "crag")
    with pytest.raises(UnreadableError, match="Did you mean yacht-dice"):
        rollwise.load_rules("yacht")


def test_a_move_may_be_spelt_as_people_do():
    def chatty(situation):
        return "Keep 6" if situation.rolls_left and 6 in situation.dice else situation.moves[0]

    def plain(situation):
        return chatty(situation).replace("Keep", "hold")

    first, second = (rollwise.simulate("crag", bot, games=5, seed=1) for bot in (chatty, plain))
    assert first == second


@pytest.mark.parametrize("level", ["beginner", "regular", "student", "expert"])
def test_a_level_that_is_asked_plays_as_it_does_in_a_simulation(level):
    asked = rollwise.simulate("crag", lambda now: level_move(level, now), games=10, seed=1)
    assert asked == rollwise.simulate("crag", level, games=10, seed=1)


def test_a_champion_plays_safe_where_an_expert_rolls_on_for_points():
    game = rollwise.new_game("crag", ["Ann", "Bo"])
    for key in game.rules.keys[1:-1]:
        game = game.play("final 112").play(f"score {key}").play("final 112").play(f"score {key}")
    game = game.play("final 112").play("score crag")
    assert level_move("champion", game) == "roll"
    game = game.play("roll 666")
    assert [level_move(level, game) for level in ("champion", "expert")] == [
        "score sixes",
        "hold 66",
    ]
    assert level_move("champion", game.situation) == "hold 66"


def test_a_level_is_asked_only_about_a_real_position():
    game = rollwise.new_game("crag")
    with pytest.raises(UnreadableError, match="a Game or a Situation"):
        level_move("expert", "166")
    with pytest.raises(UnreadableError, match="3 dice, not 2"):
        level_move("beginner", rollwise.Situation(game.rules, (6, 6), 1, game.rules.keys, 0))


def test_two_players_of_a_solo_game_are_told_of_the_house_rule(tmp_path):
    with pytest.raises(UnreadableError, match=r"choose yacht-dice\+free-joker\+several-players\.$"):
        rollwise.new_game("yacht-dice+free-joker", ["Ann", "Bo"])
    (tmp_path / "own.toml").write_text('extends = "yacht-dice"\nname = "Own"\nmax_players = 1')
    with pytest.raises(UnreadableError, match=r"for one player, not 2\.$"):
        rollwise.new_game(tmp_path / "own.toml", ["Ann", "Bo"])
