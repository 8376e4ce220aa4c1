"""Records as people type them: each is read as meant, or refused with its line."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import UnreadableError
from rollwise.rules.notation.encoding import decode
from rollwise.rules.notation.prompt import split_moves
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import RecordError, read_records
from tests.support.dice import CRAG, YACHT

HEAD = "game: crag\nplayers: Ann, Bo\n"
ANN = "Ann: roll 125 hold 5 roll 445 score crag\n"
BO = "Bo: roll 124 hold 4 roll 444 score three-of-a-kind\n"


def one(text, encoding="utf-8"):
    (record,) = read_records(text.encode(encoding))
    if isinstance(record, RecordError):
        raise record
    return record


@pytest.mark.parametrize(
    "typed",
    [
        HEAD + (ANN + BO).replace("hold", "keep"),
        HEAD + ANN + BO.replace("three-of-a-kind", "3 of a kind"),
        HEAD + ANN.replace("125", "⚀⚁⚄") + BO,
        HEAD + ANN.replace("crag", "crag 50") + BO.replace("kind", "kind (25 points)"),
        HEAD + "1. " + ANN + "1) " + BO,
        HEAD + "Round 1\n" + ANN + BO + "== Round two ==\n",
        HEAD + "1. Ann: rolled 125, kept 5, rolled 445, scored Crag\n" + BO,
        HEAD.replace(",", " and") + ANN + BO,
        HEAD.replace(",", ";") + ANN + BO,
        "Christmas at Gran's, 2026\n" + HEAD + "place: the kitchen\n" + ANN + BO,
    ],
)
def test_other_spellings_give_the_same_game(typed):
    assert write_record(one(typed)) == write_record(one(HEAD + ANN + BO))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + "Ann 445 crag\n" + BO, 3, "cannot be read as a turn"),
        (HEAD + "Ann - crag 50\n", 3, "cannot be read as a turn"),
        (HEAD + ANN + "Bo 444 fours\n", 4, "cannot be read as a turn"),
        (HEAD + "\nOnes: 3, 2\nTwos: 6, 4\n", 4, "a row of a score sheet"),
        (HEAD + ANN.replace("crag", "crag 40"), 3, "50"),
        (HEAD + "date: 03/04/2026\n" + ANN, 3, "ambiguous"),
        (HEAD + "date: March 2026\n" + ANN, 3, "cannot be read as the date"),
        ("game: crag\nplayers: Ann and Bo\n", 2, "one player or more"),
    ],
)
def test_what_cannot_be_read_is_refused_at_its_line(text, line, cause):
    with pytest.raises(RecordError, match=f"^Line {line}: .*{cause}"):
        one(text)


@given(
    number=st.sampled_from(["", "1. ", "1 ", "Round 1: ", "- "]),
    name=st.sampled_from(["Ann: ", "Ann ", "ann - ", "Ann, ", "Anne: ", ""]),
    dice=st.sampled_from(["445", "4 4 5", "roll 445", "rolled 4-4-5", "⚃⚃⚄", "got 445"]),
    row=st.sampled_from([" crag", ", scored Crag", " -> Crag 50", " score crag", " = 50"]),
)
def test_a_first_turn_is_never_passed_over(number, name, dice, row):
    try:
        seats = [event.seat for event in one(f"{HEAD}{number}{name}{dice}{row}\n{BO}").events]
    except RecordError as error:
        seats = str(error)[:7]
    assert seats in ([0, 0, 1, 1, 1], "Line 3:")


def test_names_keep_together_whatever_quotes_a_keyboard_gave():
    assert one("game: crag\nplayers: Ann, “Bo, Jr.”\n" + ANN).players == ("Ann", "Bo, Jr.")
    record = one("game: crag\nplayers: Ann, O'Neil\n" + ANN + BO.replace("Bo", "O’Neil"))
    assert (record.players, record.events[-1].seat) == (("Ann", "O'Neil"), 1)


def test_yahtzee_is_american_yacht_and_aces_are_ones():
    record = one("game: Yahtzee\nplayers: Ann\nAnn: final 11231 score aces\n")
    assert (record.rules.key, record.events[-1].category) == ("american", "ones")


@pytest.mark.parametrize("date", ["25/12/2026", "12/25/2026", "Dec 25 2026", "25 December 2026"])
def test_a_date_that_can_mean_one_day_is_read(date):
    read = datetime.fromtimestamp(one(f"{HEAD}date: {date}\n{ANN}").date, UTC)
    assert read.date().isoformat() == "2026-12-25"


@pytest.mark.parametrize("date", ["1970-01-01T00:00:00Z", "1969-07-20T20:17:00Z"])
def test_an_early_date_survives_being_written_and_read(date):
    text = write_record(one(f"{HEAD}date: {date}\n{ANN}"))
    assert f"date: {date}" in write_record(one(text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "Åsa Ærø", "O’Neil"])
def test_each_documented_encoding_gives_the_same_names(encoding, name):
    assert one((HEAD + ANN).replace("Ann", name), encoding).players == (name, "Bo")


def test_a_line_that_is_too_long_costs_only_its_own_game():
    games = [HEAD + ANN] * 2 + [HEAD + "Ann: " + "x" * 200_000 + "\n"] + [HEAD + ANN] * 2
    read = list(read_records("---\n".join(games).encode()))
    assert [isinstance(each, RecordError) for each in read] == [False, False, True, False, False]


def test_a_turn_taken_back_thousands_of_times_is_written_so_that_it_reads():
    record = one(HEAD + "Ann: roll 125\n" + "Ann: score ones undo\n" * 8000)
    assert one(write_record(record)).events == record.events


def test_a_file_of_other_things_is_given_up_on_early():
    with pytest.raises(UnreadableError, match=r"^Line 50001: Too much"):
        list(read_records(b"xy\n" * 10_000_000))


@pytest.mark.parametrize(
    ("rules", "line", "moves"),
    [
        (CRAG, "keep 5 5", ["hold 5 5"]),
        (CRAG, "Ann: rolled, scored 3 of a kind", ["roll", "score three-of-a-kind"]),
        (YACHT, "aces", ["score ones"]),
        (YACHT, "scroe full house", ["score full-house"]),
    ],
)
def test_the_prompt_reads_what_a_record_does(rules, line, moves):
    assert split_moves(line, rules, ["Ann"], real=False) == moves


@given(
    text=st.lists(st.sampled_from(["Zoë", "É", "€", "«¡¡¡»", "ß×÷", "#", ";", "\n", "roll 125"])),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_text_that_looks_odd_is_not_taken_for_another_encoding(text, encoding):
    assert decode(" ".join(text).encode(encoding)) == " ".join(text)
