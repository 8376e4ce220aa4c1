"""Matches by link, between hosts that share nothing else."""

import random
from contextlib import closing
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rollwise
from rollwise.host.errors import LimitError, NotAllowedError
from rollwise.host.matches.sending import NameWanted
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.matches.link import read_link
from rollwise.rules.situation import situation_in
from rollwise.store import matches
from tests.support.dice import CRAG, YACHT, enter, moves
from tests.support.host import OwnersHost
from tests.support.matches import (
    accept,
    challenge,
    finish,
    friend,
    link_with,
    play_on,
    tally,
    worst,
)
from tests.support.samples import rows_in

DAY = 24 * 3600


def test_a_name_is_asked_once_and_the_player_keeps_their_games(host):
    view = finish(host, host.start(CRAG, None))
    before = rows_in(host.database.path)
    assert host.send_match(view.id) == host.new_match("crag") == NameWanted("")
    assert rows_in(host.database.path) == before
    assert host.send_match(view.id, "Ann").message.startswith("Ann scored")
    fresh = host.new_match("yacht-dice")
    assert (fresh.name, host.view_game(fresh.id).players[0].name) == ("Ann", "You")
    assert host.start(CRAG, None).best == view.players[0].total


def test_another_name_on_a_card_is_another_player(host):
    challenge(host)
    assert host.view_game(host.new_match("crag", "Cy").id).players[0].name == "Cy"
    assert host.view_game(host.new_match("crag", "ann").id).players[0].name == "You"


@pytest.mark.parametrize("name", ["You", " ", "A\nnn", "🎲" * 15])
def test_a_name_that_will_not_do_starts_nothing(host, name):
    with pytest.raises(UnreadableError):
        host.new_match("crag", name)
    assert host.home().matches == []


def test_only_a_solo_game_that_can_no_longer_set_a_best_gives_its_seed_away(host):
    named = finish(host, host.start(CRAG, ["Ann"]))
    for view in (
        host.start(CRAG, None),
        host.start(CRAG, ["Ann", "Bo"]),
        host.start(CRAG, None, real=True),
    ):
        assert not view.game.may_challenge
        with pytest.raises(NotAllowedError):
            host.send_match(view.id, "Ann")
    assert host.send_match(named.id) == NameWanted("Ann")


def test_a_friend_gets_the_same_dice_and_their_own_game_is_untouched(host, other):
    first, link = challenge(host, rules=YACHT)
    own = moves(other, other.start(YACHT, None).id, "roll")
    opened = other.open_link(f"Try this! https://example.org/#{link} :)")
    assert (opened.sender, opened.total, opened.id) == ("Ann", first.players[0].total, None)
    view = finish(other, other.play_match(opened.match))
    assert view.players[0].scores == first.players[0].scores
    assert view.viewer.status == "You share the win with Ann"
    assert view.match.partings[0].title == "You made the very same moves."
    assert other.view_game(own.id) == own


def test_a_round_is_shown_only_once_it_is_scored(host, other):
    first, link = challenge(host)
    rounds = list(first.players[0].scores.items())
    view = accept(other, link)
    for round in range(13):
        view = enter(other, view, "roll")
        (ann,) = view.match.friends
        assert (ann.scores, view.match.placings, view.match.partings) == (
            dict(rounds[:round]),
            [],
            [],
        )
        view = enter(other, view, worst(view))
        (ann,), lead = view.match.friends, view.match.friends[0].total - view.players[0].total
        assert ann.scores == dict(rounds[: round + 1])
        assert f"Ann scored {rounds[round][1]} in " in view.latest.news
        assert view.viewer.status == ("Ann wins" if view.finished else f"Ann leads by {lead}")


def test_a_friend_who_is_behind_is_compared_at_their_last_round(host, other):
    sent = host.new_match("crag", "Ann")
    theirs = play_on(other, accept(other, sent.path), 2, worst)
    lead = play_on(host, host.view_game(sent.id), 2).players[0].total - theirs.players[0].total
    play_on(host, host.view_game(sent.id), 3)
    assert host.open_link(other.send_match(theirs.id, "Bo").path).news == "Bo has played round 2."
    assert host.view_game(sent.id).match.friends[0].is_behind
    assert host.view_game(sent.id).viewer.status == f"You led by {lead} after round 2"


def test_undo_cannot_be_used_to_peek_or_to_change_what_was_sent(host, other, open_host):
    sent = host.new_match("crag", "Ann")
    alone = enter(host, play_on(host, host.view_game(sent.id), 1), "undo")
    assert alone.rolls_left == 1
    host.open_link(link_with(sent.path, friend("Bo")))
    back = moves(host, sent.id, "score ones", "undo")
    assert (back.rolls_left, back.match.friends[0].scores) == (0, {})
    assert not any(move.startswith("hold") for move in open_host().view_game(sent.id).moves)
    assert enter(host, back, "score twos").viewer.undo
    host.send_match(sent.id)
    assert not host.view_game(sent.id).viewer.undo
    with pytest.raises(IllegalMoveError, match="in the match now"):
        moves(host, sent.id, "undo")
    view = finish(host, host.view_game(sent.id))
    assert not view.viewer.undo
    assert other.import_games(host.export_game(view.id).encode()).added == [view.id]


def test_hints_are_off_unless_allowed_and_a_hinted_column_is_marked(host, other, warm):
    other.warm_up(CRAG)
    sent = host.new_match("crag", "Ann")
    view = enter(other, accept(other, sent.path), "roll")
    with pytest.raises(NotAllowedError, match="Hints are off"):
        other.hint(view.id, view.version)
    other.open_link(host.send_match(sent.id, hints=True).path)
    other.hint(view.id, view.version)
    back = other.send_match(view.id, "Bo")
    host.open_link(back.path)
    assert [each.hinted for each in host.view_game(sent.id).match.friends] == [True]
    assert back.hints is host.send_match(sent.id, hints=False).hints is None
    assert host.view_game(sent.id).hints


def test_the_result_says_who_decided_better_and_where_the_games_parted(host, other, coach):
    def best(view):
        return rollwise.advise(situation_in(host.table(LOCAL, view.id).position)).best

    sent = host.new_match("crag", "Ann")
    ann, bo = (
        finish(host, host.view_game(sent.id), best),
        finish(other, accept(other, sent.path), worst),
    )
    host.open_link(other.send_match(bo.id, "Bo").path)
    other.open_link(host.send_match(ann.id).path)
    lost = round(other.review(bo.id).players[0].lost)
    (hers,), (his,) = host.ending(ann.id).decisions.against, other.ending(bo.id).decisions.against
    assert hers.verdict == f"Luck aside, you decided better than Bo, by {lost} points."
    assert his.verdict == f"Luck aside, Ann decided better, by {lost} points."
    assert (hers.better, his.better, his.parting) == (0, 1, "Ann had the better move.")
    (parting,) = other.view_game(bo.id).match.partings
    first = [
        each.review(view.id).players[0].moments[1] for each, view in ((other, bo), (host, ann))
    ]
    assert parting.title == "Your games parted in round 1."
    assert [move.label for move in parting.moves] == [moment.label for moment in first]
    assert parting.dice == sorted(first[0].dice)


def test_all_who_ask_for_a_rematch_are_in_the_same_one_and_the_tally_grows(host, other):
    ann, link = challenge(host)
    host.rematch(ann.id)  # Play again, before any friend has answered
    bo = finish(other, accept(other, link), worst)
    for wins in (1, 2):
        host.open_link(other.send_match(bo.id, "Bo").path)
        other.open_link(host.send_match(ann.id).path)
        assert (tally(host), tally(other)) == ([("Bo", wins, 0)], [("Ann", 0, wins)])
        last = other.history(game="crag").games[0]
        assert (last.place, last.seats, last.marks) == (2, 2, ["with Ann"])
        old, ann, bo = ann, host.rematch(ann.id), other.rematch(bo.id)
        assert ann.match.id == bo.match.id == host.rematch(old.id).match.id
        assert host.send_match(ann.id).message == "Ann wants a rematch at Crag."
        assert other.open_link(host.send_match(ann.id).path).is_rematch
        assert ann.seed_hash == bo.seed_hash != old.seed_hash
        ann, bo = finish(host, ann), finish(other, bo, worst)


def test_two_friends_with_one_name_are_two_people_and_a_new_name_is_the_same_one(host, other):
    view, link = challenge(host)
    host.open_link(link_with(link, friend("Bo", "one"), friend("bo", "two")))
    assert [each.name for each in host.view_game(view.id).match.friends] == ["Bo", "bo (2)"]
    assert sorted(name for name, *_ in tally(host)) == ["Bo", "bo (2)"]
    theirs = accept(other, link)
    renamed = host.send_match(view.id, "Abby").path
    for each in (renamed, link):
        other.open_link(each)
    assert other.view_game(theirs.id).match.friends[0].name == "Abby"


def test_a_friend_s_games_enter_no_best_rating_or_history(host, coach):
    view, link = challenge(host)
    before = host.graded_history(game="crag")
    host.open_link(link_with(link, friend("You"), friend("Ann"), friend("Bo")))
    after = host.graded_history(game="crag")
    assert (after.played, after.best, after.rating) == (1, before.best, before.rating)
    assert (after.choice.players, len(after.friends)) == ({"You": "You"}, 3)
    assert host.export_games().count("game: ") == 1
    assert finish(host, host.rematch(view.id)).best is None


def test_a_second_try_is_marked_unranked_and_unrated(host, other, coach):
    view, link = challenge(host)
    begun = play_on(other, accept(other, link), 2, worst)
    host.open_link(other.send_match(begun.id, "Bo").path)
    other.discard_game(begun.id)
    again = finish(other, accept(other, link))
    assert "retry" in again.game.marks
    assert other.graded_history(game="crag").rating is None
    assert host.open_link(other.send_match(again.id).path).kept_out is None
    placings = host.view_game(view.id).match.placings
    assert [(each.name, each.place, each.marks) for each in placings] == [
        ("You", 1, []),
        ("Bo", None, ["retry"]),
        ("Bo", None, ["2 of 13 played"]),
    ]
    assert tally(host) == tally(other) == host.home().matches == []
    assert "retry" in host.play_match(again.match.id, again=True).game.marks


def test_discarding_before_the_first_roll_is_no_try(host, other):
    _, link = challenge(host)
    other.discard_game(accept(other, link).id)
    assert "retry" not in accept(other, link).game.marks


def test_someone_else_can_take_a_turn_at_the_same_device(host):
    view, _ = challenge(host)
    again = host.play_match(host.view_game(view.id).match.id, again=True)
    bo = finish(host, host.start(CRAG, ["Bo"], replaces=again.id), worst)
    assert (bo.viewer.status, bo.game.marks) == ("Ann wins", ["Match"])
    assert [each.name for each in read_link(host.send_match(bo.id, "Bo").path).columns] == [
        "Bo",
        "Ann",
    ]


def test_a_refused_link_stores_nothing_and_a_contradiction_is_named(host, other):
    view, link = challenge(host)
    before = rows_in(other.database.path)
    for text in (link[:-5], link[:-1] + "-", link.replace("/1-", "/7-"), "hello"):
        with pytest.raises(UnreadableError):
            other.open_link(text)
    assert rows_in(other.database.path) == before
    own = read_link(link).columns[0].entry
    opened = host.open_link(link_with(link, friend("Ann", "forger", entry=own), friend("Cy")))
    assert opened.kept_out.startswith("That link has different moves for Ann.")
    assert [each.name for each in host.view_game(view.id).match.friends] == ["Cy"]
    assert read_link(host.send_match(view.id).path).columns[0] == read_link(link).columns[0]


def test_a_match_holds_twelve(host, other):
    view, link = challenge(host)
    friends = [friend(f"Friend {number}") for number in range(12)]
    assert "no room for Friend 11" in host.open_link(link_with(link, *friends)).kept_out
    opened = other.open_link(host.send_match(view.id).path)
    assert (opened.is_full, len(opened.placings)) == (True, 12)
    with pytest.raises(LimitError, match="full"):
        other.play_match(opened.match)


def test_the_home_page_lists_a_match_until_nobody_is_owed_anything(host, other):
    def listed(device):
        return [(each.friends, each.standing, each.next) for each in device.home().matches]

    _, link = challenge(host)
    assert listed(host) == [("", "Waiting for a friend’s link", "wait")]
    opened = other.open_link(link)
    assert listed(other) == [("Ann", "You are challenged", "play")]
    other.put_match_away(opened.match)
    assert listed(other) == []
    view = play_on(other, accept(other, link), 1)
    other.clock.turn(30 * DAY)
    assert listed(other) == [("Ann", "Round 2 of 13", "play")]
    host.open_link(other.send_match(view.id, "Bo").path)
    assert listed(host) == [("Bo", "Waiting for Bo", "wait")]
    finish(other, other.view_game(view.id))
    assert listed(other) == [("Ann", "Your result is not sent yet", "send")]
    host.open_link(other.send_match(view.id).path)
    assert listed(host) == listed(other) == []


_runs = count()


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), seed=st.integers())
def test_links_in_any_order_and_twice_leave_every_device_with_the_same_match(tmp_path, data, seed):
    folder, chance = tmp_path / str(next(_runs)), random.Random(seed)
    with (
        closing(OwnersHost(folder / "a.db")) as a,
        closing(OwnersHost(folder / "b.db")) as b,
        closing(OwnersHost(folder / "c.db")) as c,
        closing(OwnersHost(folder / "onlooker.db")) as onlooker,
    ):
        links = [a.new_match("crag", "Sam").path]
        games = {device: accept(device, links[0]).id for device in (a, b, c)}
        for _ in range(data.draw(st.integers(3, 10))):
            device = data.draw(st.sampled_from([a, b, c]))
            assert device.open_link(data.draw(st.sampled_from(links))).kept_out is None
            view = device.view_game(games[device])
            rounds = 0 if view.finished else data.draw(st.integers(0, 14 - view.round))
            play_on(device, view, rounds, lambda view: chance.choice(view.moves))
            links.append(device.send_match(view.id, data.draw(st.sampled_from(["Sam", "Al"]))).path)
        known = set()
        for device in (a, b, c, onlooker):
            for link in data.draw(st.permutations(links * 2)):
                opened = device.open_link(link)
                assert opened.kept_out is None
            with device.database.reading() as db:
                known.add(frozenset(matches.find(db, LOCAL.account, opened.match).columns))
        (columns,) = known
        senders = {read_link(link).columns[0].entry: read_link(link).columns[0] for link in links}
        assert columns == set(senders.values())
