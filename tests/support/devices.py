"""Several devices at a server that others can reach."""

from fastapi.testclient import TestClient

from rollwise.web.app import create_app
from rollwise.web.live import Live
from rollwise.web.network import Network
from tests.support.server import play_turns


def open_app(host):
    return create_app(host, Live(host), Network(6613, lan=True, guarded=True))


def device(app, cookies=None, address="192.168.1.9"):
    return TestClient(
        app, base_url="http://192.168.1.5:6613", cookies=cookies, client=(address, 50000)
    )


def post(client, view, what, **body):
    return client.post(f"/api/games/{view['id']}/{what}", json=body)


def seen(client, view):
    return client.get(f"/api/games/{view['id']}").json()


def arrange(client, view, seats=None, **more):
    view = seen(client, view)
    seats = seats or [{"seat": seat} for seat in range(len(view["players"]))]
    return post(client, view, "seats", version=view["version"], seats=seats, **more)


def join(app, link, name):
    guest = device(app)
    assert guest.post(f"/api{link}", json={"name": name}).status_code == 200
    return guest


def play_out(view, *devices):
    while not view["finished"]:
        view = play_turns(devices[view["seat"]], view, 1)
    return view


def part(client, view, who):
    return client.delete(f"/api/games/{view['id']}/company/{who}")


def names(client, view):
    view = seen(client, view)
    return [[each["name"] for each in view[key]] for key in ("players", "company")]


def paired(app, owner):
    phone = device(app)
    assert phone.post(f"/api{owner.post('/api/pair').json()['path']}").status_code == 204
    return phone
