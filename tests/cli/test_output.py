import errno
import os
import sys

import pytest

from rollwise import UnreadableError
from rollwise.cli.output import writing_to
from tests.support.server import run

RECORD = "game: crag\nplayers: Zoë\nZoë: roll 125 score ones\n"


@pytest.fixture
def old(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/games.txt").write_text("as it was")
    return tmp_path / "out/games.txt"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_file_is_utf_8_whatever_the_code_page(home, old):
    run(home, "import", "-", input=RECORD)
    windows = {"PYTHONIOENCODING": "cp437", "LC_ALL": "C"}
    assert run(home, "export", "--output", old, **windows).returncode == 0
    assert contents(old.parent) == {old.name: run(home, "export", "--output", "-").stdout.encode()}
    assert "Zoë: roll 125 score ones" in old.read_text("utf-8")


def test_an_export_that_fails_leaves_the_old_file_and_no_new_one(home, old):
    for file in old, old.with_name("new.txt"):
        assert run(home, "export", "0123456789abcdef", "--output", file).returncode == 2
    assert contents(old.parent) == {old.name: b"as it was"}


def test_a_disk_that_fills_leaves_the_old_file(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UnreadableError, match="No space left"), writing_to(str(old)) as file:
        file.write(b"half")
    assert contents(old.parent) == {old.name: b"as it was"}


def test_what_must_not_be_replaced_is_refused(home, tmp_path):
    run(home, "backup", tmp_path / "backup")
    for file, cause in {
        home / "rollwise.db": "where your games are kept",
        home / "rollwise.db-wal": "where your games are kept",
        tmp_path / "backup": "a backup",
        tmp_path: "is a folder",
        tmp_path / "nowhere/games.txt": "cannot be written",
    }.items():
        result = run(home, "export", "--output", file)
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and guards its links")
def test_a_replaced_file_keeps_its_mode_and_its_links(old, tmp_path):
    old.chmod(0o600)
    (tmp_path / "link").symlink_to(old)
    with writing_to(str(tmp_path / "link")) as file:
        file.write(b"new")
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new", 0o600)
