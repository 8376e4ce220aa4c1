import pytest

from rollwise.host.errors import DiskFullError
from rollwise.host.records import importing
from tests.support.dice import DATA, YACHT

GAME = (DATA / "games/crag-1.txt").read_text()


def move(host, view, text):
    return host.make_move(view.id, view.version, text)


def test_deleted_players_do_not_come_back_as_one(host, other):
    for name in ("Cy", "Di"):
        host.import_games(f"id: {name}\n{GAME.replace('Ann', name)}".encode())
        host.delete_player(name)
    assert len(other.import_games(host.export_games().encode()).added) == 2
    assert other.home().names == ["You", "Bo"]


def test_todays_dice_go_on_as_they_would_have(host, other):
    view = move(host, host.start_shared_dice(game=YACHT.key), "roll")
    other.import_games(host.export_game(view.id).encode())
    here, there = (move(each, each.view_game(view.id), "hold none") for each in (host, other))
    assert here.dice == there.dice


def test_an_import_that_stops_says_how_many_went_in(host, monkeypatch):
    stored, store = [], importing._store

    def fill_up(*game):
        if len(stored) == 25:
            raise DiskFullError("The disk is full.")
        stored.append(store(*game))

    monkeypatch.setattr(importing, "_store", fill_up)
    games = "\n---\n".join(f"id: game-{number}\n{GAME}" for number in range(30)).encode()
    with pytest.raises(DiskFullError, match="after adding 20 games"):
        host.import_games(games)
    monkeypatch.setattr(importing, "_store", store)
    again = host.import_games(games)
    assert (len(again.added), again.known) == (10, 20)
