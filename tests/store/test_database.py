import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, event

from rollwise.store import schema, upgrade
from rollwise.store.errors import DiskFullError, StorageError
from tests.support.dice import CRAG, DATA, PERFECT_CRAG, play_out


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def path(home, host):
    play_out(host, host.start(CRAG, ["You"]), PERFECT_CRAG)
    host.database.close()
    return home / "rollwise.db"


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:-8192] + b"\xab" * 8192)


def make_foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name TEXT)")


def orphan_the_log(path):
    path.write_bytes(b"")
    path.with_name("rollwise.db-wal").write_bytes(b"the last moves")


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_bytes(b"not a database at all" * 99), "damaged"),
        (lambda path: path.write_bytes(b"S"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (scribble, "damaged"),
        (orphan_the_log, "damaged"),
        (make_foreign, "not a Rollwise database"),
        (lambda path: execute(path, "DROP TABLE events"), "damaged"),
        (lambda path: execute(path, "UPDATE alembic_version SET version_num = 'z'"), "newer"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_alone(
    path, open_host, harm, message
):
    harm(path)
    before = {file: file.read_bytes() for file in path.parent.glob("rollwise.db*")}
    with pytest.raises(StorageError, match=message) as refusal:
        open_host()
    assert str(path) in str(refusal.value)
    assert {file: file.read_bytes() for file in before} == before


def test_a_home_that_cannot_be_made_is_explained(home, open_host):
    home.write_text("a file in the way")
    with pytest.raises(StorageError, match="cannot use its database"):
        open_host()


def test_a_full_disk_refuses_the_move_and_keeps_the_game(host, open_host):
    view = host.start(CRAG, [f"P{n}" for n in range(10)])
    acknowledged = []
    host.listeners.append(lambda game_id, _: acknowledged.append(host.view_game(game_id)))

    @event.listens_for(host.database._engine, "checkout")
    def no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    with pytest.raises(DiskFullError, match="disk is full"):
        play_out(host, view, *[PERFECT_CRAG] * 10)
    assert host.view_game(view.id) == acknowledged[-1]
    with_space = open_host()
    view = with_space.view_game(view.id)
    assert with_space.make_move(view.id, view.version, view.moves[0]).version == view.version + 1


def test_the_migrations_make_the_schema_that_a_new_database_gets():
    with create_engine("sqlite://").begin() as connection:
        upgrade.upgrade(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISIONS[-1]
        assert compare_metadata(context, schema.metadata) == []


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(last_line):
        folder = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(
            "import sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = 'next', {schema.REVISIONS[-1]!r}\n"
            "def upgrade():\n"
            "    with op.batch_alter_table('games', recreate='always') as games:\n"
            "        games.add_column(sa.Column('note', sa.Text))\n"
            f"    {last_line}\n"
        )
        monkeypatch.setattr(upgrade, "MIGRATIONS", folder)
        monkeypatch.setattr(schema, "REVISIONS", [*schema.REVISIONS, "next"])

    return add


def test_an_older_database_is_copied_and_then_upgraded_whole(path, open_host, add_migration):
    add_migration("pass")
    host = open_host()
    assert host.start(CRAG, None).best == 244
    with host.database.reading() as db:
        assert db.exec_driver_sql("SELECT count(note) FROM games").scalar() == 0
        assert db.exec_driver_sql("SELECT count(*) FROM events").scalar() == 26
    assert len(list(path.parent.glob("*.backup"))) == 1


def test_an_upgrade_that_fails_changes_nothing(path, open_host, add_migration):
    add_migration("op.execute('DROP TABLE nothing')")
    with pytest.raises(StorageError):
        open_host()
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        execute(path, "SELECT note FROM games")


def test_a_database_of_format_1_opens_whole(home, open_host):
    home.mkdir()
    execute(home / "rollwise.db", (DATA / "database-1.sql").read_text("utf-8"))
    host = open_host()
    page = host.home()
    assert [offer.best for offer in page.games] == [375, None]
    (game,) = page.unfinished
    view = host.view_game(game.id)
    assert [(player.name, player.total, player.left) for player in view.players] == [
        ("Zoë", 26, False),
        ("李", 0, True),
        ("O'Neil", 0, False),
    ]
    assert (view.seat, view.rolls_left, view.held, view.dice[:2]) == (2, 0, [0, 1], [5, 5])


def test_a_database_of_format_2_opens_whole(home, open_host):
    home.mkdir()
    execute(home / "rollwise.db", (DATA / "database-2.sql").read_text("utf-8"))
    host = open_host()
    joker, real, shared = (host.view_game(game.id) for game in host.home().unfinished)
    assert (joker.players[0].total, joker.target, joker.rules.house_rules) == (
        170,
        300,
        ["Free joker"],
    )
    assert (real.real, real.players[0].scores) == (True, {"fives": 15})
    assert (shared.hints, shared.own_seats, [each.name for each in shared.company]) == (
        False,
        [0],
        ["Ann", "Bo"],
    )


def test_a_database_of_format_2_gets_ids_in_place_of_its_english(home, open_host):
    home.mkdir()
    shutil.copy(DATA / "release-2/rollwise.db", home)

    def stored(query):
        with closing(sqlite3.connect(home / "rollwise.db")) as db:
            return [value for (value,) in db.execute(query)]

    losses = "SELECT value FROM results, json_each(losses) ORDER BY game_id, seat, value"
    kinds = "SELECT DISTINCT key FROM results, json_each(losses)"
    nameless = "SELECT bot_name FROM seats WHERE player_id IS NULL AND bot IS NULL"
    before = stored(losses)
    assert "holding the wrong dice" in stored(kinds)
    assert any(name.startswith("Former") for name in stored(nameless))
    open_host().close()
    assert stored(losses) == before
    assert [kind for kind in stored(kinds) if " " in kind] == []
    assert not any(name and name.startswith("Former") for name in stored(nameless))
    assert "extra-roll" in stored("SELECT value FROM rulesets, json_each(document, '$.switches')")
