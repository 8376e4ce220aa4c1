"""Keys that are made from names, and those that earlier releases left unsaid."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing

import pytest

from rollwise import RulesetError, UnreadableError, load_rules, new_game
from rollwise.folders import rulesets_folder
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import read_records
from rollwise.rules.rulesets.added_games import add_ruleset
from rollwise.rules.rulesets.catalog import added_games
from rollwise.store.added_games import unpack
from tests.released.frozen import SECOND, THIRD

STREET = """# Gran's own.
name = "Große Würfel"
dice = 2
rolls = 2
categories = [{ name = "Große Straße", needs = { run = 2 }, pays = 10 }]
"""
GAME = "wurfelgluck-a-zoe"

releases = pytest.mark.parametrize("release", [SECOND, THIRD], ids=lambda each: each.folder.name)


def keys_shown_by(release):
    return list(release.shown["rulesets"]["wurfelgluck.toml"]["pays_for_566"])


def keys_in(document):
    return [row["key"] for row in document["categories"]]


@pytest.fixture
def saved(tmp_path):
    def save(text, path=tmp_path / "own.toml"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return save


def test_a_key_keeps_every_letter(saved):
    rules = load_rules(saved(STREET))
    assert (rules.key, rules.keys) == ("grosse-wurfel", ("grosse-strasse",))
    assert keys_in(json.loads(rules.document)) == ["grosse-strasse"]


def test_a_respelt_name_leaves_a_plain_one_its_key(saved):
    rows = '{ name = "Æble", face = 1 }, { name = "Aeble", face = 2 }, {'
    assert load_rules(saved(STREET.replace("[{", f"[{rows}"))).keys[:2] == ("aeble-2", "aeble")


def test_an_added_copy_has_its_keys_written_out_and_keeps_its_comments(saved):
    rules, _ = add_ruleset(path := saved(STREET))
    assert load_rules("grosse-wurfel") == rules == load_rules(path)
    copy = (rulesets_folder() / "grosse-wurfel.toml").read_text("utf-8")
    assert copy.startswith("# Gran's own.\n")
    assert keys_in(tomllib.loads(copy)) == ["grosse-strasse"]


def test_an_old_key_is_no_name_for_a_row_or_a_game(saved):
    add_ruleset(saved(STREET))
    with pytest.raises(UnreadableError, match="Did you mean grosse-strasse"):
        new_game("grosse-wurfel").play("roll 12").play("score groe-strae")
    with pytest.raises(UnreadableError, match="Did you mean grosse-wurfel"):
        load_rules("groe-wurfel")


def test_a_new_edition_of_an_old_game_keeps_that_games_keys(saved):
    saved(STREET, rulesets_folder() / "groe-wurfel.toml")  # as the second release kept it
    assert load_rules("groe-wurfel").keys == ("groe-strae",)
    rules, replaces = add_ruleset(saved(STREET.replace("10 }", '20 }, { name = "Maß", face = 1 }')))
    assert (rules.key, rules.keys, replaces) == ("groe-wurfel", ("groe-strae", "mass"), True)
    assert load_rules("groe-wurfel") == rules


@releases
def test_a_releases_copy_is_upgraded_once_and_then_means_the_same_by_its_path(release, home):
    copy = release.move_in(home) / "rulesets" / f"{GAME}.toml"
    rules = load_rules(GAME)
    assert list(rules.keys) == keys_shown_by(release)
    assert rules.category(rules.repeat.category).name == "Drilling, großer"
    assert load_rules(copy) == rules
    assert "every letter" not in copy.read_text("utf-8")
    written = copy.stat().st_ino
    assert (load_rules(GAME), copy.stat().st_ino) == (rules, written)


@releases
def test_a_copy_that_cannot_be_rewritten_still_has_its_keys(release, home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    folder = release.move_in(home) / "rulesets"
    before = {file: file.read_bytes() for file in folder.iterdir()}
    monkeypatch.setattr("pathlib.Path.replace", refuse)
    assert list(load_rules(GAME).keys) == keys_shown_by(release)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    with pytest.raises(RulesetError, match="cannot be written: Permission denied"):
        add_ruleset(release.ruleset("wurfelgluck.toml"))


@releases
def test_a_releases_backup_brings_its_games_back_with_their_keys(release, tmp_path):
    backup = shutil.copy(release.folder / "backup.db", tmp_path)
    assert len(unpack(backup)) == 2
    assert (list(load_rules(GAME).keys), added_games()[1]) == (keys_shown_by(release), [])
    assert unpack(backup) == []


@releases
def test_a_releases_database_gets_every_key_written_out(release, home, open_host):
    release.move_in(home)
    view = open_host().view_game(release.views["added ruleset without keys"]["id"])
    assert [row.key for row in view.rules.categories] == keys_shown_by(release)
    with closing(sqlite3.connect(home / "rollwise.db")) as db:
        stored = dict(db.execute("SELECT key, document FROM rulesets"))
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert stored[GAME] == load_rules(GAME).document  # so a new game shares its row


@releases
def test_a_releases_record_keeps_its_keys_and_is_written_with_them(release):
    records = read_records((release.folder / "games.txt").read_bytes())
    record = next(each for each in records if each.rules.key == GAME)
    (line,) = (each for each in write_record(record).splitlines() if each.startswith("rules: "))
    assert keys_in(json.loads(line.removeprefix("rules: "))) == keys_shown_by(release)
