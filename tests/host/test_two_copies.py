"""Two devices that play, rename, import and restore in any order."""

import random
from collections import Counter, defaultdict
from contextlib import closing, suppress

import pytest

from rollwise import RollwiseError
from rollwise.host.tables.log import replayed
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules.events import Corrected, Scored
from rollwise.store import games
from tests.support.dice import CRAG, PERFECT_CRAG, moves, shown, take_turn
from tests.support.host import OwnersHost

PEOPLE = "Ann", "Bo", "Jon"  # each keeps their initial, whatever they are renamed


def act(host, game, chance):
    view = host.view_game(game)
    dice = "".join(chance.choices("16", k=3))
    key = chance.choice(
        [key for key in CRAG.keys if key not in view.players[view.seat or 0].scores] or ["ones"]
    )
    entries = view.players[0].entries or []
    with suppress(RollwiseError):
        match chance.choice(["play"] * 10 + ["undo", "undo", "hint", "aim", "correct", "seal"]):
            case "play" if view.dice:
                host.make_move(game, view.version, f"score {key}")
            case "play":
                host.make_move(game, view.version, f"final {dice}" if view.real else "roll")
            case "undo":
                host.make_move(game, view.version, "undo")
            case "hint":
                host.hint(game, view.version)
            case "aim":
                host.set_target(game, chance.choice([None, 150, 200]))
            case "correct" if entries:
                round = chance.randrange(len(entries))
                host.correct_turn(game, view.version, 0, round + 1, [dice], entries[round].category)
            case "seal":
                host.seal_game(game)


def name_of(host, person):
    (name,) = (name for name in host.home().names if name[0] == person[0])
    return name


def families(host):
    """Each game's copies, by the id that they began with."""
    found = defaultdict(list)
    with host.database.reading() as db:
        for game in games.all_ids(db, LOCAL.account):
            found[games.first_id(db, game)].append(game)
    return found


def entered(host, game):
    with host.database.reading() as db:
        return [e for e in replayed(db, game)[1] if isinstance(e, Scored | Corrected)]


def record(host, person):
    """All that History says of them, but for the copies' ids."""
    page = host.history(name_of(host, person), "crag")
    listed = sorted((game.total, game.marks) for game in page.games)
    bests = page.best, page.best_real, page.best_imported, page.best_daily
    return page.choice.player, page.played, page.mean, page.wins, bests, listed


def nearly_finished(host, view, turns):
    for key, dice in list(PERFECT_CRAG.items())[:turns]:
        for _ in view.players:
            is_real = view.real
            view = (
                moves(host, view.id, f"final {dice}", f"score {key}")
                if is_real
                else take_turn(host, view, key, dice)
            )
    return view


def todays(host, person, again=False):
    view = host.start_shared_dice("crag", player=name_of(host, person), again=again)
    while not view.finished and view.round < 12:
        view = moves(host, view.id, view.moves[0])


def typed(host, number):
    turns = "".join(f"Bo: final {dice} score {key}\n" for key, dice in PERFECT_CRAG.items())
    text = f"game: crag\nplayers: Bo\ndate: 2026-03-0{number}\n{turns}"
    return text.replace("Bo", name_of(host, "Bo")).encode()


def check_a_restore(source, target, carry):
    before = {
        game: (target.view_game(game), entered(target, game))
        for family in families(target).values()
        for game in family
    }
    report = carry(source, target)
    with closing(OwnersHost(target.database.path)) as restarted:
        for game, (was, ours) in before.items():
            view = target.view_game(game)
            assert view == restarted.view_game(game)
            assert entered(target, game)[: len(ours)] == ours
            assert view.version > was.version or shown(view) == shown(was)
            assert view.real == was.real
            pairs = zip(view.players, was.players, strict=True)
            assert all(new.hinted >= old.hinted for new, old in pairs)
    here = families(target)
    for first, family in families(source).items():
        for theirs in (entered(source, game) for game in family):
            assert theirs in [entered(target, game)[: len(theirs)] for game in here[first]]
    assert not report.damaged
    return report


def check_each_game_counts_once(host):
    first_of = {game: first for first, family in families(host).items() for game in family}
    for person in PEOPLE:
        page = host.history(name_of(host, person), "crag")
        listed = [
            game
            for number in range(1, page.pages + 1)
            for game in host.history(page.choice.player, "crag", number).games
        ]
        counted = [game for game in listed if "a copy, not counted" not in game.marks]
        earliest = {}
        for game in sorted(listed, key=lambda game: game.finished_at):
            earliest.setdefault(first_of[game.id], game.id)
        assert sorted(game.id for game in counted) == sorted(earliest.values())
        assert page.played == len(counted)
        tries = Counter(
            "retry" in game.marks
            for game in counted
            if "shared dice" in game.marks and "imported" not in game.marks
        )
        assert tries[False] <= 1


@pytest.mark.parametrize("seed", range(12))
def test_two_copies_lose_nothing_count_each_game_once_and_end_alike(
    host, other, carry, coach, seed
):
    chance, latest = random.Random(seed), {person: person for person in PEOPLE}
    host.rename_player("You", "Jon")
    nearly_finished(host, host.start(CRAG, ["Jon"]), 12)
    nearly_finished(host, host.start(CRAG, ["Ann"], real=True), 11)
    nearly_finished(host, host.start(CRAG, ["Ann", "Bo"]), chance.choice([0, 12]))
    todays(host, "Jon")
    carry(host, other)
    for step in range(9):
        source, target = chance.sample([host, other], 2)
        for first in families(source):
            for each in [source] * chance.randrange(5) + [target] * (chance.random() < 0.2):
                if family := families(each)[first]:
                    act(each, chance.choice(family), chance)
        person, anywhere = chance.choice(PEOPLE), chance.choice([host, other])
        match chance.choice(["rename", "rename", "today", "typed", "export"]):
            case "rename":
                latest[person] = f"{person} {step}"
                anywhere.rename_player(name_of(anywhere, person), latest[person])
            case "today":
                todays(anywhere, person, again=True)
            case "typed":
                assert not anywhere.import_games(typed(anywhere, step + 1)).refused
            case "export":  # of what it has just been sent, so that the names are known
                check_a_restore(source, target, carry)
                exported = source.export_games().encode()
                assert target.import_games(exported).added == []
        check_a_restore(source, target, carry)
        check_each_game_counts_once(target)
    carry(host, other)
    carry(other, host)
    assert carry(host, other).added == carry(other, host).added == 0
    assert sorted(host.home().names) == sorted(other.home().names) == sorted(latest.values())
    assert [record(host, each) for each in PEOPLE] == [record(other, each) for each in PEOPLE]
