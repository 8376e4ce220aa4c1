"""Backups and exports at the worst moments: a home that is read-only, full or damaged."""

import os
import re
import shutil
import stat
import subprocess

import pytest

from tests.support.dice import CRAG, PERFECT_CRAG, play_out
from tests.support.server import COMMAND, environment, run

posix = pytest.mark.skipif(os.name != "posix", reason="It is about file modes.")


@pytest.fixture
def played(host):
    play_out(host, host.start(CRAG, ["Zoë"]), PERFECT_CRAG)
    host.database.close()


def check_saved(tmp_path, exported):
    assert "Zoë: roll 166 score crag" in exported
    assert "seed:" not in exported  # as the game could not be sealed
    assert "Restored 1 game" in run(tmp_path / "new", "restore", tmp_path / "saved").stdout


@posix
def test_only_their_owner_may_read_the_files_that_hold_seeds(home, played, tmp_path):
    run(home, "backup", tmp_path / "saved")
    for file in (tmp_path / "saved", home / "rollwise.db"):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600


@posix
def test_a_read_only_home_can_be_backed_up_and_exported(home, played, tmp_path):
    for path in (*home.iterdir(), home):
        path.chmod(0o500)
    # Root may write anywhere, unless it gives that up.
    humble = ["setpriv", "--bounding-set", "-dac_override"] * (os.geteuid() == 0)
    saving, export, adding = (
        subprocess.run(
            [*humble, *COMMAND, *words], env=environment(home), capture_output=True, text=True
        )
        for words in (["backup", tmp_path / "saved"], ["export"], ["restore", tmp_path / "saved"])
    )
    home.chmod(0o700)
    assert (saving.returncode, export.returncode, adding.returncode) == (0, 0, 2)
    check_saved(tmp_path, export.stdout)


def test_a_home_on_a_full_disk_can_be_backed_up_and_exported(home, played, tmp_path):
    alone = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*alone, "true"]).returncode:
        pytest.skip("It needs a small disk of its own.")
    script = """mkdir disk && mount -t tmpfs -o size=1m none disk && cp home/* disk &&
        ! cat /dev/zero >disk/filler && "$@" backup saved && "$@" export"""
    done = subprocess.run(
        [*alone, "sh", "-c", script, "sh", *COMMAND],
        cwd=tmp_path,
        env=environment(tmp_path / "disk"),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    check_saved(tmp_path, done.stdout)


def test_the_steps_for_a_damaged_database_work(home, played, tmp_path):
    run(home, "backup", tmp_path / "saved")
    (home / "rollwise.db").write_bytes(b"no database" * 999)
    (home / "rollwise.db-wal").write_bytes(b"the last moves")
    advice = run(home, "restore", tmp_path / "saved").stderr
    start = re.search(r"move every file whose name starts with (\S+) to another folder", advice)[1]
    for file in home.glob(f"{start}*"):
        file.rename(tmp_path / file.name)
    assert "Restored 1 game" in run(home, "restore", tmp_path / "saved").stdout
