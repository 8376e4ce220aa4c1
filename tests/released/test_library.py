"""What docs/library.md names."""

import inspect
import math

import gymnasium
import numpy as np
import pytest

import rollwise
from tests.released.frozen import FROZEN

CRAG_MEAN = 149.847593  # from tests/data/games/reviews.json: score + lost - luck


def values(advice):
    return {each.move: each.value for each in advice.moves}


def last_round(*players):
    """Everyone has scored alike, and has only Sixes open."""
    game = rollwise.new_game("crag", players)
    for key in game.rules.keys:
        for _ in players * (key != "sixes"):
            game = game.play("final 112").play(f"score {key}")
    return game


@pytest.mark.parametrize(
    ("name", "in_order"),
    [
        ("new_game", "game players"),
        ("score", "game dice"),
        ("load_rules", "game"),
        ("advise", "game dice"),
        ("advise_batch", "game dice rolls_left open upper extra_bonus"),
        ("solve", "game"),
        ("simulate", "game strategy"),
    ],
)
def test_arguments_keep_their_order(name, in_order):
    parameters = inspect.signature(getattr(rollwise, name)).parameters
    assert list(parameters)[: len(in_order.split())] == in_order.split()


def test_a_ruleset_is_found_by_key_name_or_path():
    rules = rollwise.load_rules(game="Yacht Dice")
    assert isinstance(rules, rollwise.Ruleset)
    assert (rules.key, rules.name, rules.dice, rules.rolls) == ("yacht-dice", "Yacht Dice", 5, 3)
    assert (rules.max_players, rules.highest_score) == (1, 375)
    assert (len(rules.keys), rules.keys[0], rules.keys[-1]) == (13, "ones", "chance")
    assert rollwise.load_rules(rules) == rollwise.load_rules("yacht-dice")
    assert rollwise.load_rules(str(FROZEN / "rulesets/grans-crag.toml")).name == "Gran's Crag"


def test_score_pays_every_category():
    points = rollwise.score(game="crag", dice="1 6 6")
    assert points == rollwise.score("crag", [6, 1, 6])
    assert set(points) == set(rollwise.load_rules("crag").keys)
    paid = {key: value for key, value in points.items() if value}
    assert paid == {"crag": 50, "thirteen": 26, "ones": 1, "sixes": 12}


def test_a_seed_gives_the_dice_that_it_gave_in_the_release():
    game = rollwise.new_game(game="yacht-dice", players=["Ann"], seed=1).play("roll")
    assert [list(game.dice), list(game.play("hold none").dice)] == [
        [3, 6, 2, 4, 4],
        [6, 5, 2, 6, 1],
    ]
    assert list(rollwise.new_game("crag").players) == ["You"]


def test_a_game_is_played_and_never_changes():
    start = rollwise.new_game("crag", ["Ann", "Bo", "Cy"])
    assert isinstance(start, rollwise.Game)
    game = start.play(move="roll", dice="255")
    assert (list(start.dice), start.moves, start.previews) == ([], ["roll"], {})
    assert (game.rules.key, list(game.players)) == ("crag", ["Ann", "Bo", "Cy"])
    assert (game.finished, game.round, game.player, game.rolls_left) == (False, 1, "Ann", 1)
    assert {"hold 55", "hold none", "score crag"} < set(game.moves)
    game = game.play("hold 55 roll 355")
    assert (sorted(game.dice), game.previews["crag"]) == ([3, 5, 5], 50)
    scored = game.play("score Crag")
    assert scored.sheets == {"Ann": {"crag": 50}, "Bo": {}, "Cy": {}}
    assert scored.totals == {"Ann": 50, "Bo": 0, "Cy": 0}
    assert scored.play("undo").previews == game.previews
    assert scored.play("leave").player == "Cy"


def test_a_finished_game_has_places():
    game = last_round("Ann", "Bo", "Cy").play("roll 126").play("score sixes")
    game = game.play("final 666").play("score sixes").play("leave")
    assert (game.finished, game.player) == (True, None)
    assert game.places == {"Ann": 2, "Bo": 1, "Cy": None}


def test_a_situation_is_the_decision_at_hand():
    game = rollwise.new_game("american").play("final 11111").play("score yacht")
    game = game.play("final 66612").play("score sixes").play("roll 12345")
    situation = game.situation
    assert isinstance(situation, rollwise.Situation)
    assert (situation.rules, list(situation.dice)) == (game.rules, [1, 2, 3, 4, 5])
    assert (situation.rolls_left, situation.upper, situation.extra_bonus) == (2, 18, True)
    assert set(situation.open) == set(game.rules.keys) - {"yacht", "sixes"}
    assert (situation.previews, sorted(situation.moves)) == (game.previews, sorted(game.moves))


def test_advice_ranks_the_moves_for_points(warm):
    advice = rollwise.advise(game="crag", dice="166", rolls_left=1, open="sixes")
    assert isinstance(advice, rollwise.Advice)
    assert (advice.best, advice.goal, advice.exact, advice.note) == (
        "hold 66",
        "points",
        True,
        None,
    )
    assert advice.reason.endswith(".")
    best, second = advice.moves[:2]
    assert (best.move, best.value, best.cost) == ("hold 66", pytest.approx(13), 0)
    assert (second.move, second.cost) == ("score sixes", pytest.approx(1))
    others = [key for key in rollwise.load_rules("crag").keys if key != "sixes"]
    game = last_round("Ann").play("roll 166")
    for same in (
        rollwise.advise("crag", "166", filled=others),
        rollwise.advise(game),
        rollwise.advise(game.situation),
    ):
        assert values(same) == values(advice)


def test_advice_counts_the_bonuses(warm):
    sixes = rollwise.advise("yacht-dice", "66612", rolls_left=0, open=["sixes"], upper=45)
    assert values(sixes) == {"score sixes": 18 + 35}
    extra = rollwise.advise("american", "66666", rolls_left=0, open="chance", extra_bonus=True)
    assert values(extra) == {"score chance": 130}


def test_advice_plays_for_a_target_or_a_win(warm):
    target = rollwise.advise("crag", "166", open="sixes", need=18)
    win = rollwise.advise("crag", "166", open="sixes", opponent_open=[], lead=-17)
    assert (target.goal, win.goal) == ("target", "win")
    assert [target.moves[0].value, win.moves[0].value] == pytest.approx([1 / 6, 1 / 6])
    game = last_round("Ann", "Bo").play("final 166").play("score sixes").play("roll 266")
    advice = rollwise.advise(game, to_win=True)
    assert (advice.goal, advice.best) == ("win", "hold 66")
    assert advice.moves[0].value == pytest.approx(1 / 6 + 5 / 12)  # a tie is half a win


def test_a_batch_agrees_with_single_advice(warm):
    keys, dice = rollwise.load_rules("yacht-dice").keys, [[1, 2, 6, 6, 6], [2, 3, 4, 5, 5]]
    moves, found = rollwise.advise_batch(
        game="yacht-dice",
        dice=np.array(dice),
        rolls_left=1,
        open=np.array([[key in ("sixes", "chance") for key in keys]] * 2),
        upper=45,
        extra_bonus=False,
    )
    assert found.shape == (2, len(moves))
    for faces, row in zip(dice, found, strict=True):
        legal = {move: v for move, v in zip(moves, row, strict=True) if not math.isnan(v)}
        one = rollwise.advise("yacht-dice", faces, rolls_left=1, open="sixes,chance", upper=45)
        assert legal == pytest.approx(values(one), abs=1e-3)


def test_a_solution_has_the_chance_of_every_score(warm):
    best = rollwise.solve(game="crag", fresh=True)
    assert isinstance(best, rollwise.Solution)
    chances = np.array([best.chances[score] for score in range(245)])
    scores = np.arange(245)
    assert [best.mean, chances @ scores] == pytest.approx([CRAG_MEAN] * 2, abs=1e-3)
    assert best.sd == pytest.approx((chances @ (scores - best.mean) ** 2) ** 0.5, abs=1e-3)
    assert chances[: best.median].sum() < 0.5 <= chances[: best.median + 1].sum()
    assert rollwise.solve("crag").seconds == pytest.approx(best.seconds)


def test_a_simulation_plays_a_level_or_a_function(warm):
    def hasty(situation):
        return "score " + max(situation.previews, key=situation.previews.get)

    done = []
    run = rollwise.simulate(game="crag", strategy=hasty, games=30, seed=1, progress=done.append)
    assert isinstance(run, rollwise.Simulation)
    scores = [score for score, count in run.counts.items() for _ in range(count)]
    assert (run.games, len(scores), run.seed, done[-1]) == (30, 30, 1, 1)
    assert run.mean == pytest.approx(np.mean(scores))
    assert run.sd == pytest.approx(np.std(scores), rel=0.02)
    assert sorted(scores)[14] <= run.median <= sorted(scores)[15]
    assert (run.best_mean, run.lost > 40) == (pytest.approx(CRAG_MEAN, abs=1e-4), True)
    expert = rollwise.simulate("crag", seed=1)
    assert (expert.games, expert.lost) == (10_000, 0)
    assert expert.mean == pytest.approx(CRAG_MEAN, abs=2)


def test_a_batched_policy_is_graded_by_habit_and_row(warm):
    first_legal = rollwise.batched(policy=lambda observations, masks: masks.argmax(axis=1))
    run = rollwise.simulate("crag", first_legal, games=30, seed=1)
    assert 0 < run.lost_error < run.lost / 10
    assert [sum(run.habits.values()), sum(run.rows.values())] == pytest.approx([run.lost] * 2)
    with pytest.raises(rollwise.StrategyError) as raised:
        rollwise.simulate("crag", lambda situation: 1 / 0)
    assert isinstance(raised.value, rollwise.RollwiseError)


def test_the_environment_keeps_its_actions_observations_and_rewards():
    env = gymnasium.make("rollwise.gym:Rollwise/Dice-v0", game="yacht-dice").unwrapped
    observation, info = env.reset(seed=1)
    assert (env.action_space.n, observation.shape) == (223, (61,))
    assert [env.moves[at] for at in (0, 12, 13, 14, 222)] == [
        *("score ones", "score chance", "hold none", "hold 1", "hold 6666")
    ]
    dice = env.situation.dice
    assert observation[:30].reshape(6, 5).sum(axis=1).tolist() == [*map(dice.count, range(1, 7))]
    assert observation[30:46].tolist() == [0, 0, 1, *[1] * 13]
    assert 50 * observation[58] == pytest.approx(sum(dice))
    _, reward, _, _, info = env.step(12)
    assert (reward, info["score"], info["action_mask"][12]) == (sum(dice), sum(dice), 0)


def test_a_match_gives_wins_and_a_margin(warm):
    done = []
    result = rollwise.match(
        game="crag", a="expert", b="beginner", games=100, seed=1, progress=done.append
    )
    assert isinstance(result, rollwise.MatchResult)
    assert (result.games, result.seed, done[-1]) == (100, 1, pytest.approx(1))
    assert result.ties < 0.5 < result.wins - 2 * result.wins_error
    assert result.margin == pytest.approx(17.8, abs=3 * result.margin_error)
    assert result.margin == pytest.approx(result.means[0] - result.means[1])


def test_a_level_is_asked_about_a_situation_that_was_built(warm):
    now = rollwise.new_situation(game="crag", dice="255", rolls_left=1, open="crag,fives")
    assert rollwise.level_move(level="expert", position=now) == rollwise.advise(now).best
    late = rollwise.new_situation(
        "american", "66666", filled="yacht,ones", upper=3, extra_bonus=True
    )
    assert (late.upper, late.extra_bonus, late.previews) == (3, True, {"sixes": 30})


def test_each_error_is_a_rollwise_error(tmp_path):
    (tmp_path / "bad.toml").write_text("dice = 99")
    for error, fault in (
        (rollwise.UnreadableError, lambda: rollwise.score("crag", "127")),
        (rollwise.UnreadableError, lambda: rollwise.load_rules("chess")),
        (rollwise.IllegalMoveError, lambda: rollwise.new_game("crag").play("score crag")),
        (rollwise.RulesetError, lambda: rollwise.load_rules(tmp_path / "bad.toml")),
    ):
        with pytest.raises(error) as raised:
            fault()
        assert isinstance(raised.value, rollwise.RollwiseError)


def test_advice_answers_another_move(solved_cache):
    best, other = rollwise.advise("yacht-dice", "22255", against="score full-house").compare
    assert (other.move, other.now, other.endings) == ("score full-house", 25, {"full-house": 1})
    assert best.now + best.later == pytest.approx(best.value)
    assert best.bonus > other.bonus


def test_points_are_written_with_no_roll():
    assert rollwise.new_game("crag").play("score fives 15").totals == {"You": 15}
