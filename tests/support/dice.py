"""Games with dice of the test's choosing."""

import json
from pathlib import Path

from rollwise import load_rules

DATA = Path(__file__).parents[1] / "data"
CRAG, YACHT = load_rules("crag"), load_rules("yacht-dice")

PERFECT_CRAG = {
    "crag": "661",
    "thirteen": "256",
    "three-of-a-kind": "444",
    "high-straight": "456",
    "low-straight": "123",
    "even-straight": "246",
    "odd-straight": "135",
    **{key: str(face) * 3 for face, key in enumerate(CRAG.keys[7:], 1)},
}
PERFECT_YACHT = {
    **{key: str(face) * 5 for face, key in enumerate(YACHT.keys[:6], 1)},
    "three-of-a-kind": "66666",
    "four-of-a-kind": "66666",
    "full-house": "22333",
    "small-straight": "12346",
    "large-straight": "23456",
    "yacht": "11111",
    "chance": "66666",
}


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def restore(host, file):
    return host.restore_from(file, str(file))


def enter(host, view, *moves):
    for move in moves:
        view = host.make_move(view.id, view.version, move)
    return view


def moves(host, game_id, *texts):
    return enter(host, host.view_game(game_id), *texts)


def shown(view):
    return [player.scores for player in view.players], view.dice, view.rolls_left, view.seat


def rolled(host, view, dice):
    host.dice.set(dice)
    return host.make_move(view.id, view.version, "roll")


def take_turn(host, view, category, dice):
    view = rolled(host, view, dice)
    return host.make_move(view.id, view.version, f"score {category}")


def play_out(host, view, *sheets):
    """Finish a game. `sheets` gives each seat's dice for each category."""
    while not view.finished:
        sheet, filled = sheets[view.seat], view.players[view.seat].scores
        category = next(key for key in sheet if key not in filled)
        view = take_turn(host, view, category, sheet[category])
    return view
