"""Copies of games and of players that meet, by a restore or an import."""

import pytest

from rollwise.host.play.watching import changed_elsewhere
from rollwise.host.tables.seating import Entrant
from tests.support.dice import CRAG, PERFECT_CRAG, moves, play_out, take_turn

pytestmark = pytest.mark.usefixtures("coach")

POOR = {**PERFECT_CRAG, "crag": "112"}
TYPED = "game: crag\nplayers: Ann\n{}\nAnn: final 661 score crag\n"


def best(host):
    return host.home().games[1].best


def played(host, name):
    return host.history(name, "crag").played


def finish(host, view):
    while not view.finished:
        view = moves(host, view.id, view.moves[0])
    return view


def test_a_stray_move_on_an_old_copy_keeps_out_neither_the_finished_game_nor_its_best(
    host, other, carry
):
    view = take_turn(host, host.start(CRAG, None), "crag", "661")
    carry(host, other)
    play_out(other, other.view_game(view.id), PERFECT_CRAG)
    stray = take_turn(host, view, "ones", "234")
    report = carry(other, host)
    assert (report.differing, best(host), played(host, "")) == ([view.id], 244, 1)
    assert host.view_game(view.id).players[0].scores == stray.players[0].scores
    assert host.view_game(report.copies[0]).finished
    assert carry(other, host).added == 0


def test_of_two_finished_copies_the_first_to_finish_counts_on_both_devices(host, other, carry):
    view = host.start(CRAG, None)
    carry(host, other)
    play_out(other, other.view_game(view.id), POOR)
    late = play_out(host, view, PERFECT_CRAG)
    carry(other, host)
    carry(host, other)
    for each in (host, other):
        page = each.history("", "crag")
        assert (best(each), page.played, page.mean) == (194, 1, 194)
        assert [(game.total, game.marks) for game in page.games] == [
            (244, ["a copy, not counted"]),
            (194, []),
        ]
    assert host.view_game(late.id).viewer.status == "Another copy of this game counts instead"


def test_the_other_copy_counts_once_the_first_is_deleted(host, other, carry):
    view = host.start(CRAG, None)
    carry(host, other)
    play_out(other, other.view_game(view.id), POOR)
    play_out(host, view, PERFECT_CRAG)
    host.delete_game(carry(other, host).copies[0])
    assert (best(host), played(host, "")) == (244, 1)


@pytest.mark.parametrize("first", ["renamed", "old"])
def test_a_renamed_player_stays_one_player_whichever_way_the_backup_goes(host, other, carry, first):
    play_out(host, host.start(CRAG, ["Jon"]), POOR)
    carry(host, other)
    host.rename_player("Jon", "John")
    play_out(other, other.start(CRAG, ["Jon"]), PERFECT_CRAG)
    order = [host, other] if first == "renamed" else [other, host]
    told = carry(*order).renamed + carry(*reversed(order)).renamed
    assert told == ["Jon is now called John, as in the backup."]
    for each in (host, other):
        assert "Jon" not in each.home().names
        assert (played(each, "John"), best(each)) == (2, 244)


def test_a_new_player_who_takes_an_old_name_is_someone_else(host, other, carry):
    play_out(host, host.start(CRAG, ["Jon"]), POOR)
    carry(host, other)
    host.rename_player("Jon", "John")
    play_out(host, host.start(CRAG, ["Jon"]), PERFECT_CRAG)
    carry(other, host)
    carry(host, other)
    for each in (host, other):
        assert [each.history(name, "crag").mean for name in ("John", "Jon")] == [194, 244]


def test_two_who_swap_names_keep_their_own_games(host, other, carry):
    play_out(host, host.start(CRAG, ["Ann", "Bo"]), POOR, PERFECT_CRAG)
    carry(host, other)
    for name, to in [("Ann", "Cy"), ("Bo", "Ann"), ("Cy", "Bo")]:
        host.rename_player(name, to)
    carry(host, other)
    assert [other.history(name, "crag").mean for name in ("Ann", "Bo")] == [244, 194]


def test_a_merger_travels(host, other, carry):
    for name in ("Jon", "John"):
        play_out(host, host.start(CRAG, [name]), POOR)
    carry(host, other)
    host.merge_player("Jon", "John")
    carry(other, host)
    carry(host, other)
    assert [("Jon" in each.home().names, played(each, "John")) for each in (host, other)] == [
        (False, 2)
    ] * 2


def test_a_renamed_seat_stands_even_against_a_copy_that_has_played_on(host, other, carry):
    view = take_turn(host, host.start(CRAG, ["Ann", "Player 2"]), "crag", "661")
    carry(host, other)
    host.rename_seat(view.id, 1, "Bo")
    take_turn(other, other.view_game(view.id), "ones", "111")
    carry(other, host)
    carry(host, other)
    for each in (host, other):
        players = each.view_game(view.id).players
        assert [(one.name, one.total) for one in players] == [("Ann", 50), ("Bo", 3)]
        assert "Player 2" not in each.home().names


def test_an_unfinished_game_of_real_dice_is_imported_as_one(host, other):
    view = moves(host, host.start(CRAG, None, real=True).id, "roll 661", "score crag")
    (game,) = other.import_games(host.export_game(view.id).encode()).added
    there = other.view_game(game)
    assert (there.real, there.game.marks) == (True, ["imported", "real dice"])
    assert moves(other, game, "final 111", "score ones").players[0].total == 53


def test_a_record_with_a_reused_id_replaces_nobody_elses_game(host):
    host.import_games(TYPED.format("id: friday").encode())
    others = TYPED.format("id: friday").replace("Ann", "Dee") + "Dee: final 111 score ones\n"
    report = host.import_games(others.encode())
    assert report.refused == [
        "Game friday is here with other players or rules. To add this one too, remove its id."
    ]
    assert [(one.name, one.total) for one in host.view_game("friday").players] == [("Ann", 50)]


def test_two_devices_that_typed_one_id_for_two_games_keep_both(host, other, carry):
    host.import_games(TYPED.format("id: friday").encode())
    other.import_games(TYPED.format("id: friday").replace("Ann", "Dee").encode())
    assert (carry(other, host).added, carry(other, host).added) == (1, 0)
    assert sorted(game.players[0].name for game in host.home().unfinished) == ["Ann", "Dee"]
    assert [game.kind for game in host.home().unfinished] == ["real dice"] * 2


def test_a_second_copy_is_called_so_while_the_first_is_here(host, other, carry):
    view = host.start(CRAG, None)
    carry(host, other)
    take_turn(other, other.view_game(view.id), "crag", "661")
    take_turn(host, view, "ones", "234")
    (copy,) = carry(other, host).copies
    kinds = {game.id: game.kind for game in host.home().unfinished}
    assert kinds == {view.id: None, copy: "a second copy"}
    host.delete_game(view.id)
    assert [game.kind for game in host.home().unfinished] == [None]


def test_games_that_differ_only_by_date_are_two(host):
    both = "---\n".join(TYPED.format(f"date: 2026-03-{day}") for day in (14, 21)).encode()
    assert len(host.import_games(both).added) == 2
    assert (host.import_games(both).added, host.import_games(both).known) == ([], 2)


def test_a_friends_try_at_todays_dice_is_neither_my_first_nor_my_best(host, other):
    theirs = finish(other, other.start_shared_dice("crag"))
    assert host.import_games(other.export_game(theirs.id).encode()).added
    assert (host.home().daily[0].streak, host.history("", "crag").best_daily) == (0, None)
    mine = host.start_shared_dice("crag")
    assert (mine.id != theirs.id, "retry" in mine.game.marks) == (True, False)
    while not mine.finished:
        mine = moves(host, mine.id, "roll" if not mine.dice else f"score {min(mine.previews)}")
    assert host.history("", "crag").best_daily == mine.players[0].total


@pytest.mark.parametrize("way", ["restore", "import"])
def test_a_retry_stays_one_on_another_device_without_the_first_try(host, other, carry, way):
    first = finish(host, host.start_shared_dice("crag"))
    retry = finish(host, host.start_shared_dice("crag", again=True))
    host.delete_game(first.id)
    if way == "restore":
        carry(host, other)
    else:
        other.import_games(host.export_games().encode())
    assert "retry" in other.view_game(retry.id).game.marks
    assert other.history("", "crag").best_daily is None


def test_renaming_a_seat_in_a_rematch_keeps_its_tally(host):
    play_out(host, host.start(CRAG, ["Bo"]), POOR)
    first = play_out(host, host.start(CRAG, ["Ann", "Player 2"]), POOR, PERFECT_CRAG)
    again = host.rename_seat(host.rematch(first.id).id, 1, "Bo")
    assert [(one.name, one.wins) for one in again.players] == [("Ann", 0), ("Bo", 1)]
    third = host.rematch(play_out(host, again, POOR, PERFECT_CRAG).id)
    assert [one.wins for one in third.players] == [0, 2]


def test_a_second_process_sees_a_new_name(host, open_host):
    view = host.start(CRAG, ["Jon", "Bo"])
    server = open_host()
    shown = server.scene(view.id)
    host.rename_player("Jon", "John")
    assert server.view_game(view.id).players[0].name == "John"
    assert changed_elsewhere(server, [shown])[view.id].view.players[0].name == "John"


def test_each_copys_own_latecomer_stays_who_they_are(host, other, carry):
    view = take_turn(host, host.start(CRAG, ["Ann", "Bo"]), "crag", "661")
    carry(host, other)
    for each, name, sheet in [(host, "Cy", POOR), (other, "Dee", PERFECT_CRAG)]:
        each.seat_latecomer(view.id, Entrant(name))
        play_out(each, each.start(CRAG, [name]), sheet)
    (copy,) = carry(other, host).copies
    assert [host.history(name, "crag").mean for name in ("Cy", "Dee")] == [194, 244]
    assert [host.view_game(each).players[2].name for each in (view.id, copy)] == ["Cy", "Dee"]


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_friends_ending_of_my_exported_game_does_not_displace_mine(host, other, is_finished):
    view = take_turn(host, host.start(CRAG, None), "crag", "661")
    other.import_games(host.export_game(view.id).encode())
    finish(other, other.view_game(view.id))
    view = take_turn(host, view, "sixes", "666")
    if is_finished:
        play_out(host, view, PERFECT_CRAG)
    assert host.import_games(other.export_game(view.id).encode()).added
    play_out(host, host.view_game(view.id), PERFECT_CRAG)
    assert (best(host), played(host, "")) == (244, 1)


def test_a_seat_can_be_renamed_after_the_game_before_is_deleted(host):
    first = play_out(host, host.start(CRAG, ["Ann", "Bo"]), POOR, PERFECT_CRAG)
    again = take_turn(host, host.rematch(first.id), "crag", "661")
    host.delete_game(first.id)
    assert host.rename_seat(again.id, 1, "Cy").players[1].name == "Cy"


def test_a_renamed_seat_does_not_open_a_typed_id_to_anyone(host, other, carry):
    host.import_games(TYPED.format("id: friday").encode())
    carry(host, other)
    host.rename_seat("friday", 0, "Anne")
    others = TYPED.format("id: friday").replace("Ann", "Dee") + "Dee: final 111 score ones\n"
    assert host.import_games(others.encode()).refused
    carry(host, other)
    assert [game.players[0].name for game in other.home().unfinished] == ["Anne"]


def test_an_import_knows_a_former_name_unless_anyone_may_have_it(host):
    host.rename_player("You", "Jon")
    host.rename_player("Jon", "John")
    for name, expected in [("Jon", "John"), ("You", "You")]:
        (game,) = host.import_games(TYPED.format("").replace("Ann", name).encode()).added
        assert host.view_game(game).players[0].name == expected
    both = TYPED.format("").replace("players: Ann", "players: Jon, John").replace("Ann", "Jon")
    (game,) = host.import_games(both.encode()).added
    assert [each.name for each in host.view_game(game).players] == ["Jon", "John"]
