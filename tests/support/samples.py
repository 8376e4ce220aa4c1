"""A call of every operation, on games that are in every state that one of them needs."""

import json
import random
import secrets
import sqlite3
from contextlib import closing
from dataclasses import asdict
from types import SimpleNamespace

import pytest

from rollwise.host import operations as ops
from rollwise.host.sharing.invitations import invite
from rollwise.host.sharing.lobby import Place
from rollwise.host.sharing.open_network import set_reachable
from rollwise.host.sharing.sign_in import admit_guest, keep_as_owner
from rollwise.host.tables.seating import Entrant
from rollwise.host.tables.visitor import LOCAL
from tests.support.dice import CRAG, DATA, PERFECT_CRAG, enter, play_out, rolled, take_turn
from tests.support.host import OwnersHost, SameThreadSolver
from tests.support.matches import finish, friend, link_with


def rows_in(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def same_chance(patch):
    """From here on, ids, stamps and seeds come as they did after the last call of this."""
    patch.setattr(random, "_urandom", random.Random(0).randbytes)
    patch.setattr("rollwise.rules.seed.secrets", secrets)


def arguments_of(operation, given):
    address = {key: str(each) for key, each in given.items() if key in operation.in_address}
    return operation.arguments(address, {key: given[key] for key in given.keys() - address})


async def send(carrier, name, given):
    """As page/pocket/carrier.js does. It gives the status, and the answer or the file."""
    rest = {key: each for key, each in given.items() if key != "content"}
    status, body = await carrier.call(name, json.dumps(rest), given.get("content"))
    return status, json.loads(body) if isinstance(body, str) else body


def _shared_tables(host):
    set_reachable(host, lambda: True)
    (owner, secret), (guest, _) = keep_as_owner(host, LOCAL, ""), admit_guest(host)

    def table(start):
        view = ops.start_game(host, owner, "crag", [Entrant("Di")], shared=True)
        view = ops.join(host, guest, token := invite(host, owner, view.id, secret), "Gus")
        places = [Place(0), Place(1)]
        return ops.arrange_seats(host, owner, view.id, view.version, places, start=start), token

    (lobby, token), (playing, _), (over, _) = table(False), table(True), table(True)
    while not over.finished:
        who = (owner, guest)[over.seat]
        move = ops.view_game(host, who, over.id).moves[0]
        over = ops.make_move(host, who, over.id, over.version, move)
    again = ops.rematch(host, owner, over.id)
    return SimpleNamespace(lobby=lobby, token=token, playing=playing, again=again, guest=guest)


def _calls(host, backup):
    (imported,) = host.import_games((DATA / "games/crag-1.txt").read_bytes()).added
    lesson = {"game": "crag", "lesson": "high-pair"}
    puzzle = asdict(host.graded_puzzle("Ann", "crag").puzzle)
    # Nothing is scheduled from here on, so these are left ungraded, and the computers waiting.
    done = play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    late = host.start(CRAG, None)
    for key, dice in list(PERFECT_CRAG.items())[:11]:
        late = take_turn(host, late, key, dice)
    late = rolled(host, late, "126")
    pair = rolled(host, host.start(CRAG, ["Eve", "Flo"]), "126")
    waiting = host.start(CRAG, [Entrant(bot=bot) for bot in ("regular", "expert")] + ["Hal"])
    real = enter(host, host.start(CRAG, ["Ivy"], real=True), "final 661", "score crag")
    shared = _shared_tables(host)
    sent = host.new_match("crag", "Lu")
    friends = finish(host, host.view_game(sent.id))
    host.open_link(link_with(sent.path, friend("Mo")))

    def of(view, **more):
        return {"id": view.id, **more}

    def at(view, **more):
        return of(view, version=view.version, **more)

    return {
        "make_move": [at(pair, move="hold 6", positions=[2]), at(late, move="score fives")],
        "start_game": [{"game": "crag", "players": [{"name": "Jo"}, {"bot": "expert"}]}],
        "view_game": [of(waiting), of(done)],
        "discard_game": [at(pair)],
        "correct_turn": [at(real, seat=0, round=1, rolls=["553"], category="crag")],
        "seat_latecomer": [of(pair, player={"name": "Jo"})],
        "rename_seat": [of(pair, seat=1, name="Jo")],
        "skip_computers": [of(waiting)],
        "wake_computers": [of(waiting)],
        "seal_game": [of(done)],
        "rematch": [of(done), of(friends)],
        "start_shared_dice": [{"game": "crag"}],
        "new_match": [{"game": "yacht-dice"}, {"game": "crag", "name": "Nell"}],
        "send_match": [of(friends), of(done, name="Nell", hints=True)],
        "open_link": [{"text": link_with(sent.path, friend("Oz"))}],
        "play_match": [{"match": friends.match.id, "again": True}],
        "put_match_away": [{"match": friends.match.id}],
        "qr_code": [{"url": sent.path}],
        "set_house_rules": [{"game": "yacht-dice", "on": []}],
        "home": [{"more": True}, {}],
        "game_help": [of(waiting)],
        "rules_help": [{"game": "crag"}],
        "wake_coach": [of(pair)],
        "hint": [at(pair), at(late, goal="chance"), at(pair, about="score crag")],
        "set_target": [of(late, target=230)],
        "chances": [of(pair), of(late)],
        "note_target": [of(late)],
        "advisor": [{"game": "crag", "dice": "255"}],
        "ending": [of(done), of(friends)],
        "review": [of(done)],
        "history": [{"game": "crag", "page": 1}],
        "delete_game": [of(done)],
        "faces": [{}],
        "try_again": [{"id": imported, "seat": 0, "place": 1, "move": None}],
        "path": [{"player": "Ann", "game": "crag"}, {"player": "You", "game": "crag"}],
        "course": [{"game": "crag"}],
        "lesson_puzzle": [lesson],
        "answer_lesson": [{**lesson, "player": "Ann", "number": 1, "move": "hold 66"}],
        "next_puzzle": [{"player": "Ann", "game": "crag"}, {"player": "You", "game": "crag"}],
        "answer_puzzle": [{"game": "crag", "puzzle": puzzle, "move": None}],
        "rename_player": [{"name": "Eve", "to": "Éve"}],
        "merge_player": [{"name": "Ivy", "to": "Eve"}],
        "delete_player": [{"name": "Eve"}],
        "export_game": [of(done)],
        "export_games": [{}],
        "export_results": [{}],
        "import_games": [{"content": (DATA / "games/crag-2.txt").read_bytes()}],
        "back_up": [{}],
        "restore": [{"content": backup}],
        "invitation": [{"token": shared.token}],
        "join": [{"token": shared.token, "name": "Jo"}],
        "change_name": [of(shared.lobby, name="Jo")],
        "part": [of(shared.lobby, device=shared.guest.device)],
        "decline_rematch": [of(shared.again, seat=0)],
        "arrange_seats": [at(shared.lobby, seats=[{"seat": 1}, {"bot": "expert"}], start=True)],
        "guests": [{}],
        "remove_guest": [{"account": shared.guest.account}],
        "seat_takers": [of(shared.playing)],
        "hand_over": [of(shared.playing, seat=1, bot="expert")],
        "select_dice": [at(pair, positions=[0])],
    }


@pytest.fixture(scope="session")
def _sampled(tmp_path_factory, solved_once):
    folder = tmp_path_factory.mktemp("samples")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLWISE_HOME", str(solved_once[0].parent))
        same_chance(patch)
        with closing(OwnersHost(folder / "other.db")) as other:
            other.start(CRAG, ["Kim"])
            backup = other.back_up()
        with closing(OwnersHost(folder / "rollwise.db", SameThreadSolver())) as host:
            calls = _calls(host, backup)
    return (folder / "rollwise.db").read_bytes(), calls


@pytest.fixture
def samples(_sampled, home, solved_cache):
    """Puts the games in the test's home. It gives each operation's sets of arguments, as JSON."""
    home.mkdir(exist_ok=True)
    (home / "rollwise.db").write_bytes(_sampled[0])
    return _sampled[1]
