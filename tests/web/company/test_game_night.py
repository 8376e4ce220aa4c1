"""What happens round a shared game: rematches, the owner's phone, and being told."""

from types import SimpleNamespace

import ifaddr
import pytest

from rollwise.web.network import lan_addresses
from tests.support.devices import (
    arrange,
    device,
    join,
    names,
    paired,
    part,
    play_out,
    post,
    seen,
)
from tests.support.server import new_game, play, play_turns, refused


def finish_with_a_stand_in(owner, view):
    view = post(owner, view, "hand", seat=1, bot="beginner").json()
    while not view["finished"]:
        view = post(owner, play_turns(owner, view, 1), "skip").json()
    return view


def test_a_computer_stands_in_for_one_game_only(owner, table):
    view, _, bo = table
    view = finish_with_a_stand_in(owner, view)
    assert post(bo, view, "seal").json()["sealed"]  # he is still a player, and so can review it
    again = post(owner, view, "rematch").json()
    assert [player["bot"] for player in again["players"]] == [None, None]
    assert seen(bo, again)["own_seats"] == [1]
    assert arrange(owner, again, [{"seat": 0}, {"seat": 1}], start=True).status_code == 200
    assert play_out(seen(owner, again), owner, bo)["finished"]


def test_a_game_that_a_computer_finished_is_marked_and_is_no_measure_of_the_friend(
    app, owner, table
):
    view, _, bo = table
    view = finish_with_a_stand_in(owner, view)
    assert app.state.host.scene(view["id"]).standing.ranks[1] is None
    view = play_out(post(owner, view, "rematch").json(), owner, bo)
    own = seen(bo, view)["players"][1]
    history = bo.get("/api/history").json()
    assert [game["marks"] for game in history["games"]] == [[], ["computer stood in"]]
    assert (history["mean"], len(history["top"])) == (own["total"], 1)
    assert app.state.host.scene(view["id"]).standing.ranks[1].played == 1


def test_the_owners_phone_takes_the_owners_seat_by_the_code(app, owner, lobby):
    view, link, _ = lobby
    phone = paired(app, owner)
    assert phone.post(f"/api{link}", json={"name": "ann"}).json()["own_seats"] == [0]
    assert names(owner, view)[0] == ["Ann", "Bo"]
    assert play(phone, arrange(owner, view, start=True).json(), "roll")["dice"]


def test_a_seat_can_go_to_any_device_and_each_has_a_label_of_its_own(app, owner, table):
    view, link, bo = table
    phone = paired(app, owner)
    join(app, link, "Bo")
    takers = owner.get(f"/api/games/{view['id']}/hand").json()
    labels = {taker["label"]: taker["device"] for taker in takers}
    assert set(labels) == {"This device", "Your other device", "Bo’s device", "Bo’s device (2)"}
    refused(bo.get(f"/api/games/{view['id']}/hand"), 403, "set up this table")
    view = post(owner, view, "hand", seat=0, device=labels["Your other device"]).json()
    assert play(phone, view, "roll")["dice"]
    view = post(owner, view, "hand", seat=1, device=labels["Bo’s device (2)"]).json()
    assert not any(member["watching"] for member in view["company"])


def test_a_phone_signs_out_other_phones_and_never_the_computer(app, owner):
    view, first, second = new_game(owner), paired(app, owner), paired(app, owner)
    first.delete("/api/devices")
    are_owners = [each.get("/api/home").json()["owner"] for each in (owner, first, second)]
    assert are_owners == [True, True, False]
    refused(second.get(f"/api/games/{view['id']}"), 404, "signed out")


def test_everyone_is_told_who_won_the_draw(owner, lobby):
    view, _, bo = lobby
    view = arrange(owner, view, starter="draw", start=True).json()
    assert (
        seen(bo, view)["latest"]["news"]
        == f"{view['players'][view['starter']]['name']} won the draw."
    )


def test_whoever_is_sent_away_is_told_and_nobody_else_is(app, owner, table):
    view, link, _ = table
    late = join(app, link, "Cy")
    part(owner, view, seen(late, view)["viewer"]["device"])
    refused(late.get(f"/api/games/{view['id']}"), 404, "sent you away")
    refused(device(app).get(f"/api/games/{view['id']}"), 404, "no such game")


def test_a_preview_of_the_owners_link_makes_no_device(app, host, owner):
    link = f"/owner/{host.new_owner_link()}"
    owner.get("/api/home")
    assert device(app).get(link).status_code == 200
    assert owner.get("/api/network").json()["devices"] == 1
    laptop = device(app)
    laptop.get(link)
    assert laptop.get("/api/network").json()["devices"] == 2


@pytest.mark.parametrize(
    "virtual",
    ["VirtualBox Host-Only Ethernet Adapter", "Hyper-V Virtual Ethernet Adapter", "bridge100"],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0"])
def test_a_virtual_adapters_address_comes_last(virtual, real, monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [(virtual, "192.168.56.1"), (real, "10.0.0.7")]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["10.0.0.7", "192.168.56.1"]
