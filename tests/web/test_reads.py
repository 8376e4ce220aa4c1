"""A GET stores nothing, tells no screen, and plans nothing that would."""

import asyncio

import pytest

from rollwise.host.operations import OPERATIONS
from rollwise.host.play.watching import listen
from rollwise.host.tables.visitor import LOCAL
from rollwise.web.live import Live
from rollwise.web.routes.devices import FOR_DEVICES
from tests.support.dice import CRAG
from tests.support.samples import rows_in

READS = [each for each in (*OPERATIONS.values(), *FOR_DEVICES) if each.method == "GET"]


@pytest.fixture
def unchanged(samples, host):
    """With the coach ready, games to grade and a computer to move."""
    told, before = [], rows_in(host.database.path)
    host.warm_up(CRAG)
    listen(host, lambda *news: told.append(news))

    def check():
        host.clock.turn(120)
        return (rows_in(host.database.path), told) == (before, [])

    return check


@pytest.mark.parametrize("operation", READS, ids=lambda operation: operation.name)
def test_a_read_changes_nothing(samples, unchanged, api, operation):
    for given in [{}] if operation in FOR_DEVICES else samples[operation.name]:
        answer = api.get(f"/api{operation.path.format(**given)}", params=given)
        assert answer.status_code == 200, answer.text
    assert unchanged()


def test_watching_starts_no_computer_and_waking_does(samples, unchanged, host, api):
    game = samples["wake_computers"][0]["id"]

    async def watch():
        return await anext(await Live(host).open(game, LOCAL))

    assert game.encode() in asyncio.run(watch())
    assert unchanged()
    assert api.post(f"/api/games/{game}/computers").status_code == 204
    assert not unchanged()
    assert host.view_game(game).seat == 2
