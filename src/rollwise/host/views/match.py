"""Friends' columns beside a player's own. None is shown further than the player has scored."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.host.tables.columns import column_of, other_games, with_games
from rollwise.host.tables.table import Table
from rollwise.host.views.parting import Parting, parting
from rollwise.host.views.placings import Placing, awaited_in, names_in, placings_in
from rollwise.host.views.sheet import SheetView, figures_of
from rollwise.host.views.status import shortened
from rollwise.language.figures import listed
from rollwise.language.messages import say
from rollwise.rules.matches.match import Column, Match
from rollwise.rules.sheet import Sheet


@dataclass(frozen=True)
class FriendView(SheetView):
    name: str
    fresh: list[str]  # the row of the round that the player has just scored
    is_behind: bool  # the player, so that their total is of fewer rounds
    hinted: bool
    retry: bool


@dataclass(frozen=True)
class MatchView:
    id: str
    friends: list[FriendView]
    has_rivals: bool  # and not only other tries of the player's own
    retry: bool
    unsent: bool  # whether the player has scores that no link has
    placings: list[Placing]  # once the player has finished, and so are the next
    partings: list[Parting]


def as_it_stands(db: Connection, table: Table) -> Match:
    """With the player's own column first, under the name that they have here."""
    setup = table.setup
    assert setup.match
    assert setup.entry
    others = other_games(db, table, setup.match)
    match = with_games(db, setup.match, ((one, one.setup.seats[0].shown_name) for one in others))
    own = column_of(db, table, setup.entry, setup.seats[0].shown_name)
    friends = (
        replace(each, name=_try_in_words(each)) if each.entry.person == own.entry.person else each
        for each in match.columns
        if each.entry != own.entry
    )
    return replace(match, columns=(own, *friends))


def match_view(table: Table, match: Match) -> MatchView:
    position, sent = table.position, table.setup.sent
    (own, *friends), names = match.columns, names_in(match.columns)
    is_fresh = position.undoable is not None
    finished = finished_rivals(match)
    return MatchView(
        id=match.id,
        friends=[
            _friend(_shown(match, each), each, name, is_fresh, each.rounds < own.rounds)
            for each, name in zip(friends, names[1:], strict=True)
        ],
        has_rivals=bool(table.setup.rivals),
        retry=own.entry.attempt > 0,
        unsent=sent is None or sent.rounds < own.rounds,
        placings=placings_in(match) if position.finished else [],
        partings=[parting(match, at, names) for at in finished] if position.finished else [],
    )


def race(table: Table, match: Match) -> str | None:
    """Who leads after the last round that the player and some friend have both scored."""
    own, rivals = match.columns[0], _racers(match)
    if not (round := min(own.rounds, max((each.rounds for each, _ in rivals), default=0))):
        return None
    mine = _first_rounds(table.position.sheets[0], round).total
    theirs, name = max(
        (
            (match.replay(each).sheets[round].total, name)
            for each, name in rivals
            if each.rounds >= round
        ),
        key=lambda rival: rival[0],
    )
    slots = {"name": shortened(name), "points": abs(mine - theirs), "round": round}
    if round < own.rounds:
        if mine == theirs:
            return say("Level after round {round}", **slots)
        if mine > theirs:
            return say("You led by {points} after round {round}", **slots)
        return say("{name} led by {points} after round {round}", **slots)
    if mine == theirs:
        return say("You are level with {name}", **slots)
    if mine > theirs:
        return say("You lead by {points}", **slots)
    return say("{name} leads by {points}", **slots)


def friends_round(match: Match) -> str | None:
    """The most that a friend made of the round that the player has just scored."""
    round = match.columns[0].rounds
    scores = [
        (*_shown(match, column).filled[-1], name)
        for column, name in _racers(match)
        if column.rounds >= round > 0
    ]
    if not scores:
        return None
    row, points, name = max(scores, key=lambda score: score[1])
    slots = {"name": shortened(name), "points": points, "row": row.title}
    return say("{name} scored {points} in {row}.", **slots)


def match_result(match: Match) -> tuple[str, bool] | None:
    """Its headline, and whether the player is first. None until a friend has finished too."""
    if not any(match.is_finished(column) for column, _ in _racers(match)):
        return None
    winners = [each for each in placings_in(match) if each.place == 1]
    others = [each.name for each in winners if _is_rival(match, match.columns[each.column])]
    headline = _headline(len(others) < len(winners), others, is_over=not awaited_in(match))
    return headline, any(each.column == 0 for each in winners)


def finished_rivals(match: Match) -> list[int]:
    """Their places among the columns."""
    columns = enumerate(match.columns)
    return [at for at, each in columns if match.is_finished(each) and _is_rival(match, each)]


def _try_in_words(column: Column) -> str:
    # Translators: these head the column of a player's own other game on the same dice.
    return say("Other try") if column.entry.attempt else say("First try")


def _is_rival(match: Match, column: Column) -> bool:
    return column.entry.person != match.columns[0].entry.person


def _racers(match: Match) -> list[tuple[Column, str]]:
    """Other people's first tries, with their names."""
    named = zip(match.columns, names_in(match.columns), strict=True)
    return [(one, name) for one, name in named if _is_rival(match, one) and not one.entry.attempt]


def _headline(is_first: bool, others: list[str], is_over: bool) -> str:
    names = listed(list(map(shortened, others)))
    if not others:
        return say("You win") if is_over else say("You lead so far")
    if is_first:
        if is_over:
            return say("You share the win with {names}", names=names)
        return say("You share the lead with {names}", names=names)
    if len(others) == 1:
        return say("{name} wins", name=names) if is_over else say("{name} leads so far", name=names)
    if is_over:
        return say("{names} share the win", names=names)
    return say("{names} share the lead", names=names)


def _shown(match: Match, column: Column) -> Sheet:
    return match.replay(column).sheets[min(column.rounds, match.columns[0].rounds)]


def _first_rounds(sheet: Sheet, count: int) -> Sheet:
    return replace(sheet, filled=sheet.filled[:count], extras=sheet.extras[:count])


def _friend(sheet: Sheet, column: Column, name: str, is_fresh: bool, is_behind: bool) -> FriendView:
    return FriendView(
        *figures_of(sheet),
        name=name,
        fresh=[row.key for row, _ in sheet.filled[-1:] if is_fresh and not is_behind],
        is_behind=is_behind,
        hinted=column.hinted,
        retry=column.entry.attempt > 0,
    )
