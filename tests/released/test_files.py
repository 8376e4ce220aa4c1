"""Whatever a release stored opens whole."""

import csv
import hashlib
import io
import json
import shutil
from contextlib import contextmanager

import pytest

import rollwise
from tests.released import figures
from tests.released.frozen import BEHIND_A_PROXY, SECOND, THIRD
from tests.support.server import Server, new_game, play, run


@contextmanager
def devices(release, home, signed_in=True):
    with Server(home, *BEHIND_A_PROXY, forked=True) as server:
        apis = {
            who: figures.device(server, cookie) for who, cookie in release.shown["cookies"].items()
        }
        yield apis if signed_in else {**apis, "owner": figures.owner(server)}


def succeeds(home, *arguments):
    result = run(home, *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def restored(release, home):
    succeeds(home, "restore", shutil.copy(release.folder / "backup.db", home.parent))
    return home


def opened(release, source, home):
    """A backup leaves the owner to sign in again, but not the guests."""
    return (
        devices(release, release.move_in(home))
        if source == "database"
        else devices(release, restored(release, home), False)
    )


def without(view, *fields):
    return {field: value for field, value in view.items() if field not in fields}


@pytest.fixture(scope="module", params=[SECOND, THIRD], ids=lambda each: each.folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module", params=["database", "backup"])
def source(request):
    return request.param


@pytest.fixture(scope="module")
def apis(release, source, new_home):
    """For the tests that only look."""
    with opened(release, source, new_home()) as apis:
        yield apis


def test_the_frozen_files_are_as_the_release_wrote_them(release):
    digest = hashlib.sha256()
    names = "rollwise.db", "backup.db", "games.txt", "results.csv", "shown.json"
    more = [*release.folder.glob("rulesets/*.toml"), *release.folder.glob("phone.json")]
    for path in [*(release.folder / name for name in names), *sorted(more)]:
        digest.update(path.read_bytes())
    assert digest.hexdigest()[:32] == release.digest


def test_every_game_shows_as_it_did(release, apis, source):
    for kind, then in release.views.items():
        # The owner's old device is not in a backup, and so is at no table.
        gone = ("company", "own_seats", "moves") * (source == "backup" and bool(then["sharing"]))
        now = figures.view(apis["owner"], then["id"])
        assert without(now, *gone) == without(then, *gone), kind


@pytest.mark.parametrize("guest", ["Gus", "Ida"])
def test_a_guests_cookie_opens_their_games_and_no_others(release, apis, source, guest):
    for kind, view in release.views.items():
        # A backup lacks the owner's device, so a seat that was handed to it is its player's again.
        gone = ["company", *["own_seats"] * (kind == "the creator stood in")] * (source == "backup")
        if then := release.shown["guests_views"][guest].get(kind):
            now = figures.view(apis[guest], view["id"])
            assert without(now, *gone) == without(then, *gone), kind
        else:
            assert apis[guest].get(f"/api/games/{view['id']}").status_code == 404, kind


def test_the_home_page_has_the_same_players_bests_and_preferences(release, apis):
    for who, then in release.shown["homes"].items():
        now = figures.home(apis[who])
        assert without(now, "offers") == without(then, "offers"), who
        assert {key: now["offers"].get(key) for key in then["offers"]} == then["offers"], who


def test_history_and_practice_have_the_same_figures(release, apis):
    for then in release.shown["players"]:
        subject = apis[then["by"]], then["player"], then["game"]
        history = figures.history(*subject)
        for part, values in then["history"].items():
            assert history[part] == pytest.approx(values, abs=1e-4), (subject[1:], part)
        assert figures.practice(*subject) == then["practice"], subject[1:]


def test_the_dice_counts_are_the_same(release, apis):
    for who, counts in release.shown["faces"].items():
        figures.eventually(lambda who=who: figures.faces(apis[who]), counts.__eq__)


def test_unfinished_games_and_streaks_go_on_where_they_were(release, source, new_home):
    with opened(release, source, new_home()) as apis:
        for kind, steps in release.shown["played_on"].items():
            view = figures.view(apis["owner"], release.views[kind]["id"])
            for step in steps:
                view = play(apis[step["by"]], view, step["move"])
                totals = [player["total"] for player in view["players"]]
                assert (view["dice"], totals) == (step["dice"], step["totals"]), kind

        ann = release.shown["players"][0]
        subject = apis["owner"], ann["player"], ann["game"]
        assert figures.practice(*subject) == ann["practice"]
        for streak, newly_mastered in (1, 0), (2, 1):  # a third right answer masters it
            met = next(each for each in ann["puzzles"] if each["streak"] == streak)
            assert figures.solve_puzzle(apis["owner"], ann["game"], met["puzzle"], met["best"])
            mastered = figures.practice(*subject)["mastered"]
            assert mastered == ann["practice"]["mastered"] + newly_mastered


def test_a_series_a_lobby_an_unsealed_game_and_a_dice_code_go_on(release, new_home):
    with devices(release, release.move_in(new_home())) as apis:
        api = apis["owner"]
        rematch = figures.answer(
            api.post(f"/api/games/{release.views['series 1']['id']}/rematch"), 201
        )
        assert rematch["id"] == release.views["series 3, in play"]["id"]

        lobby = release.views["lobby"]
        body = {"version": lobby["version"], "seats": [{"seat": 1}, {"seat": 0}], "start": True}
        view = figures.answer(api.post(f"/api/games/{lobby['id']}/seats", json=body))
        assert len(play(apis["Gus"], view, "roll")["dice"]) == 3

        view = figures.answer(api.post(f"/api/games/{release.views['unsealed']['id']}/seal"))
        seed_hash = hashlib.sha256(bytes.fromhex(view["seed"])).hexdigest()
        assert seed_hash == release.views["unsealed"]["seed_hash"]

        view = figures.same_dice(api, release.shown["dice_code"])
        assert view["seed_hash"] == release.views["solo crag"]["seed_hash"]


def records(text):
    """Each game's lines of play, by its id."""
    games = [game.strip().partition("\n\n") for game in text.split("\n---\n") if game.strip()]
    return {head.partition("\nid: ")[2].split()[0]: turns.strip() for head, _, turns in games}


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_the_database_exports_the_same_moves_and_results(release, home):
    release.move_in(home)
    then = records((release.folder / "games.txt").read_text("utf-8"))
    assert len(then) > sum(view["finished"] for view in release.views.values())
    assert records(succeeds(home, "export", "--all")) == then
    then = rows((release.folder / "results.csv").read_text("utf-8"))
    now = rows(succeeds(home, "export", "--csv"))
    assert [{column: row[column] for column in then[0]} for row in now] == then


def test_restoring_the_backup_over_its_own_database_changes_nothing(release, home):
    with devices(release, restored(release, release.move_in(home))) as apis:
        assert {
            kind: figures.view(apis["owner"], release.views[kind]["id"]) for kind in release.views
        } == release.views


def test_the_export_imports_with_every_sheet_and_seed(release, new_home):
    home, file = new_home(), release.folder / "games.txt"
    exported = records(file.read_text("utf-8"))
    report = json.loads(succeeds(home, "import", file, "--json"))
    assert (sorted(report["added"]), report["refused"]) == (sorted(exported), [])
    assert json.loads(succeeds(home, "import", file, "--json"))["known"] == len(exported)

    def sheets(view):
        fields = "total", "scores", "bonus", "extra", "place", "left", "bot", "hinted"
        return [[player[field] for field in fields] for player in view["players"]]

    with Server(home, forked=True) as server:
        for kind, then in release.views.items():
            if then["id"] not in exported:
                assert kind in ("lobby", "not begun", "a guest's own, in play")
                continue
            now = figures.view(server.api, then["id"])
            assert sheets(now) == sheets(then), kind
            for field in "finished", "round", "seat", "starter", "rolls_left", "previews":
                assert now[field] == then[field], (kind, field)
            assert sorted(now["dice"]) == sorted(then["dice"]), kind  # a record has no table order
            if kind != "deleted players":
                assert [p["name"] for p in now["players"]] == [p["name"] for p in then["players"]]
            if then["seed"]:
                assert now["seed"] == then["seed"], kind


@pytest.mark.parametrize("name", SECOND.shown["rulesets"])
def test_a_ruleset_file_keeps_its_keys_and_payouts(release, name, home):
    then, file = release.shown["rulesets"][name], release.ruleset(name)
    (home / "rulesets").mkdir(parents=True)
    shutil.copy(file, home / "rulesets" / f"{then['key']}.toml")
    assert list(rollwise.score(then["key"], "566").items()) == list(then["pays_for_566"].items())
    # By its path it gets keys with every letter, and still answers to the old ones.
    rules, pays = rollwise.load_rules(file), rollwise.score(file, "566")
    assert rules.key == then["key"]
    assert {key: pays[rules.category(key).key] for key in then["pays_for_566"]} == then[
        "pays_for_566"
    ]


def test_a_new_game_of_an_added_ruleset_has_the_old_best(release, new_home):
    with devices(release, release.move_in(new_home())) as apis:
        for name, kind in zip(release.shown["rulesets"], ("", " without keys"), strict=True):
            (player,) = release.views[f"added ruleset{kind}"]["players"]
            view = new_game(apis["owner"], release.shown["rulesets"][name]["key"], [player["name"]])
            assert view["best"] == player["total"]
