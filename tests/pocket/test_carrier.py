import asyncio
import json
from itertools import count

import pytest

from rollwise.host.calling import Operation
from rollwise.host.operations import OPERATIONS
from rollwise.host.tables.visitor import Visitor
from rollwise.pocket.carrier import MOST_RUNS
from rollwise.pocket.scheduler import LoopScheduler
from tests.support.pseudo import plain_words
from tests.support.samples import rows_in, send


def call(site, name, **given):
    return asyncio.run(send(site.carrier, name, given))


def echo(_, number):
    return number


@pytest.mark.parametrize(
    "name", ["listen", "set_reachable", "admit_guest", "restore_from", "watch_game", "__doc__"]
)
def test_only_an_operation_can_be_called_by_name(open_site, name):
    assert call(open_site(), name) == (404, {"error": f"There is no operation called {name}."})


def test_an_operation_that_never_has_enough_is_refused(open_site, monkeypatch):
    numbers = count()

    def insatiable(host: object, who: Visitor) -> int:
        return host.solver.ask(echo, next(numbers))

    monkeypatch.setitem(OPERATIONS, "insatiable", Operation("GET /insatiable", insatiable))
    site = open_site()
    refusal = {"error": "The coach could not finish that. Try again."}
    assert call(site, "insatiable") == (503, refusal)
    assert next(numbers) == MOST_RUNS
    assert call(site, "advisor", game="crag", dice="255")[1]["hint"]


def test_a_long_skip_is_not_taken_for_one(open_site, monkeypatch):
    monkeypatch.setattr("rollwise.pocket.carrier.MOST_RUNS", 4)
    site, players = open_site(), [{"bot": "expert"}] * 5 + [{"name": "Jo"}]

    async def play():
        _, view = await send(site.carrier, "start_game", {"game": "crag", "players": players})
        return await send(site.carrier, "skip_computers", {"id": view["id"]})

    status, view = asyncio.run(play())
    assert (status, view["seat"]) == (200, 5)


def test_in_the_background_computers_move_once_and_games_are_graded(open_site, samples):
    site, game = open_site(), samples["wake_computers"][0]

    async def wait():
        await send(site.carrier, "advisor", {"game": "crag", "dice": "255"})
        await send(site.carrier, "wake_computers", game)
        for _ in range(12):
            await site.schedule.run_planned()
        return await send(site.carrier, "view_game", game), await send(
            site.carrier, "history", {"game": "crag"}
        )

    (_, view), (_, history) = asyncio.run(wait())
    assert [len(player["scores"]) for player in view["players"]] == [1, 1, 0]
    versions = [json.loads(news)["view"]["version"] for id, news in site.told if id == game["id"]]
    assert sorted(set(versions)) == list(range(1, view["version"] + 1))
    assert (history["ungraded"], site.warnings) == (0, [])


def test_a_move_that_was_not_stored_is_made_once_when_it_is_sent_again(open_site, samples):
    site, move = open_site(), samples["make_move"][0]
    site.trouble = "lost"
    refusal = {"error": "That was not saved. Earlier moves are safe."}
    assert call(site, "make_move", **move) == (507, refusal)
    site.trouble = ""
    assert call(site, "make_move", **move)[1]["version"] == move["version"] + 1
    assert len(site.told) == 1


def test_offline_what_has_not_been_downloaded_is_refused_and_changes_nothing(open_site, samples):
    site = open_site()
    site.is_online, before = False, site.stored
    for name in ("hint", "restore"):
        status, body = call(site, name, **samples[name][0])
        assert (status, "Go online once" in body["error"]) == (503, True)
    assert rows_in(site.path) == before


def test_both_workers_speak_the_pages_language(pseudo_language, open_site, samples):
    site, move = open_site(pseudo_language), samples["make_move"][1]
    said = [
        call(site, "hint", **samples["hint"][0])[1]["hint"]["options"][0]["label"],
        call(site, "make_move", **{**move, "version": 0})[1]["error"],
        call(site, "make_move", **move)[1]["viewer"]["status"],
        json.loads(site.told[-1][1])["view"]["viewer"]["status"],
    ]
    site.trouble = "full"
    said.append(call(site, "start_game", game="crag")[1]["error"])
    assert all(said)
    assert plain_words(" ".join(said)) == []


def test_the_event_loop_runs_what_is_planned_unless_it_is_stopped():
    async def plan():
        done, has_run = [], asyncio.Event()

        async def run(work):
            work()
            has_run.set()

        stopped, running = LoopScheduler(run), LoopScheduler(run)
        stopped.call_later(0, lambda: done.append("stopped"))
        running.call_later(0, lambda: done.append("running"))
        stopped.stop()
        assert done == []
        await has_run.wait()
        return done

    assert asyncio.run(plan()) == ["running"]
