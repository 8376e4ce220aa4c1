"""What others at a shared table can do to a player's record, and see of it."""

import pytest

from rollwise.host.play.last_score import TIME_TO_SCORE_AGAIN
from rollwise.host.play.watching import look_after_games
from rollwise.host.study.review import review_of
from rollwise.store.results import Rank
from tests.support.devices import arrange, device, join, names, open_app, part, play_out, post, seen
from tests.support.server import new_game, play, play_turns, refused


def history(device):
    return device.get("/api/history", params={"game": "crag"}).json()


def marks(device):
    return [game["marks"] for game in history(device)["games"]]


def take_over(owner, view, seat=1):
    return post(owner, view, "hand", seat=seat, device=seen(owner, view)["viewer"]["device"]).json()


def test_a_game_that_the_creator_finished_for_a_friend_is_marked_and_left_out(
    host, owner, table, warm
):
    view, _, bo = table
    own = play_out(view, owner, bo)
    lent = take_over(owner, post(owner, own, "rematch").json())
    play_out(lent, owner, owner)
    assert marks(bo) == [["someone stood in"], []]
    record = host.game_record(lent["id"])
    assert review_of(record, hurried=True).players[1].standing.startswith("Someone stood in for Bo")
    assert (history(bo)["mean"], len(history(bo)["top"])) == (own["players"][1]["total"], 1)


def test_handing_a_seat_back_for_the_last_turn_does_not_make_the_game_its_players(owner, table):
    view, _, bo = table
    view = play_turns(owner, take_over(owner, view), 24)
    view = post(owner, view, "hand", seat=1, device=seen(bo, view)["viewer"]["device"]).json()
    play_out(view, owner, bo)
    assert marks(bo) == [["someone stood in"]]


def test_a_turn_played_for_a_friend_who_comes_back_leaves_the_game_theirs(owner, table):
    view, _, bo = table
    view = play_turns(owner, take_over(owner, view), 2)
    view = post(owner, view, "hand", seat=1, device=seen(bo, view)["viewer"]["device"]).json()
    play_out(view, owner, bo)
    assert marks(bo) == [[]]


def test_a_rematch_gives_a_seat_back(owner, table):
    view, _, bo = table
    again = post(owner, play_out(take_over(owner, view), owner, owner), "rematch").json()
    assert (again["own_seats"], seen(bo, again)["own_seats"]) == ([0], [1])


def test_a_rematch_gives_back_the_seat_of_someone_who_shares_a_friends_phone(owner, lobby):
    view, _, bo = lobby
    shared = {"name": "Cy", "device": seen(bo, view)["viewer"]["device"]}
    view = arrange(owner, view, [{"seat": 0}, {"seat": 1}, shared], start=True).json()
    assert seen(bo, view)["own_seats"] == [1, 2]
    view = play_out(take_over(owner, view, 2), owner, bo, owner)
    assert seen(bo, post(owner, view, "rematch").json())["own_seats"] == [1, 2]


def test_a_player_can_leave_a_seat_that_was_taken_from_them(owner, table):
    view, _, bo = table
    view = take_over(owner, play_turns(owner, view, 1))
    assert seen(bo, view)["viewer"]["home_seats"] == [1]
    left = post(bo, view, "moves", version=view["version"], move="leave", seat=1)
    assert left.json()["players"][1]["left"]


@pytest.fixture
def three(app, owner, lobby):
    """A finished game, and the devices of Ann, Bo and Cy."""
    view, link, bo = lobby
    devices = owner, bo, join(app, link, "Cy")
    return play_out(arrange(owner, view, start=True).json(), *devices), devices


@pytest.mark.parametrize("has_begun", [False, True])
def test_anyone_can_decline_a_rematch_and_it_is_not_on_their_record(three, has_begun):
    view, (ann, bo, cy) = three
    again = post(ann, view, "rematch").json()
    if has_begun:
        play_turns(bo, again, 1)
    assert post(cy, again, "decline", seat=2).status_code == 204
    done = play_out(seen(ann, again), ann, bo)
    assert (len(history(bo)["games"]), len(history(cy)["games"])) == (2, 1)
    assert names(ann, post(ann, done, "rematch").json()) == [["Ann", "Bo"]] * 2


def test_only_a_seats_own_player_declines_and_only_before_scoring(three):
    view, (ann, bo, _) = three
    again = post(ann, view, "rematch").json()
    refused(post(ann, again, "decline", seat=1), 403, "Only Bo")
    play_turns(bo, again, 1)
    refused(post(bo, again, "decline", seat=1), 422, "before its first score")


def test_leaving_a_finished_table_keeps_the_result_and_stays_out_of_its_rematch(three):
    view, (ann, _, cy) = three
    assert part(cy, view, seen(cy, view)["viewer"]["device"]).status_code == 204
    assert names(ann, post(ann, view, "rematch").json())[0] == ["Ann", "Bo"]
    assert (history(cy)["played"], seen(cy, view)["viewer"]["at_table"]) == (1, False)


@pytest.fixture
def guests_table(app, host):
    """A game that two guests have just finished, with the last score its creator's."""
    ann = device(app)
    view = new_game(ann, names=["Ann"], shared=True)
    bo = join(app, post(ann, view, "invite").json()["path"], "Bo")
    return play_out(arrange(ann, view, start=True, starter=1).json(), ann, bo), ann, bo


def test_undoing_the_last_score_does_not_let_a_guest_remove_a_friends_result(guests_table, host):
    view, ann, bo = guests_table
    before = history(bo)["games"]
    reopened = play(ann, view, "undo")
    for address in (f"/api/games/{view['id']}", f"/api/history/{view['id']}"):
        assert ann.delete(address).status_code in (403, 422)
    assert (reopened["finished"], history(bo)["games"]) == (False, before)
    look_after_games(host)
    host.clock.turn(TIME_TO_SCORE_AGAIN + 5)
    now = seen(bo, view)
    assert (now["finished"], now["sealed"]) == (True, True)
    assert [each["total"] for each in now["players"]] == [p["total"] for p in view["players"]]


def test_a_device_is_sent_only_its_own_players_history(app, owner, table, monkeypatch):
    monkeypatch.setattr("rollwise.store.results.rank", lambda *_: Rank(2, 9, 100))
    view, link, bo = table
    watcher = join(app, link, "Cy")
    view = play_out(view, owner, bo)
    ranks = [[p["remark"] for p in seen(each, view)["players"]] for each in (owner, bo, watcher)]
    assert ranks == [["Ann’s 2nd best game", None], [None, "Bo’s 2nd best game"], [None, None]]
    assert [each.remark for each in app.state.host.scene(view["id"]).public.players] == [None, None]


def test_whoever_stands_in_cannot_leave_the_game_for_a_friend(owner, table):
    view = take_over(owner, play_turns(owner, table[0], 1))
    leaving = post(owner, view, "moves", version=view["version"], move="leave", seat=1)
    refused(leaving, 403, "Only Bo")


def test_a_seat_cannot_be_taken_while_its_last_score_is_open_again(owner, table):
    view, _, bo = table
    view = play(bo, play_out(view, owner, bo), "undo")
    refused(post(owner, view, "hand", seat=1, bot="beginner"), 422, "has ended")
    assert marks(bo) == [[]]


def test_a_seat_that_was_declined_is_nobody_elses_and_its_player_is_not_led_back(three):
    view, (ann, bo, cy) = three
    again = play_turns(bo, post(ann, view, "rematch").json(), 1)
    post(cy, again, "decline", seat=2)
    assert (seen(ann, again)["own_seats"], seen(cy, view)["viewer"]["at_table"]) == ([0], False)


def test_a_restore_keeps_the_mark_of_a_seat_that_was_lent(host, other, owner, table):
    view, _, bo = table
    view = play_turns(owner, take_over(owner, view), 24)
    other.restore(host.back_up())
    app = open_app(other)
    ann, bo = device(app), device(app, bo.cookies)
    ann.get(f"/owner/{other.new_owner_link()}")
    play_out(seen(ann, view), ann, bo)
    assert marks(bo) == [["someone stood in"]]
