"""What a device's cookie is called, and that no upgrade, move or restore signs anyone out."""

import hashlib
import shutil
from contextlib import closing

import pytest

from tests.released.frozen import SECOND, THIRD
from tests.support.devices import device, open_app
from tests.support.dice import restore
from tests.support.host import OwnersHost
from tests.support.server import new_game


def name_in_the_release(home):
    """As 7b9083c, which stored THIRD, made it."""
    return f"rollwise-{hashlib.sha256(bytes((home / 'rollwise.db').resolve())).hexdigest()[:8]}"


def visit(host, cookies):
    """Whether that device is the owner's, and the cookie that it is given if it is known."""
    answer = device(open_app(host), cookies).get("/api/home")
    return answer.json()["owner"], dict(answer.cookies)


@pytest.mark.parametrize("release", [SECOND, THIRD], ids=["second", "third"])
def test_devices_stay_signed_in_through_the_upgrade(release, home, open_host):
    release.move_in(home)
    host, name = open_host(), name_in_the_release(home)
    for who, token in release.shown["cookies"].items():
        # As the release named it here, as it did in another folder, and as the one before did.
        for held in (name, "rollwise-0123abcd", "rollwise"):
            assert visit(host, {held: token}) == (who == "owner", {name: token})


def test_the_name_goes_with_the_database_to_another_folder(home, open_host, tmp_path):
    THIRD.move_in(home)
    open_host().close()
    cookies = {name_in_the_release(home): THIRD.shown["cookies"]["owner"]}
    with closing(OwnersHost(shutil.move(home, tmp_path / "moved") / "rollwise.db")) as moved:
        assert visit(moved, cookies) == (True, cookies)


def test_a_token_under_a_name_that_is_not_ours_is_not_looked_at(host, owner):
    (token,) = owner.cookies.values()
    assert visit(host, {"rollwise-0123abcd": token}) == (False, {})


def test_two_rollwises_on_one_computer_keep_their_own_cookies(app, owner, other):
    assert owner.get("/api/home").json()["owner"]
    there = device(open_app(other), owner.cookies)
    new_game(there)
    assert len(there.cookies) == 2
    assert device(app, there.cookies).get("/api/home").json()["owner"]
    assert len(there.get("/api/home").json()["unfinished"]) == 1


def test_a_restore_takes_over_no_name_and_still_knows_the_backups_guests(app, host, other):
    new_game(guest := device(app))
    new_game(local := device(running := open_app(other)))
    other.restore(host.back_up())
    (token,), (name,) = guest.cookies.values(), local.cookies.keys()
    assert name not in guest.cookies
    assert dict(device(running, guest.cookies).get("/api/home").cookies) == {name: token}
    assert visit(other, guest.cookies) == (False, {name: token})  # and after a restart
    assert visit(other, local.cookies) == (False, dict(local.cookies))


def test_the_releases_backup_knows_its_guests_wherever_it_was_made(host):
    restore(host, THIRD.folder / "backup.db")
    token = THIRD.shown["cookies"]["Gus"]
    strays = {f"rollwise-{number}": "nobody" for number in range(10)}
    _, given = visit(host, {**strays, "rollwise-0123abcd": token})
    assert list(given.values()) == [token]
