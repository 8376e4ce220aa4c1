"""The names that Rollwise gives: You, Player 2, a computer's, and a deleted player's."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from rollwise.host.tables.seating import Entrant
from rollwise.language.messages import speaking
from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.dice import read_dice
from rollwise.rules.stock_names import PLAYER, Stock
from tests.support.dice import CRAG, DATA, PERFECT_CRAG, play_out, take_turn
from tests.support.pseudo import plain_words, pseudo

BLANK = Entrant(unnamed=True)
LOOKALIKES = ["Former player 1", "Player 2", "Expert"]


def names(view):
    return [player.name for player in view.players]


def translated(host, game_id, language):
    """Which of its seats are shown by a flag."""
    with speaking(language):
        return [not plain_words(name) for name in names(host.view_game(game_id))]


def test_names_that_nobody_typed_are_in_the_readers_language(host, pseudo_language):
    seated = ["You", BLANK, Entrant(bot="beginner"), Entrant(bot="beginner"), "Cy", "Di"]
    view = host.start(CRAG, seated)
    host.delete_player("Cy")
    english = ["You", "Player 2", "Beginner", "Beginner 2", "Former player 5", "Di"]
    assert names(host.view_game(view.id)) == english
    assert translated(host, view.id, pseudo_language) == [True] * 5 + [False]


def test_a_blank_seat_takes_a_number_that_is_free(host):
    assert names(host.start(CRAG, ["player 2", BLANK, BLANK])) == [
        "player 2",
        "Player 3",
        "Player 4",
    ]


def test_a_typed_name_stays_as_typed_whatever_it_looks_like(host, pseudo_language):
    view = host.start(CRAG, LOOKALIKES)
    assert translated(host, view.id, pseudo_language) == [False] * 3
    assert host.home().own_name == "Former player 1"


@pytest.mark.parametrize("way", ["record", "backup"])
def test_both_kinds_of_name_travel(host, other, carry, pseudo_language, way):
    typed = play_out(host, host.start(CRAG, LOOKALIKES), *[PERFECT_CRAG] * 3)
    seated = ["Cy", "You", BLANK, Entrant(bot="beginner")]
    given = take_turn(host, host.start(CRAG, seated), "crag", "661")
    host.delete_player("Cy")
    if way == "record":
        assert other.import_games(host.export_games().encode()).refused == []
    else:
        carry(host, other)
    assert translated(other, typed.id, pseudo_language) == [False] * 3
    assert translated(other, given.id, pseudo_language) == [True] * 4
    assert other.home().names == ["You", *LOOKALIKES, "Player 3"]


def test_in_a_typed_record_a_former_player_is_a_person(host):
    host.import_games((DATA / "games/crag-1.txt").read_bytes().replace(b"Ann", b"Former player 1"))
    assert host.home().names == ["You", "Former player 1", "Bo"]


def test_a_score_sheets_player_2_is_not_whoever_was_once_called_so(host, pseudo_language):
    host.start(CRAG, ["Ann", BLANK])
    host.rename_player("Player 2", "Bo")
    points = {row.name: row.points(read_dice(PERFECT_CRAG[row.key])) for row in CRAG.categories}
    rows = (f"{row},{each},{each}" for row, each in points.items())
    (game,) = host.import_games("\n".join([",Ann,Player 2", *rows]).encode()).added
    assert names(host.view_game(game)) == ["Ann", "Player 2"]
    assert translated(host, game, pseudo_language) == [False, True]


def test_a_deleted_player_is_not_offered_a_seat_in_the_next_game(host):
    view = host.start(CRAG, ["Cy", "Ann"])
    host.delete_player("Cy")
    host.seat_latecomer(view.id, Entrant("Bo"))
    assert [each.name for each in host.home().games[1].players] == ["Ann", "Bo"]
    assert names(host.start_shared_dice("crag")) == ["Ann"]


def test_a_computer_that_a_script_calls_by_its_level_is_a_plain_one(host, pseudo_language):
    view = host.start(CRAG, ["Ann", Entrant("Beginner", "beginner"), Entrant("Hal", "beginner")])
    assert translated(host, view.id, pseudo_language) == [False, True, False]
    assert "own-names" not in host.export_game(view.id)


def test_a_given_name_is_free_in_the_language_of_whoever_seats_the_table(host, pseudo_language):
    with speaking(pseudo_language):
        typed = [Stock("beginner").shown, Stock(PLAYER, 3).shown]
        view = host.start(CRAG, [*typed, BLANK, Entrant(bot="beginner")])
    assert len(set(names(view))) == 4


def test_a_deleted_seat_is_not_called_what_a_rival_is(host, other):
    view = take_turn(host, host.start(CRAG, ["Cy", "Former player 1"]), "crag", "661")
    host.delete_player("Cy")
    other.import_games(host.export_games().encode())
    assert names(other.view_game(view.id)) == ["Former player 3", "Former player 1"]
    assert other.home().names == ["You", "Former player 1"]


def test_a_new_name_is_the_players_own(host, pseudo_language):
    view = host.start(CRAG, ["Ann", BLANK])
    host.rename_player("Player 2", "Player 7")
    assert translated(host, view.id, pseudo_language) == [False, False]


def test_the_last_players_sit_down_again_as_themselves_in_any_language(host, pseudo_language):
    first = host.start(CRAG, ["You", BLANK, Entrant(bot="beginner")])
    with speaking(pseudo_language):
        sitters = host.home().games[1].players
        assert plain_words(" ".join(each.name for each in sitters)) == []
        again = host.start(CRAG, [each.entrant for each in sitters])
        typed = host.start(CRAG, [pseudo("You")])
    assert names(host.view_game(again.id)) == names(first)
    assert translated(host, again.id, pseudo_language) == [True] * 3
    assert names(host.view_game(typed.id)) == ["You"]
    assert host.home().names == ["You", "Player 2"]


def test_nobody_is_renamed_to_what_another_is_shown_as(host, pseudo_language):
    host.start(CRAG, ["You", BLANK])
    with speaking(pseudo_language), pytest.raises(UnreadableError):
        host.rename_player("Player 2", pseudo("You"))
    assert host.home().names == ["You", "Player 2"]


def test_a_flag_that_does_not_fit_its_name_is_passed_over(host):
    view = host.start(CRAG, [Entrant("Ann", stock_kind="first"), Entrant("X", stock_kind="x")])
    assert [(each.name, each.is_you) for each in view.players] == [("Ann", False), ("X", False)]


@pytest.fixture
def upgraded(home, open_host):
    """What the last release stored, where two of the players never typed a name."""
    home.mkdir()
    shutil.copy(DATA / "release-3/rollwise.db", home)
    seating = [{"name": "You", "bot": None}, {"name": "Player 2", "bot": None}]
    seating += [{"name": "Expert 2", "bot": "expert"}, {"name": "Hal", "bot": "expert"}]
    with closing(sqlite3.connect(home / "rollwise.db")) as db, db:
        for old, new in [("Ann", "You"), ("Cy", "Player 2")]:
            db.execute(
                "UPDATE players SET name = ?, name_key = ? WHERE name = ?", (new, new.lower(), old)
            )
        db.execute(
            "UPDATE preferences SET value = ? WHERE key = 'seating:crag'", [json.dumps(seating)]
        )
    return open_host()


def test_the_last_releases_seats_get_their_flags(upgraded, pseudo_language):
    with upgraded.database.reading() as db:
        ids = db.exec_driver_sql("SELECT id FROM games").scalars().all()
    seats = {True: set(), False: set()}
    for game in ids:
        flags = translated(upgraded, game, pseudo_language)
        for name, is_flagged in zip(names(upgraded.view_game(game)), flags, strict=True):
            seats[is_flagged].add(name)
    assert seats[True] == {"You", "Player 2", "Beginner", "Former player 1", "Former player 3"}
    assert seats[False] == {"Bo, Jr.", "Gus", "Hal", "Ida", "Zoë"}


def test_the_last_releases_seating_gets_its_flags(upgraded):
    stocks = [each.entrant.stock for each in upgraded.home().games[1].players]
    assert stocks == [("first", 1), ("player", 2), ("expert", 2), None]


def test_a_try_that_the_last_release_discarded_still_makes_the_next_a_retry(upgraded, solved_cache):
    games = upgraded.history("Zoë", "crag").games
    assert [game.marks for game in games if "shared dice" in game.marks] == [
        ["shared dice", "retry"]
    ]


@pytest.mark.parametrize("value", ["{", "null", "[7]", '[{"name": null}]', '{"crag": 1}'])
def test_damaged_preferences_do_not_keep_the_last_releases_games_from_opening(
    home, open_host, value
):
    home.mkdir()
    shutil.copy(DATA / "release-3/rollwise.db", home)
    with closing(sqlite3.connect(home / "rollwise.db")) as db, db:
        harm = "UPDATE preferences SET value = ? WHERE key IN ('seating:crag', 'dice-seen')"
        assert db.execute(harm, [value]).rowcount >= 2
    page = open_host().home()
    assert [each.name for each in page.games[1].players] == page.names[:1]
    assert page.unfinished
