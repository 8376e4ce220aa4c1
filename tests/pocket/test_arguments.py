"""The site and the server read arguments alike."""

import asyncio

import pytest

from rollwise.host.operations import OPERATIONS
from tests.support.samples import send

CRAG = {"game": "crag"}


def over_http(api, name, given):
    operation = OPERATIONS[name]
    rest = {key: each for key, each in given.items() if f"{{{key}}}" not in operation.path}
    sent = {"json" if operation.method == "POST" else "params": rest}
    answer = api.request(operation.method, f"/api{operation.path.format(**given)}", **sent)
    return answer.status_code, answer.json()


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("start_game", {**CRAG, "playrs": []}, "playrs in the request: there is no such field"),
        ("start_game", {**CRAG, "players": [{"nme": "Jo"}]}, "players.0.nme"),
        ("start_game", {**CRAG, "players": "Jo"}, "it must be a list or null"),
        ("start_game", {**CRAG, "real": 1}, "it must be true or false"),
        ("start_game", {**CRAG, "starter": True}, "it must be a whole number or text"),
        ("set_house_rules", CRAG, "on in the request: it is missing"),
        ("make_move", {"id": "x", "version": "7", "move": "roll"}, "version"),
        ("make_move", {"id": "x", "version": 7.0, "move": "roll"}, "version"),
        ("hint", {"id": "x", "version": 7, "goal": "win"}, '"points" or "chance"'),
        ("hint", {"id": "x", "version": 7, "held": [None]}, "held.0"),
        ("discard_game", {"id": "x", "verison": 7}, "verison"),
        ("history", {"page": "two"}, "page in the address: it must be a whole number"),
        ("home", {"more": "perhaps"}, "it must be true or false"),
    ],
)
def test_both_editions_refuse_it_in_the_same_words(samples, api, open_site, name, given, cause):
    status, body = over_http(api, name, given)
    assert (status, cause in body["error"]) == (422, True), body
    assert asyncio.run(send(open_site().carrier, name, given)) == (status, body)


def test_every_argument_of_every_operation_refuses_a_value_of_no_fitting_kind(samples, open_site):
    site = open_site()

    async def refusals():
        return [
            (key, await send(site.carrier, name, {**samples[name][0], key: 0.5}))
            for name, operation in OPERATIONS.items()
            for key in operation.in_body.keys() - {"content"}
        ]

    found = asyncio.run(refusals())
    assert len(found) > 40
    for key, (status, body) in found:
        assert (status, body["error"].partition(":")[0]) == (422, f"Check {key} in the request")


def test_a_number_in_an_address_may_come_as_text(open_site):
    site = open_site()
    answers = [asyncio.run(send(site.carrier, "history", {"page": page})) for page in (1, "1")]
    assert answers[0] == answers[1]
    assert answers[0][0] == 200
