from concurrent.futures import ThreadPoolExecutor

import pytest

from rollwise import IllegalMoveError
from rollwise.host.errors import NoSuchGameError, WrongSeatError
from rollwise.store.errors import ConflictError, StorageError
from tests.support.dice import CRAG, PERFECT_CRAG, YACHT, play_out, take_turn

POOR = {**PERFECT_CRAG, "crag": "112"}
TRIO = ["Ann", "Bo", "Cy"]


def test_fifty_players_finish_a_game_that_replays_the_same(host, open_host):
    view = host.start(CRAG, [f"P{n}" for n in range(50)], 48)
    view = play_out(host, view, *[POOR] * 49, PERFECT_CRAG)
    assert [player.place for player in view.players] == [2] * 49 + [1]
    assert open_host().view_game(view.id) == view


def test_a_draw_can_fall_on_anyone(host):
    assert {host.start(CRAG, TRIO, "draw").seat for _ in range(80)} == {0, 1, 2}


def test_a_rematch_passes_the_start_on_and_keeps_the_tally(host):
    first = play_out(host, host.start(CRAG, TRIO, 2), PERFECT_CRAG, POOR, POOR)
    assert first.viewer.status == "Ann wins"
    second = host.rematch(first.id)
    assert (second.seat, [player.wins for player in second.players]) == (0, [1, 0, 0])
    assert host.rematch(first.id).id == second.id
    assert host.view_game(first.id).sealed
    second = play_out(host, second, PERFECT_CRAG, PERFECT_CRAG, POOR)
    assert second.viewer.status == "Ann and Bo share the win"
    assert [(player.place, player.wins) for player in second.players] == [
        (1, 1.5),
        (1, 0.5),
        (3, 0),
    ]
    assert host.rematch(second.id).seat == 1


def test_whoever_left_cannot_win_and_is_not_in_the_rematch(host):
    view = take_turn(host, host.start(CRAG, TRIO), "crag", "112")
    view = take_turn(host, view, "crag", "661")
    view = host.make_move(view.id, view.version, "leave", seat=1)
    assert (view.seat, view.viewer.undo, view.latest.news) == (2, False, "Bo left the game.")
    view = play_out(host, view, POOR, None, POOR)
    assert [player.place for player in view.players] == [1, None, 1]
    rematch = host.rematch(view.id)
    assert ([player.name for player in rematch.players], rematch.seat) == (["Ann", "Cy"], 1)


def test_the_game_ends_when_the_last_with_a_turn_leaves(host):
    view = host.start(CRAG, ["Ann", "Bo"])
    for category in [key for key in CRAG.keys for _ in range(2)][:-1]:
        view = take_turn(host, view, category, "112")
    with pytest.raises(IllegalMoveError, match="no turns left"):
        host.make_move(view.id, view.version, "leave", seat=0)
    view = host.make_move(view.id, view.version, "leave")
    assert (view.finished, view.viewer.status, view.best) == (True, "Ann wins", None)
    view = host.make_move(view.id, view.version, "undo")
    assert (view.seat, view.players[0].wins, view.players[1].left) == (0, 0, True)


def test_only_the_right_seat_moves_and_only_the_scorer_undoes(host):
    view = take_turn(host, host.start(CRAG, TRIO), "crag", "661")
    with pytest.raises(WrongSeatError, match="for Bo"):
        host.make_move(view.id, 2, "roll", seat=0)
    with pytest.raises(WrongSeatError, match="for Ann"):
        host.make_move(view.id, 2, "undo", seat=1)
    assert host.make_move(view.id, 2, "undo", seat=0).version == 3


def test_of_many_who_race_for_one_version_exactly_one_gets_it(open_host):
    hosts = [open_host() for _ in range(4)] * 2
    game = hosts[0].start(YACHT, None).id

    def attempt(host, version, move):
        try:
            return host.make_move(game, version, move)
        except ConflictError:
            return None

    with ThreadPoolExecutor(8) as pool:
        for version, move in enumerate(["roll", "hold none", "score ones", "undo", "hold none"]):
            (winner,) = filter(None, pool.map(attempt, hosts, [version] * 8, [move] * 8))
            assert all(host.view_game(game) == winner for host in hosts)


def test_home_remembers_the_last_players_of_each_game(host):
    host.start(CRAG, ["Old"])
    host.discard_game(host.start(CRAG, TRIO).id)
    assert {
        offer.rules.key: [each.name for each in offer.players] for offer in host.home().games
    } == {
        "yacht-dice": ["You"],
        "crag": TRIO,
    }


def test_only_an_unfinished_game_can_be_discarded_and_not_from_a_stale_page(host):
    view = host.make_move(host.start(CRAG, TRIO).id, 0, "roll")
    with pytest.raises(ConflictError):
        host.discard_game(view.id, 0)
    host.discard_game(view.id, 1)
    with pytest.raises(NoSuchGameError):
        host.view_game(view.id)
    with pytest.raises(IllegalMoveError, match="finished"):
        host.discard_game(play_out(host, host.start(CRAG, ["Ann"]), POOR).id)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET detail = '{' WHERE sequence = 1",
        "UPDATE events SET kind = 'teleport' WHERE sequence = 1",
        """UPDATE events SET detail = '{"category": 5}' WHERE sequence = 2""",
        "UPDATE games SET starter = 7 WHERE version = 2",
        "UPDATE games SET dice_format = 2 WHERE version = 2",
        "UPDATE seats SET player_id = NULL, bot_name = '' WHERE seat = 2",
        "DELETE FROM events WHERE sequence = 1",
        "DELETE FROM events WHERE sequence = 2",
    ],
)
def test_a_game_that_does_not_replay_is_named_and_spoils_no_other(host, open_host, damage):
    bad = take_turn(host, host.start(CRAG, TRIO), "crag", "661")
    good = host.start(YACHT, None)
    with host.database.writing() as db:
        db.exec_driver_sql(damage)
    restarted = open_host()
    with pytest.raises(StorageError, match=f"{bad.id} is damaged"):
        restarted.make_move(bad.id, 2, "roll")
    home = restarted.home()
    assert [game.id for game in home.unfinished] == [good.id]
    assert list(home.damaged) == [bad.id]
    restarted.discard_game(bad.id)
    assert restarted.home().damaged == {}


def test_changing_the_players_of_a_rematch_keeps_the_tally(host):
    first = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, POOR)
    changed = host.start(CRAG, ["Cy", "Ann"], replaces=host.rematch(first.id).id)
    assert [player.wins for player in changed.players] == [0, 1]
    assert [game.id for game in host.home().unfinished] == [host.rematch(first.id).id]
    host.make_move(changed.id, 0, "roll")
    host.start(CRAG, TRIO, replaces=changed.id)
    assert host.view_game(changed.id).version == 1


def test_play_again_on_an_older_game_still_gives_a_fresh_one(host):
    first = play_out(host, host.start(CRAG, ["Ann"]), POOR)
    second = play_out(host, host.rematch(first.id), POOR)
    assert host.rematch(first.id).version == 0
    assert host.view_game(second.id).sealed


def test_a_new_spelling_of_a_name_shows_in_its_other_games(host):
    view = host.make_move(host.start(CRAG, ["ann"]).id, 0, "roll")
    host.start(CRAG, ["Ann"])
    assert host.view_game(view.id).players[0].name == "Ann"
