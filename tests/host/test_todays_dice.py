from datetime import UTC, datetime, timedelta

import pytest

import rollwise
from tests.support.dice import CRAG, PERFECT_CRAG, play_out, rolled

POOR_CRAG = {**PERFECT_CRAG, "crag": "112"}
DAY = 24 * 3600


def play_today(host, sheet=PERFECT_CRAG, **more):
    return play_out(host, host.start_shared_dice("crag", **more), sheet)


def test_todays_first_attempt_counts_and_a_retry_is_marked(host):
    begun = rolled(host, host.start_shared_dice("crag"), "112")
    assert host.start_shared_dice("crag") == begun
    first = play_out(host, host.make_move(begun.id, begun.version, "score crag"), POOR_CRAG)
    assert (first.challenge.daily_best, first.game.badge, first.best) == (194, None, None)
    assert host.start_shared_dice("crag").id == first.id
    retry = play_today(host, again=True)
    assert (retry.challenge.daily_best, retry.game.badge) == (194, None)
    assert "retry" in retry.game.marks
    assert host.home().daily[0].games[1].total == 194
    assert host.history().best_daily == 194
    assert "retry" not in host.start_shared_dice("crag", player="Bo").game.marks


def test_a_better_day_is_a_new_daily_best(host):
    play_today(host, POOR_CRAG)
    host.clock.turn(DAY)
    assert play_today(host).game.badge == "New daily Best"


def test_a_better_retry_is_no_new_daily_best(host):
    play_today(host, POOR_CRAG)
    host.clock.turn(DAY)
    play_today(host, POOR_CRAG)
    assert play_today(host, again=True).game.badge is None


def test_playing_on_after_todays_dice_leaves_the_familys_seating(host):
    host.start(CRAG, ["Ann", "Bo"])
    host.rematch(play_today(host, player="Bo").id)
    host.start(CRAG, ["Cy"], replaces=host.start_shared_dice("crag", player="Ann").id)
    assert [player.name for player in host.home().games[1].players] == ["Ann", "Bo"]


def test_discarding_a_poor_start_earns_no_new_first_attempt(host):
    host.discard_game(rolled(host, host.start_shared_dice("crag"), "112").id)
    assert "retry" in host.start_shared_dice("crag").game.marks


def test_the_unfinished_games_tell_a_retry_from_a_first_attempt(host):
    play_today(host, player="Ann")
    retry = host.start_shared_dice("crag", player="Ann", again=True)
    first = host.start_shared_dice("crag", player="Bo")
    kinds = {game.id: game.kind for game in host.home().unfinished}
    assert kinds == {
        first.id: f"Dice of {first.challenge.day}",
        retry.id: f"Dice of {first.challenge.day}, retry",
    }


def test_the_streak_lasts_through_the_next_day_and_no_longer(host):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            play_today(host)
        streaks.append(host.home().daily[0].streak)
        host.clock.turn(DAY)
    assert streaks == [1, 2, 2, 0, 1]


def test_only_a_date_that_it_is_somewhere_can_be_played(host):
    today = datetime.fromtimestamp(host.clock.now(), UTC).date()
    days = [host.start_shared_dice("crag", day=str(today + timedelta(n))) for n in (-1, 0, 1)]
    assert len({view.seed_hash for view in days}) == 3
    with pytest.raises(rollwise.UnreadableError, match="Check the date"):
        host.start_shared_dice("crag", day=str(today + timedelta(3)))


def test_changing_the_player_keeps_shared_dice_and_the_meter_knows_a_best(host):
    play_out(host, host.start(CRAG, ["Bo"]), POOR_CRAG)
    old = host.start_shared_dice("crag", player="Ann")
    new = host.start(CRAG, ["Bo"], replaces=old.id)
    assert (new.seed_hash, new.challenge.day, new.target) == (old.seed_hash, old.challenge.day, 195)
    with pytest.raises(rollwise.UnreadableError, match="for one person"):
        host.start(CRAG, ["Ann", "Bo"], replaces=new.id)


def test_the_ending_gives_the_coach_s_score_on_the_same_dice_and_seals_nothing(host, warm):
    host.warm_up(CRAG)
    view = host.start_shared_dice("crag")
    while not view.finished:
        move = host.hint(view.id, view.version).hint.options[0].move if view.dice else "roll"
        view = host.make_move(view.id, view.version, move)
    ending = host.ending(view.id)
    assert ending.coach == f"The coach scored {view.players[0].total} with these dice."
    assert ending.praise == ""  # every move had a hint
    assert host.view_game(view.id).viewer.undo
