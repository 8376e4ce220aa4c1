"""A match's link: its format, its size, and all that can happen to it on the way."""

import re
import zlib
from dataclasses import replace
from datetime import date
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise.rules.errors import UnreadableError
from rollwise.rules.events import Rolled, Scored, Undone
from rollwise.rules.matches.link import MAX_NAME_BYTES, body_in, path_of, read_link, write_link
from rollwise.rules.matches.match import Column, Entry, Match, merge
from rollwise.rules.matches.turns import write_turns
from rollwise.rules.rulesets.catalog import handle_of
from rollwise.rules.shared_dice import todays_dice
from scripts.pocket.tables import every_ruleset
from tests.support.dice import CRAG, YACHT
from tests.support.matches import played

SEED = bytes(range(32))
EMPTY = Match(YACHT, SEED)
MATCH = replace(EMPTY, columns=(played(EMPTY, "a", "Ann"), played(EMPTY, "b", "Zoë 🎲", 4)))
LINK = f"https://dice.example.org/#{write_link(MATCH)}"


def with_turns(match, turns):
    return write_link(replace(match, columns=(Column(Entry("00" * 5), "Bo", 0, False, turns, 0),)))


def test_the_documented_vector_is_read_and_written():
    docs = (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")
    body, path = re.search(r"```text\n([0-9a-f \n]+)\n\n#(/match/\w+-\w+)\n```", docs).groups()
    content = bytes.fromhex(body)
    assert (body_in(path), content[-4:]) == (content[:-4], zlib.crc32(content[:-4]).to_bytes(4))
    match = read_link(path)
    (column,) = match.columns
    assert (match.rules, match.seed, match.hints) == (YACHT, SEED, False)
    assert (column.name, column.entry) == ("Ann", Entry("0102030405", 0))
    moves = [str(move) for _, move in match.replay(column).decisions]
    assert moves == ["hold 66", "score sixes"]
    assert write_link(match) == path


@pytest.mark.parametrize("rules", list(every_ruleset()), ids=handle_of)
def test_every_game_and_house_rule_fits_in_under_200_characters(rules):
    match = Match(rules, b"\xff" * 32, hints=True)
    column = played(match, rules.key, "é" * (MAX_NAME_BYTES // 2), hinted=True, renamings=255)
    match = replace(match, columns=(column,))
    assert read_link(write_link(match)) == match
    assert len(f"#{write_link(match)}") < 200


def test_a_day_s_link_carries_the_day_in_place_of_the_seed():
    day = date(2026, 12, 25)
    match = Match(CRAG, todays_dice(CRAG, day).seed, day, hints=True)
    match = replace(match, columns=(played(match, "a", "Ann"),))
    assert read_link(write_link(match)) == match
    assert len(write_link(match)) < 85


def test_turns_do_not_depend_on_where_the_dice_lay_or_on_what_was_taken_back():
    plain = [Rolled(0, (1, 6, 6)), Rolled(0, (2, 6, 6), (1, 2)), Scored(0, "sixes")]
    other = [Rolled(0, (6, 1, 6)), Scored(0, "ones"), Undone(0), Rolled(0, (6, 2, 6), (0, 2))]
    assert write_turns(CRAG, [*other, Scored(0, "sixes"), Rolled(0, (1, 2, 3))]) == write_turns(
        CRAG, plain
    )


@pytest.mark.parametrize(
    "text",
    [
        f"Ann scored 72 at Yacht Dice. Beat it!\n{LINK}",
        f"look ({LINK}), it’s fun",
        f"<{LINK}>.",
        f"{LINK}see you",
        f"{LINK}?fbclid=IwAR0abc",
        f"{LINK}&utm_source=chat",
        LINK.replace("/#", "/?utm_source=chat&utm_medium=share#"),
        f"https://chat.example.org/l.php?u={quote(LINK, safe='')}&h=AT0x",
        quote(quote(LINK, safe=""), safe=""),
        f"{LINK[:70]}\r\n> {LINK[70:140]}\r\n> {LINK[140:]}",
        f"{LINK[:70]}\u200b{LINK[70:]}",
        LINK.replace(".org/", ".org/match/7/"),
        f"Rollwise{LINK[LINK.index('#') :]}",
        f"The rules are at https://example.org/match/123 and here is mine: {LINK}",
    ],
)
def test_words_and_tracking_round_a_link_do_no_harm(text):
    assert read_link(text) == MATCH


def test_every_cut_is_refused_as_cut_short():
    for end in range(LINK.index("/match/") + len("/match/"), len(LINK)):
        for after in ("", "…", " and so on"):
            with pytest.raises(UnreadableError, match="cut short"):
                read_link(LINK[:end] + after)


def test_every_changed_character_is_refused_as_changed():
    for place in range(LINK.index("1-") + len("1-LL"), len(LINK)):
        for other in ("0" if LINK[place] != "0" else "1", "-", "_"):
            with pytest.raises(UnreadableError, match="was changed"):
                read_link(LINK[:place] + other + LINK[place + 1 :])


def test_a_newer_format_game_or_house_rule_is_named_as_newer():
    body = body_in(LINK)
    for text in (
        LINK.replace("/1-", "/2-"),
        "#/match/12-whatever",
        path_of(b"\x63" + body[1:]),
        path_of(body[:1] + b"\x80" + body[2:]),
    ):
        with pytest.raises(UnreadableError, match="newer Rollwise"):
            read_link(text)


@pytest.mark.parametrize(
    ("rules", "turns", "cause"),
    [
        (YACHT, "0000 0000", "Ones is already filled"),
        (YACHT, "fc00", "no such row"),
        (YACHT, "0001", "cannot be held"),
        (CRAG, "0100", "cannot be held"),
        (CRAG, "0021", "No rolls are left"),
    ],
)
def test_an_impossible_move_is_refused_with_its_player_and_cause(rules, turns, cause):
    with pytest.raises(UnreadableError, match=f'impossible move by "Bo".*{cause}'):
        read_link(with_turns(Match(rules, SEED), bytes.fromhex(turns)))


def test_a_score_is_never_taken_on_trust():
    boast = replace(MATCH, columns=(replace(MATCH.columns[0], total=375),))
    with pytest.raises(UnreadableError, match="not what its moves make"):
        read_link(write_link(boast))


def test_a_name_that_could_hide_text_and_a_flood_of_text_are_refused():
    with pytest.raises(UnreadableError, match="control character"):
        read_link(write_link(replace(MATCH, columns=(played(EMPTY, "a", "A\u202enn"),))))
    with pytest.raises(UnreadableError, match="too much text"):
        read_link(LINK + "x" * 10_000)


@given(st.data())
def test_any_bytes_with_a_sound_check_are_a_match_or_a_refusal(data):
    body = bytearray(body_in(LINK))
    for _ in range(data.draw(st.integers(1, 3))):
        body[data.draw(st.integers(0, 24))] = data.draw(st.integers(0, 255))
    try:
        match = read_link(path_of(bytes(body[: data.draw(st.sampled_from([None, 9, 30, -1]))])))
    except UnreadableError:
        return
    assert read_link(write_link(match)) == match


def test_a_longer_column_replaces_its_beginning_and_a_different_one_is_kept_out():
    short, whole = played(EMPTY, "a", "Ann", 3, hinted=True), played(EMPTY, "a", "Ann")
    other = replace(played(EMPTY, "x", "Ann", 5), entry=whole.entry)
    here, there, wrong = (replace(EMPTY, columns=(each,)) for each in (short, whole, other))
    expected = (replace(whole, hinted=True),)
    assert merge(here, there).match.columns == merge(there, here).match.columns == expected
    assert merge(here, wrong) == (here, [other], [])
