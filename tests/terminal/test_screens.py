"""The full-screen game, under Textual's pilot."""

import pytest

from rollwise.terminal import table
from rollwise.terminal.app import Rollwise
from tests.support.dice import CRAG, PERFECT_CRAG, PERFECT_YACHT, YACHT, rolled, take_turn
from tests.support.matches import challenge, friend, link_with
from tests.terminal.piloting import piloted, place_of, sees

pytestmark = pytest.mark.usefixtures("solved_cache")


@piloted
async def test_a_held_die_rises_and_a_hint_marks_the_dice_to_hold(host):
    view = rolled(host, host.start(YACHT, None), "52453")
    async with Rollwise(host, view).run_test() as pilot:
        await sees(pilot, *(row.name for row in YACHT.categories), "Bonus 0/63", "[30]", "R roll")
        resting = place_of(pilot, "▗")
        await pilot.press("1")
        await sees(pilot, "held")
        assert place_of(pilot, "▗") == (resting[0], resting[1] - 1)
        assert pilot.app.screen.get_style_at(resting[0] + 3, resting[1]).bgcolor.name == "#ffd23e"
        await pilot.press("h")
        await sees(pilot, "Hold 2, 3, 4, 5", "[1]     [2]     [3]      4      [5]")
    assert host.view_game(view.id).players[0].hinted


@piloted
async def test_keys_roll_score_and_undo_and_do_nothing_under_the_help(host, monkeypatch):
    monkeypatch.setattr(table, "DOUBLE_PRESS_SECONDS", float("inf"))
    view = rolled(host, host.start(YACHT, None), "52453")
    async with Rollwise(host, view).run_test() as pilot:
        host.dice.set("5555")
        await pilot.press("1", "r", "r")  # a double press is one roll
        await sees(pilot, "Roll · 1 left", "[50]")
        await pilot.press("enter", "up", "up", "enter")
        await sees(pilot, "You scored 50 in Yacht", "Round 2 of 13")
        await pilot.press("u", "question_mark")
        await sees(pilot, "How to play Yacht Dice")
        await pilot.press("r", "escape", "ctrl+c")
    saved = host.view_game(view.id)
    assert (saved.dice, saved.rolls_left) == ([5] * 5, 1)


@piloted
async def test_the_mouse_plays_and_five_crag_players_fit_with_names_as_they_are(host):
    view = host.start(CRAG, ["[/b]", "[red]", "李", "Zoë", "=1+1"])
    async with Rollwise(host, view).run_test() as pilot:
        await sees(
            pilot, *(row.name for row in CRAG.categories), "[/b] [red]", "Zoë  =1+1", "[/b]’s"
        )
        host.dice.set("525")
        await pilot.click("#roll")
        left, top = place_of(pilot, "▗")
        for die in (0, 2):
            await pilot.click(offset=(left + 8 * die + 3, top + 2))
        host.dice.set("3")
        await pilot.click("#roll")
        await sees(pilot, "[50]")
        await pilot.click(offset=place_of(pilot, "[50]"))
        await sees(pilot, "[/b] scored 50 in Crag", "[red]’s turn")


@piloted
async def test_more_players_scroll_sideways_and_any_size_can_be_played(host):
    view = host.start(CRAG, [f"P{number}" for number in range(20)], starter=19)
    async with Rollwise(host, view).run_test() as pilot:
        await sees(pilot, "◂   P15")
        await pilot.press("left")
        await sees(pilot, "◂   P14", "P18▸")
        for size in [(200, 60), (10, 3), (60, 12)]:
            await pilot.resize_terminal(*size)
        await pilot.press("r", "up")
        await sees(pilot, ">Sixes", "P19")
        await pilot.press("enter")
        await sees(pilot, "P0’s turn")


@piloted
async def test_a_game_from_elsewhere_is_resumed_followed_and_finished(host, open_host):
    elsewhere = open_host()
    view = elsewhere.start(YACHT, None)
    *early, before_last, _ = PERFECT_YACHT.items()
    for key, dice in early:
        view = take_turn(elsewhere, view, key, dice)
    async with Rollwise(host).run_test() as pilot:
        await sees(pilot, "Resume Yacht Dice, round 12 of 13")
        await pilot.click(offset=place_of(pilot, "Resume"))
        await sees(pilot, "Round 12 of 13", "earned")
        take_turn(elsewhere, view, *before_last)
        await sees(pilot, "Round 13 of 13")
        host.dice.set("66666")
        await pilot.press("r", "down", "enter")
        await sees(pilot, "New Best 375", "Your first Best", "you play like a")
        assert elsewhere.view_game(view.id).viewer.undo
        await pilot.press("v")
        await sees(pilot, "You: 375 points", "Costliest")
        await pilot.press("escape", "n")
        await sees(pilot, "Round 1 of 13", "Best 375")


@piloted
async def test_seating_a_computer_and_skipping_its_turn(host):
    async with Rollwise(host).run_test() as pilot:
        await pilot.click(offset=place_of(pilot, "Change players"))
        await pilot.press("tab", *"exprt", "enter")
        await sees(pilot, "Did you mean expert")
        await pilot.press("left", "left", "e", "enter")
        await sees(pilot, "Your turn", "Expert")
        await pilot.press("r", "down", "enter", "r")
        await sees(pilot, "Expert’s turn", "S skip")
        await pilot.press("s")
        await sees(pilot, "Round 2 of 13", "Expert scored")
    seated = [(each.name, each.bot) for each in host.home().games[1].players]
    assert seated == [("You", None), ("Expert", "expert")]


@piloted
async def test_real_dice_are_typed_in_and_no_color_means_none(host, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with Rollwise(host, host.start(CRAG, None, real=True)).run_test() as pilot:
        await pilot.press("6", "5", "backspace", *PERFECT_CRAG["crag"][1:])
        await sees(pilot, "[50]", "│●   ●│", "Undo", "real dice")
        await pilot.press("down", "enter")
        await sees(pilot, "You scored 50 in Crag")


@piloted
async def test_the_menu_switches_house_rules(host):
    async with Rollwise(host).run_test() as pilot:
        await sees(pilot, "House rules")
        await pilot.click(offset=place_of(pilot, "House rules"))
        await sees(pilot, "Space switch")
        await pilot.press("space", "enter")
        await sees(pilot, "Play Crag")
        await pilot.press("enter")  # the cursor has stayed
        await sees(pilot, "Space switch")
        await pilot.press("escape")
        await pilot.click(offset=place_of(pilot, "More games"))
        await sees(pilot, "Play Yatzy")
        await pilot.press("escape")
        await sees(pilot, "Play Crag")
    assert sum(switch.on for offer in host.home().games for switch in offer.switches) == 1


@piloted
async def test_points_are_picked_and_a_latecomer_is_seated(host):
    view = host.start(CRAG, ["Ann"], real=True)
    async with Rollwise(host, view).run_test() as pilot:
        await pilot.press("down", "enter")
        await sees(pilot, "Enter score")
        await pilot.press("down", "enter")
        await sees(pilot, "Ann scored 50 in Crag")
        await pilot.press("p", *"join ann", "enter")
        await sees(pilot, "Two players are called")
        await pilot.press("e", "enter")
        await sees(pilot, "anne’s turn", "P players")
    assert [player.total for player in host.view_game(view.id).players] == [50, 0]


@piloted
async def test_a_match_has_its_standings_and_crag_s_rows_keep_their_words(host):
    view, link = challenge(host)
    host.open_link(link_with(link, friend("Bo", rounds=4)))
    async with Rollwise(host, host.view_game(view.id)).run_test() as pilot:
        await sees(pilot, f"1. You {view.players[0].total}", "Bo - · 4 of 13 played", "4-5-6 · 20")
