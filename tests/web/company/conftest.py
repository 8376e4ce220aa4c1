import pytest

from tests.support.devices import arrange, device, join, open_app, post
from tests.support.server import new_game


@pytest.fixture
def app(host):
    return open_app(host)


@pytest.fixture
def owner(app):
    client = device(app)
    client.get(f"/owner/{app.state.host.new_owner_link()}")
    return client


@pytest.fixture
def lobby(app, owner):
    """The view, its link, and Bo's device."""
    view = new_game(owner, names=["Ann"], shared=True)
    link = post(owner, view, "invite").json()["path"]
    return view, link, join(app, link, "Bo")


@pytest.fixture
def table(owner, lobby):
    view, link, bo = lobby
    return arrange(owner, view, start=True).json(), link, bo
