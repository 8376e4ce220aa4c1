"""The site stops an operation that needs something, and runs it again. That must change nothing."""

import asyncio
import json
from contextlib import closing

import pytest

from rollwise.host.calling import Operation
from rollwise.host.errors import status_of
from rollwise.host.host import Host
from rollwise.host.operations import OPERATIONS, advisor, start_game
from rollwise.host.play.watching import listen, look_after_games
from rollwise.host.tables.visitor import LOCAL, Visitor
from rollwise.pocket.answers import as_json
from rollwise.pocket.carrier import LOOK_SECONDS
from rollwise.pocket.coach import Coach
from rollwise.rules.errors import RollwiseError
from rollwise.store.database import Database
from tests.pocket.conftest import Schedule, Site
from tests.support.samples import arguments_of, rows_in, same_chance, send

NEED_A_DEVICE = "join", "change_name"
STOP_FOR_THE_COACH = {name for name, each in OPERATIONS.items() if each.thinks} - {
    *("export_games", "export_results")
}


class AtOnce(Coach):
    """The same coach in the host's own thread, so that nothing is ever run again."""

    def start(self, job):
        job.done = True


def content_of(answer, beside):
    """Two backups of the same rows differ in their counts of changes."""
    if not (isinstance(answer, bytes) and answer.startswith(b"SQLite")):
        return answer
    (file := beside.with_name("backup")).write_bytes(answer)
    return rows_in(file)


def run_once(path, name, given):
    """The status, the answer, what is stored, what screens are told and what is planned."""
    told, operation = [], OPERATIONS[name]
    with closing(Host(Database(path), Schedule(), AtOnce(Site(), "en"))) as host:
        listen(host, lambda game_id, _: told.append(game_id))
        look_after_games(host, LOOK_SECONDS)
        try:
            answer = 200, operation.run(host, LOCAL, **arguments_of(operation, given))
        except RollwiseError as error:
            answer = status_of(error), {"error": str(error)}
        planned = [seconds for seconds, _ in host.scheduler.planned]
    status, body = answer
    if not isinstance(body, str | bytes):
        body = json.loads(as_json(body))
    return (
        status,
        content_of(body.encode() if isinstance(body, str) else body, path),
        rows_in(path),
        told,
        planned,
    )


def test_every_operation_has_a_sample(samples):
    assert samples.keys() == OPERATIONS.keys()
    assert all(samples.values())


@pytest.fixture
def run_both_ways(samples, open_site, home, monkeypatch):
    """What came of it on the site, what came of one run, and how many runs the site made."""
    path = home / "rollwise.db"
    games = path.read_bytes()

    def run(name, given):
        path.write_bytes(games)
        same_chance(monkeypatch)
        once = run_once(path, name, given)
        path.write_bytes(games)
        same_chance(monkeypatch)
        site = open_site()
        if "about" in given:  # which does not wait for the coach's tables
            asyncio.run(send(site.carrier, "advisor", samples["advisor"][0]))
        status, body = asyncio.run(send(site.carrier, name, given))
        told = [game_id for game_id, _ in site.told]
        planned = [seconds for seconds, _ in site.schedule.planned]
        site.close()
        return (status, content_of(body, path), site.stored, told, planned), once, site.saves

    return run


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_does_on_the_site_just_what_one_run_does(name, samples, run_both_ways):
    for given in samples[name]:
        there, once, runs = run_both_ways(name, given)
        assert (there[0] == 200) == (name not in NEED_A_DEVICE), there[1]
        assert there == once
        assert runs > 1 or name not in STOP_FOR_THE_COACH


def test_one_that_stores_before_it_asks_the_coach_is_found_out(run_both_ways, monkeypatch):
    def careless(host: Host, who: Visitor) -> None:
        start_game(host, who, "crag")
        advisor(host, who, "crag", "255")

    monkeypatch.setitem(OPERATIONS, "careless", Operation("POST /careless", careless))
    there, once, _ = run_both_ways("careless", {})
    assert len(there[2]) > len(once[2])


@pytest.mark.parametrize("name", OPERATIONS)
def test_with_storage_full_an_operation_keeps_and_shows_no_change(name, samples, open_site):
    site = open_site()
    site.trouble, before = "full", site.stored
    status, body = asyncio.run(send(site.carrier, name, samples[name][0]))
    assert rows_in(site.path) == site.stored == before
    if status == 507:
        assert OPERATIONS[name].method != "GET"
        assert "storage is full" in body["error"]
        assert site.told == []
    else:
        assert (status == 200) == (name not in NEED_A_DEVICE), body
