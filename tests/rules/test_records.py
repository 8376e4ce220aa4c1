import contextlib
import re
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollwise import IllegalMoveError, UnreadableError
from rollwise.rules.moves import Leave, Undo, turn_moves
from rollwise.rules.notation.record import HEADERS, Record, write_record, wrong_roll
from rollwise.rules.notation.record_reader import MAX_BYTES, RecordError, read_records
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.referee import event_for, mover
from rollwise.rules.rulesets.catalog import built_in_games
from rollwise.rules.shared_dice import read_code, todays_dice
from tests.support.dice import CRAG, DATA, YACHT
from tests.support.matches import dice_code

CLEAN = (DATA / "games/crag-1.txt").read_text()
NAMES = [
    "[/b]",
    "=1+1",
    "Zoë",
    "李",
    "O'Neil",
    "A, B: C",
    'say "#1"\\',
    "game",
    "a\uff1ab",
    "Roll",
    "---",
    "x  y",
]
SEED = bytes(range(32))


def read(text, encoding="utf-8"):
    return list(read_records(text.encode(encoding)))


def random_record(rules, random):
    players = tuple(random.sample(NAMES, random.randint(1, min(4, rules.max_players))))
    starter = random.randrange(len(players))
    position, events = Position.opening(rules, len(players), starter), []
    while not position.finished and random.random() > 0.005:
        move = random.choice([*turn_moves(position), Undo(), *[Leave()] * (random.random() < 0.1)])
        with contextlib.suppress(IllegalMoveError):
            seat = random.randrange(len(players)) if move == Leave() else mover(position, move)
            event = event_for(position, move, seat, SEED)
            position = after(position, event)
            events.append(event)
    bots = (None,) * len(players)
    return Record(rules, players, bots, starter, tuple(events), position.finished, stocks=bots)


@pytest.mark.parametrize("rules", built_in_games(), ids=lambda rules: rules.key)
@given(random=st.randoms(use_true_random=True))
def test_any_game_survives_being_written_and_read(rules, random):
    record = replace(random_record(rules, random), hinted=frozenset([0]), id="a1", date=1.8e9)
    (again,) = read(write_record(record))
    assert write_record(again) == write_record(record)
    assert replace(again, events=record.events) == record
    assert list(map(type, again.events)) == list(map(type, record.events))
    assert wrong_roll(again, SEED) is None


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: text.replace(" ", " \t ").replace(":", " :"),
        lambda text: text.replace(": ", ":").replace("roll ", "roll"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: re.sub(r"\d+", lambda dice: "-".join(dice[0][::-1]), text),
        lambda text: re.sub(r"\d+", lambda dice: ", ".join(dice[0]) + ",", text),
        lambda text: text.replace("-", " "),
        lambda text: text.replace(" ", ""),
        lambda text: "Date: Christmas\nCrag night: roll call\n" + text,
        lambda text: text.replace("Bo\n", "Bo\nnote: high score night\ndate:\n---\n", 1),
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: "Game: the big one\nChristmas: who can roll best?\n=====\n" + text,
        lambda text: "Game night\n---\n# notes\n" + text.replace("\n", " # score crag\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_game_as_people_type_it_is_the_same_game(retype, encoding):
    assert [record.content for record in read(retype(CLEAN), encoding)] == [read(CLEAN)[0].content]


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("roll 125 hold 5", "roll 125 hold 6", "Line 4: You cannot hold 6"),
        ("hold 5 roll 445", "hold 5 roll 446", "Line 4: 446 lacks the held dice"),
        ("roll 445 score crag", "roll 445 hold 4 roll 445 score crag", "Line 4: No rolls are left"),
        ("roll 125 hold 5 roll", "roll 125 roll", "Line 4: Say what was held"),
        ("hold 5 roll 445 score", "hold 5 score", "Line 4: .* must be followed by the roll"),
        ("roll 125 hold 5", "roll 1255 hold 5", "Line 4: .*3 dice, not 4"),
        ("Ann: roll 125", "Ann roll 125", "Line 4: .*colon"),
        ("roll 125 hold 5 roll 445 score crag", "445 crag", "Line 4: .*should start with"),
        ("Ann: roll 125", "Ann: rol 125", "Line 4: .*should start with"),
        ("Bo: roll 124", "Ann: roll 124", "Line 5: This move is Bo’s"),
        ("Bo: roll 124", "Cy: roll 124", "Line 5: .*not one of the players"),
        ("score even-straight", "score crag", "Line 6: Crag is already filled"),
        (
            "roll 346 score crag\n",
            "roll 346 score crag\nAnn: roll 111",
            "Line 30: The game is over",
        ),
        ("game: crag", "game: /etc/hostname", "Line 1: .*not a game"),
        ("game: crag", "game: crag\nformat: 2", "Line 2: .*format 1"),
        ("game: crag", "game: crag\ndate: 1/2/26", "Line 2: .*2026-12-25"),
        ("players: Ann, Bo", "", '"players:" line is missing'),
    ],
)
def test_an_impossible_game_is_refused_with_its_line_and_the_next_is_read(right, wrong, reason):
    refusal, following = read(CLEAN.replace(right, wrong, 1) + "\nSecond game\n" + CLEAN)
    assert isinstance(refusal, RecordError)
    assert re.search(reason, str(refusal))
    assert following.finished


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "no game here"), (b"x" * 100_001, "100,000"), (b"\n" * (MAX_BYTES + 1), "32 MB")],
    ids=["empty", "long line", "large file"],
)
def test_what_is_no_record_is_refused(content, reason):
    with pytest.raises(UnreadableError, match=reason):
        list(read_records(content))


PIECES = st.sampled_from(
    [*b'undo leave hold roll score none : , " \\ # --- 0 7'.split(), b"\n", b"\xff", b"\x1b", b""]
    + [f"\n{key}: ".encode() for key in HEADERS]
)


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, 300), st.integers(0, 9), PIECES | st.binary(max_size=6)),
        max_size=5,
    )
)
def test_a_mangled_record_is_refused_in_plain_text_or_else_is_a_real_game(edits):
    content = CLEAN.encode()
    for at, length, piece in edits:
        content = content[:at] + piece + content[at + length :]
    try:
        results = list(read_records(content))
    except UnreadableError as error:
        results = [error]
    for result in results:
        if isinstance(result, UnreadableError):
            assert "\x1b" not in str(result)
        else:
            assert read(write_record(result))[0].content == result.content


def test_the_documented_record_is_a_game():
    page = (DATA.parents[1] / "docs/records.md").read_text("utf-8")
    (record,) = read(re.search(r"```text\n(.*?)```", page, re.S)[1])
    assert (record.players, len(record.events)) == (("Ann", "Bo, Jr."), 9)


def test_a_dice_code_carries_the_game_and_a_slip_in_it_is_caught():
    code = dice_code("yacht-dice", SEED, 231)
    assert code == "yacht-dice-aaaqeayeaudaocajbifqydiob4ibceqtcqkrmfyydenbwha5dypqbz" + code[-6:]
    shared = read_code(f" {code.upper()}\n")
    assert (shared.rules, shared.seed, str(shared.challenge)) == (YACHT, SEED, "beat 231")
    for wrong in (
        code[:-2],
        code.replace("aaaq", "aabq"),
        code.replace("yacht-dice", "crag"),
        "",
        "é-é",
    ):
        with pytest.raises(UnreadableError, match="dice code"):
            read_code(wrong)


def test_todays_dice_depend_on_the_day_and_the_game_alone():
    days = [(CRAG, 25), (CRAG, 25), (CRAG, 26), (YACHT, 25)]
    seeds = [todays_dice(rules, date(2026, 12, day)).seed for rules, day in days]
    assert (seeds[0] == seeds[1], len(set(seeds))) == (True, 3)
