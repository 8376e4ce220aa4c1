"""Reads the games on a spreadsheet's score sheets, as if they had been kept on the score pad."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from rollwise.language.figures import either, listed, sentences
from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError, UnreadableError
from rollwise.rules.events import Written
from rollwise.rules.names import FIRST_PLAYER, read_players
from rollwise.rules.notation.dates import date_in, order_shown, read_date, time_in
from rollwise.rules.notation.record import Record
from rollwise.rules.notation.record_lines import RecordError
from rollwise.rules.notation.sheet_cards import Card, pads_in
from rollwise.rules.notation.sheet_cells import Cell, Grid
from rollwise.rules.notation.sheet_labels import Role, english_role, role_of, row_called
from rollwise.rules.notation.spellings import loose_form, row_titles, words_of
from rollwise.rules.notation.synonyms import folded
from rollwise.rules.rulesets.catalog import for_several, named
from rollwise.rules.rulesets.ruleset import Category, Ruleset
from rollwise.rules.sheet import Sheet
from rollwise.rules.words import bare, quote

_POINTS = re.compile(r"""[='"+]*(\d{1,4})(?:[.,]0+)?"?\s*(?:points?|pts?\.?|p)?""")
_WITH_A_UNIT = re.compile(r"(\d{1,4})\s*(\D+)")  # a word for points, in any language
_STRUCK_OUT = re.compile(r"[-\u2010-\u2015\u2212/\\x\u00d7\u2715-\u2718\u30fc]+")
_DOTTED = re.compile(r"\d\d?\.\d\d?\.\d{4}")
_MOST_ORDERS = 50  # tried for a sheet's extra bonuses. Nearly always, the first will do


def read_sheets(grid: Grid) -> Iterator[Record | RecordError]:
    """Each game, or the reason that it is refused."""
    day_first, found = order_shown(grid.text), False
    try:
        for pad in pads_in(grid):
            found = True
            try:
                yield replace(_read(pad, grid), date=_date_of(pad[0], day_first))
            except RecordError as error:
                yield error
    except RecordError as error:
        yield error
        return
    if not found:
        raise UnreadableError(say("This score sheet has the names of its rows, but no points."))


def _read(pad: list[Card], grid: Grid) -> Record:
    """Of the games that have those rows, the first whose rules bear the points out."""
    first, *others = (_for_players(rules, len(pad)) for rules in _games_for(pad[0], grid))
    try:
        return _as_game(pad, first)
    except RecordError:
        for rules in others:
            with suppress(RecordError):
                return _as_game(pad, rules)
        raise


def _games_for(card: Card, grid: Grid) -> list[Ruleset]:
    """One that the sheet names comes first, and then the one whose rows it spells most alike."""
    labels = tuple(label for label, _ in card.cells if grid.is_row(label))
    # Yahtzee on a row tells the game, but Kniffel is only what German calls the row Yacht.
    telling = (label for label in labels if bare(label) not in map(bare, row_titles("Yacht")))
    said = [card.says(Role.GAME), *(cell.text for cell in card.title[:20]), *telling]
    mentioned = list(filter(None, map(_game_called, said)))
    games = sorted(
        dict.fromkeys([*mentioned, *grid.games]),
        key=lambda rules: (
            sum(len(each) for each in _misfits(rules, labels)),
            rules not in mentioned,
            -_alike(rules, labels),
        ),
    )
    if any(_misfits(games[0], labels)):
        unknown = [at for at, _ in card.cells if at and not (at in labels or role_of(at))]
        raise RecordError(card.line, _why_not(games[0], labels, unknown))
    return [rules for rules in games if not any(_misfits(rules, labels))]


@lru_cache(maxsize=256)
def _game_called(text: str) -> Ruleset | None:
    with suppress(UnreadableError):
        return named(text[:80]) if text else None
    return None


class _Misfits(NamedTuple):
    lacking: list[Category]
    twice: list[Category]
    foreign: list[str]  # the labels of other games' rows


@lru_cache(maxsize=256)
def _misfits(rules: Ruleset, labels: tuple[str, ...]) -> _Misfits:
    rows = [row_called(rules, label) for label in labels]
    return _Misfits(
        [row for row in rules.categories if row not in rows],
        [row for row in rules.categories if rows.count(row) > 1],
        [label for label, row in zip(labels, rows, strict=True) if not row],
    )


def _why_not(rules: Ruleset, labels: tuple[str, ...], unknown: list[str]) -> str:
    lacking, twice, foreign = _misfits(rules, labels)

    def some(each: Sequence[Category | str]) -> str:
        return listed([quote(one) if isinstance(one, str) else one.title for one in each[:5]])

    return sentences(
        say("This sheet is nearest to {game}.", game=rules.short_title),
        lacking and say("The sheet lacks {rows}.", rows=some(lacking)),
        twice and say("The sheet has {rows} twice.", rows=some(twice)),
        foreign and say("The sheet also has {rows}.", rows=some(foreign)),
        unknown and say("These are no game’s rows: {rows}.", rows=some(unknown)),
    )


def _alike(rules: Ruleset, labels: Sequence[str]) -> int:
    return len({bare(row.name) for row in rules.categories} & set(map(bare, labels)))


def _for_players(rules: Ruleset, count: int) -> Ruleset:
    handle = for_several(rules) if count > rules.max_players else None
    return named(handle) if handle else rules


def _as_game(pad: list[Card], rules: Ruleset) -> Record:
    names = [card.name for card in pad]
    if len(pad) > 1 and not all(names):
        raise RecordError(pad[names.index("")].line, say("A player’s points here have no name."))
    try:
        players = read_players([name or FIRST_PLAYER for name in names], rules)
    except RollwiseError as error:
        raise RecordError(pad[0].line, error) from None
    sheets = [_sheet_of(card, name, rules) for card, name in zip(pad, players, strict=True)]
    events = tuple(
        Written(seat, sheet.filled[turn][0].key, sheet.filled[turn][1], sheet.extras[turn])
        for turn in range(len(rules.categories))
        for seat, sheet in enumerate(sheets)
    )
    return Record(rules, players, (None,) * len(players), 0, events, finished=True)


def _sheet_of(card: Card, name: str, rules: Ruleset) -> Sheet:
    cells = {row: cell for label, cell in card.cells if (row := row_called(rules, label))}
    for row, cell in cells.items():
        if not cell.text:
            raise RecordError(
                cell.line,
                say(
                    "{row} is empty for {name}. Write 0 or - in a row that scored nothing.",
                    row=row.title,
                    name=name,
                ),
            )
    points = {row: _points(cells[row], row.title, name) for row in rules.categories}
    for row, paid in points.items():
        possible = [each for each, extra in _pad_for(rules, row, None) if not extra]
        if paid not in possible:
            raise RecordError(
                cells[row].line,
                say(
                    "{name} has {points} in {row}, which in {game} can pay {choices}.",
                    name=name,
                    points=paid,
                    row=row.title,
                    game=rules.short_title,
                    choices=either(possible),
                ),
            )
    sheet = _in_some_order(rules, points, _extras_of(card, name, rules))
    if sheet is None:
        raise RecordError(
            card.under(Role.EXTRA)[0].line,
            say("{name} has more extra bonus than these rows can earn.", name=name),
        )
    _check_sums(card, name, sheet)
    return sheet


def _points(cell: Cell, label: str, name: str) -> int:
    text = folded(cell.text)
    if found := _POINTS.fullmatch(text):
        return int(found[1])
    if (found := _WITH_A_UNIT.fullmatch(text)) and role_of(found[2]) is Role.TOTAL:
        return int(found[1])
    if _STRUCK_OUT.fullmatch(text):
        return 0
    raise RecordError(
        cell.line,
        say(
            "{name} has {text} in {row}, and not points.",
            name=name,
            text=quote(cell.text),
            row=label,
        ),
    )


def _extras_of(card: Card, name: str, rules: Ruleset) -> int:
    """How many. A sheet has either that, or their points."""
    count = 0
    for cell in card.under(Role.EXTRA):
        written = _points(cell, say("Extra bonus"), name)
        is_count = written < min(rules.extra, len(rules.categories))
        if written and not (rules.extra and (is_count or written % rules.extra == 0)):
            raise RecordError(
                cell.line,
                say(
                    "{name} has an extra bonus of {points}, which no dice earn.",
                    name=name,
                    points=written,
                ),
            )
        count += written if is_count or not written else written // rules.extra
    return count


@lru_cache(maxsize=1024)
def _pad_for(rules: Ruleset, row: Category, repeated: int | None) -> list[tuple[int, int]]:
    """What it can pay: as the next row to fill, or as the last with that in the repeat's row."""
    sheet = Sheet(rules)
    place = rules.categories.index(row)
    others = rules.categories[: place * rules.in_order] if repeated is None else rules.categories
    for other in (other for other in others if other != row):
        sheet = sheet.write(other, repeated or 0, 0)
    return sheet.pad[row.key]


def _in_some_order(rules: Ruleset, points: dict[Category, int], extras: int) -> Sheet | None:
    """A sheet does not say when each row was filled, so this is one way that it could have gone."""
    repeat = rules.category(rules.repeat.category) if rules.repeat else None
    rows = list(points) if rules.in_order else sorted(points, key=lambda row: row == repeat)
    # A joker goes in its own number first, then among the patterns, and last for a zero.
    jokers = [
        row
        for row in sorted(rows, key=lambda row: (not points[row], not row.face))
        if extras and row != repeat and (points[row], rules.extra) in _pad_for(rules, row, 1)
    ]
    for chosen in islice(combinations(jokers, extras), _MOST_ORDERS):
        sheet = Sheet(rules)
        for row in rows if rules.in_order else [*(r for r in rows if r not in chosen), *chosen]:
            entry = points[row], rules.extra * (row in chosen)
            if repeat and entry not in sheet.pad[row.key]:
                break
            sheet = sheet.write(row, *entry)
        else:
            return sheet
    return None


def _check_sums(card: Card, name: str, sheet: Sheet) -> None:
    """A label that is not known is passed over only if the total shows that it is no score."""
    for cell in card.under(Role.BONUS):
        if (written := _points(cell, say("Bonus"), name)) != sheet.bonus:
            raise RecordError(cell.line, _wrong_bonus(name, written, sheet))
    lower = sheet.total - sheet.upper - sheet.bonus
    parts = sheet.upper, sheet.upper + sheet.bonus, lower, lower - sum(sheet.extras)
    sums = {
        cell: _points(cell, say("Total"), name) for cell in card.under(Role.TOTAL, Role.SUBTOTAL)
    }
    is_borne_out = sheet.total in sums.values()
    for cell, written in reversed(sums.items()):
        is_a_part = is_borne_out or cell not in card.under(Role.TOTAL)
        if written != sheet.total and not (is_a_part and written in parts):
            raise RecordError(cell.line, _wrong_total(name, written, sheet))
    for label, cell in () if is_borne_out else card.cells:
        is_known = role_of(label) or row_called(sheet.rules, label)
        if not is_known and _POINTS.fullmatch(folded(cell.text)):
            raise RecordError(
                cell.line,
                say(
                    "{name} has {text} in {label}, which is not a row of {game}. Remove it, or "
                    "give the game’s total.",
                    name=name,
                    text=cell.text,
                    label=quote(label),
                    game=sheet.rules.short_title,
                ),
            )


def _wrong_bonus(name: str, written: int, sheet: Sheet) -> str:
    slots = {"name": name, "written": written, "upper": sheet.upper}
    slots |= {"bonus": sheet.bonus, "game": sheet.rules.short_title}
    if sheet.bonus:
        return say(
            "{name} has a bonus of {written}, but {upper} in the number rows earns "
            "{bonus} in {game}.",
            **slots,
        )
    return say(
        "{name} has a bonus of {written}, but {upper} in the number rows earns none in {game}.",
        **slots,
    )


def _wrong_total(name: str, written: int, sheet: Sheet) -> str:
    slots = {"name": name, "written": written, "total": sheet.total, "bonus": sheet.bonus}
    if sheet.bonus:
        return say(
            "{name} has a total of {written}, but the rows come to {total}, with "
            "the bonus of {bonus}.",
            **slots,
        )
    return say("{name} has a total of {written}, but the rows come to {total}.", **slots)


def _date_of(card: Card, day_first: bool | None) -> float | None:
    title = [] if any(_dates_the_file(cell.text) for cell in card.title) else card.title
    in_title = (Cell(each.line, found) for each in title if (found := date_in(each.text)))
    if (cell := next(iter(card.under(Role.DATE)), None) or next(in_title, None)) is None:
        return None
    time = "" if time_in(cell.text) else time_in(card.says(Role.TIME))
    labels = (label for label, _ in card.cells if role_of(label) is Role.DATE)
    if day_first is None and _DOTTED.match(cell.text) and not all(map(english_role, labels)):
        day_first = True  # as every country has it that writes Datum and dots
    try:
        return read_date(f"{cell.text} {time}".strip(), day_first)
    except RollwiseError as error:
        raise RecordError(cell.line, error) from None


def _dates_the_file(title: str) -> bool:
    """As `Exported on` does, and so not the game."""
    return not words_of("stamps").isdisjoint(map(loose_form, re.findall(r"[^\W\d_]+", title)))
