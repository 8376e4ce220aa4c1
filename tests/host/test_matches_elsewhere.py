"""Where matches meet the other features: second tries, copies, players, guests and the day."""

from dataclasses import replace
from datetime import date

import pytest

from rollwise.host import operations as ops
from rollwise.host.errors import NoSuchGameError, NotAllowedError
from rollwise.host.matches.sending import NameWanted
from rollwise.host.sharing.sign_in import admit_guest, follow_link
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.matches.link import read_link, write_link
from rollwise.rules.matches.match import Match
from rollwise.rules.shared_dice import todays_dice
from rollwise.store.matches import MAX_UNPLAYED
from tests.support.dice import CRAG, YACHT
from tests.support.matches import (
    accept,
    challenge,
    dice_code,
    finish,
    friend,
    link_with,
    play_on,
    played,
    tally,
    worst,
)
from tests.support.samples import rows_in

DAY = 24 * 3600


def test_a_player_keeps_their_place_while_others_fill_the_match(host, other):
    _, link = challenge(host)
    view = play_on(other, accept(other, link), 5)
    opened = other.open_link(link_with(link, *(friend(f"Friend {n}") for n in range(11))))
    assert "no room for Friend 10" in opened.kept_out
    assert len(read_link(other.send_match(view.id, "Bo").path).columns) == 12


def test_the_day_s_result_can_be_sent_even_after_twelve_friends_have_sent_theirs(host, other):
    link = host.send_match(finish(host, host.start_shared_dice("crag")).id, "Ann").path
    other.open_link(link_with(link, *(friend(f"Friend {n}") for n in range(12))))
    sent = other.send_match(finish(other, other.start_shared_dice("crag")).id, "Bo")
    assert read_link(sent.path).columns[0].name == "Bo"
    assert "no room for Friend 11" in sent.left_out


def test_a_player_s_own_first_try_is_no_rival_and_travels_with_the_retry(host, other):
    link = host.send_match(finish(host, host.start(CRAG, None), worst).id, "Ann").path
    first = finish(other, accept(other, link))
    again = play_on(other, other.play_match(first.match.id, again=True), 3, worst)
    assert again.viewer.status == "You are level with Ann"
    assert again.latest.news.count("You scored") == 1
    again = finish(other, again, worst)
    assert (again.viewer.status, again.latest.call_out) == ("You win", None)
    assert [each.name for each in again.match.friends] == ["Ann", "First try"]
    assert [each.name for each in again.match.partings] == ["Ann"]
    columns = read_link(other.send_match(again.id, "Bo").path).columns
    assert [(c.name, c.entry.attempt) for c in columns] == [("Bo", 1), ("Ann", 0), ("Bo", 0)]


def test_a_day_s_dice_that_were_discarded_are_seen_on_the_next_day_too(host, other):
    link = host.send_match(finish(host, host.start_shared_dice("crag")).id, "Ann").path
    other.discard_game(play_on(other, other.start_shared_dice("crag"), 12).id)
    other.clock.turn(DAY)
    assert accept(other, link).game.marks == ["retry", "Match"]


def test_a_dice_code_resumes_the_game_that_is_on_its_dice(host, other):
    _, link = challenge(host)
    view = accept(other, link)
    assert other.start_shared_dice(code=dice_code("crag", read_link(link).seed, 9)).id == view.id


def test_a_day_that_is_far_off_sets_no_daily_best(host):
    day = date(2027, 1, 1)
    match = Match(CRAG, todays_dice(CRAG, day).seed, day)
    finish(host, accept(host, write_link(replace(match, columns=(played(match, "a", "Ann"),)))))
    assert host.history(game="crag").best_daily is None


def test_a_match_that_moves_from_the_browser_to_the_app_keeps_its_player(host, other, carry):
    app = host
    app.new_match("crag", "Bo")
    match = Match(CRAG, bytes(32))
    link = write_link(replace(match, columns=(played(match, "a", "Ann"),)))
    view = finish(other, accept(other, link))
    known = read_link(other.send_match(view.id, "Bo").path).columns[0].entry
    carry(other, app)
    assert read_link(app.send_match(app.rematch(view.id).id).path).columns[0].entry == known


def test_two_players_who_are_merged_have_no_tally_against_each_other(host):
    view, _ = challenge(host)
    again = host.play_match(host.view_game(view.id).match.id, again=True)
    host.send_match(finish(host, host.start(CRAG, ["Bo"], replaces=again.id), worst).id, "Bo")
    host.merge_player("Bo", "You")
    assert tally(host) == []


def test_the_tally_goes_by_the_copy_that_was_sent(host, other, carry):
    sent = host.new_match("crag", "Ann")
    carry(host, other)
    finish(other, other.view_game(sent.id), worst)
    total = finish(host, host.view_game(sent.id)).players[0].total
    own = read_link(host.send_match(sent.id).path).columns[0]
    host.open_link(link_with(sent.path, friend("Bo", turns=own.turns, total=total)))
    carry(other, host)
    assert tally(host) == [("Bo", 0, 0)]


def test_an_unfinished_copy_of_a_game_does_not_race_its_own_link(host, other, carry):
    view = play_on(host, host.start(CRAG, None), 2)
    carry(host, other)
    other.open_link(host.send_match(finish(host, view).id, "Ann").path)
    assert other.view_game(view.id).match is None


def test_a_renamed_player_is_asked_for_their_name_again(host):
    sent = host.new_match("crag", "Ann")
    with pytest.raises(IllegalMoveError, match="stays its player’s"):
        host.rename_seat(sent.id, 0, "Zoe")
    host.rename_player("You", "Ann")
    assert host.send_match(sent.id).name == "Ann"
    host.rename_player("Ann", "Zoe")
    assert host.send_match(sent.id) == NameWanted("Zoe")


def test_a_guest_stays_one_person_and_cannot_pile_up_matches(host):
    guest, _ = admit_guest(host)
    entries = set()
    for name in ["Gus"] + [None] * (MAX_UNPLAYED + 5):
        sent = ops.new_match(host, guest, "crag", name)
        entries.add(read_link(sent.path).columns[0].entry)
        ops.discard_game(host, guest, sent.id)
    assert len(entries) == 1
    assert sum('INTO "matches"' in row for row in rows_in(host.database.path)) == MAX_UNPLAYED + 1


def test_todays_dice_are_shared_with_the_streak_and_meet_a_game_already_played(host, other):
    finish(host, host.start_shared_dice("crag"))
    for each in (host, other):
        each.clock.turn(DAY)
    ann, bo = (
        finish(host, host.start_shared_dice("crag")),
        finish(other, other.start_shared_dice("crag"), worst),
    )
    sent, total = host.send_match(ann.id, "Ann"), ann.players[0].total
    assert sent.message.splitlines() == [
        f"Rollwise Crag · Dice of 2026-06-02 · {total} points · 2-day streak",
        "Can you beat Ann with the same dice?",
    ]
    assert other.open_link(sent.path).id == bo.id
    assert other.view_game(bo.id).viewer.status == "Ann wins"
    retry = finish(host, host.start_shared_dice("crag", again=True))
    assert f"· retry · {total} points" in host.send_match(retry.id).message


@pytest.mark.parametrize(("days_later", "streak"), [(0, 1), (1, 0)])
def test_a_link_to_a_day_s_dice_counts_only_on_that_day(host, other, days_later, streak):
    link = host.send_match(finish(host, host.start_shared_dice("crag")).id, "Ann").path
    other.clock.turn(days_later * DAY)
    view = finish(other, accept(other, link))
    assert (other.home().daily[0].streak, view.hints) == (streak, True)
    assert other.open_link(link).day == "2026-06-01"


def test_matches_are_in_backups_and_two_copies_merge(host, other, carry):
    view = finish(host, host.start(CRAG, None))
    carry(host, other)
    link = host.send_match(view.id, "Ann").path
    host.open_link(link_with(link, friend("Bo")))
    invited = Match(YACHT, bytes(32))
    host.open_link(write_link(Match(YACHT, bytes(32), columns=(played(invited, "d", "Dee"),))))
    carry(host, other)
    other.open_link(link_with(link, friend("Cy")))
    carry(other, host)
    assert host.view_game(view.id).match == other.view_game(view.id).match
    assert [name for name, *_ in tally(host)] == ["Bo", "Cy"]
    assert [each.friends for each in other.home().matches] == ["Dee"]
    own = [read_link(each.new_match("crag").path).columns for each in (host, other)]
    assert own[0] == own[1]


def test_a_copy_that_went_differently_is_sent_as_a_second_try(host, other, carry):
    sent = host.new_match("crag", "Ann")
    carry(host, other)
    finish(host, host.view_game(sent.id))
    other.open_link(host.send_match(sent.id).path)
    finish(other, other.view_game(sent.id), worst)
    columns = read_link(other.send_match(sent.id).path).columns
    assert [column.entry.attempt for column in columns] == [1, 0]


def test_a_guest_s_matches_are_their_own_and_follow_them(host):
    (guest, token), (nosy, _) = admit_guest(host), admit_guest(host)
    sent = ops.new_match(host, guest, "crag", "Gus")
    with pytest.raises(NoSuchGameError):
        ops.send_match(host, nosy, sent.id)
    with pytest.raises(NotAllowedError):
        host.send_match(sent.id)
    for number in range(MAX_UNPLAYED + 2):
        match = Match(CRAG, bytes([number]) * 32)
        ops.open_link(
            host, nosy, write_link(Match(CRAG, match.seed, columns=(played(match, "a", "A", 0),)))
        )
    assert sum('INTO "matches"' in row for row in rows_in(host.database.path)) == MAX_UNPLAYED + 1
    assert host.home().matches == []
    host.remove_guest(nosy.account)
    follow_link(host, "owner", host.new_owner_link(), token)
    assert [each.id for each in host.home().matches] == [sent.id]
