"""Friends' columns and links, made without a second device."""

import base64
import hashlib
import random
from dataclasses import replace

from rollwise.rules.matches.link import read_link, write_link
from rollwise.rules.matches.match import Column, Entry
from rollwise.rules.matches.turns import write_turns
from rollwise.rules.moves import turn_moves
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.referee import event_for
from tests.support.dice import CRAG


def play_on(host, view, rounds, choose=None):
    """On the game's own dice. By default, each first roll is scored where it pays most."""
    for _ in range(rounds):
        round = view.round
        view = host.make_move(view.id, view.version, "roll")
        while view.round == round and not view.finished:
            best = f"score {max(view.previews, key=view.previews.get)}"
            view = host.make_move(view.id, view.version, choose(view) if choose else best)
    return view


def finish(host, view, choose=None):
    return play_on(host, view, len(view.rules.categories) - view.round + 1, choose)


def played(match, person, name, rounds=None, **more):
    """A column of moves that are drawn by lot. The same `person` always draws the same."""
    draw, rules = random.Random(person), match.rules
    position, events = Position.opening(rules, 1), []
    while not position.finished and len(position.sheets[0].filled) != rounds:
        events.append(event_for(position, draw.choice(turn_moves(position)), 0, match.seed))
        position = after(position, events[-1])
    entry = Entry(hashlib.sha256(person.encode()).hexdigest()[:10])
    column = Column(entry, name, 0, False, write_turns(rules, events), position.sheets[0].total)
    return replace(column, **more)


def friend(name, person=None, **more):
    return lambda match: played(match, person or name, name, **more)


def link_with(link, *columns):
    """To the same match, with only these columns."""
    match = read_link(link)
    return write_link(replace(match, columns=tuple(column(match) for column in columns)))


def dice_code(handle, seed, total):
    """As earlier releases wrote one."""
    body = seed + total.to_bytes(2)
    check = hashlib.sha256(handle.encode() + body).digest()[:3]
    return f"{handle}-{base64.b32encode(body + check).decode().rstrip('=').lower()}"


def accept(host, link):
    return host.play_match(host.open_link(link).match)


def challenge(host, name="Ann", rules=CRAG):
    view = finish(host, host.start(rules, None))
    return view, host.send_match(view.id, name).path


def worst(view):
    return f"score {min(view.previews, key=view.previews.get)}"


def tally(host):
    return [(each.name, each.won, each.lost) for each in host.history(game="crag").friends]
