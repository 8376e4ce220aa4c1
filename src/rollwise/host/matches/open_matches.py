"""The matches that the home page lists: those in which someone has yet to play, or to be told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection

from rollwise.host.errors import DamagedGameError
from rollwise.host.host import Host
from rollwise.host.matches.players import own_game
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.placings import awaited_in, names_in
from rollwise.language.figures import listed
from rollwise.language.messages import say
from rollwise.rules.matches.link import write_link
from rollwise.rules.matches.match import Column, Match
from rollwise.store import matches

_LISTED_SECONDS = 14 * 24 * 3600  # after its last news, unless the player's own game is unfinished
_LOOKED_AT = 30


@dataclass(frozen=True)
class OpenMatch:
    match: str
    game: str
    friends: str  # their names, if there are any yet
    is_rematch: bool
    standing: str
    next: Literal["play", "send", "wait"]
    path: str
    id: str | None  # of the player's game in it


def open_matches(host: Host, db: Connection, who: Visitor) -> list[OpenMatch]:
    found = []
    since = host.scheduler.now() - _LISTED_SECONDS
    for row in matches.lately(db, who.account, since, _LOOKED_AT):
        match = matches.match_in(row)
        if game := own_game(db, who.account, match):
            try:
                found.append(_joined(host.games.load(db, game), match))
            except DamagedGameError:
                continue  # the home page names it
        elif row.state == matches.State.INVITED:
            names, path = _names(match, match.columns), write_link(match)
            standing = say("You are challenged")
            found.append(
                OpenMatch(
                    match.id,
                    match.rules.title,
                    names,
                    match.is_rematch,
                    standing,
                    "play",
                    path,
                    None,
                )
            )
    return sorted(filter(None, found), key=lambda each: each.next == "wait")


def put_match_away(host: Host, who: Visitor, match: str) -> None:
    """Off the home page, until a link brings news of it."""
    with host.database.writing() as db:
        matches.put_away(db, who.account, match)


def _joined(table: Table, match: Match) -> OpenMatch | None:
    setup, position = table.setup, table.position
    rivals, rounds = setup.rivals, len(match.rules.keys)

    def line(standing: str, next: Literal["play", "send", "wait"]) -> OpenMatch:
        names, path = _names(match, rivals), f"/games/{setup.id}"
        return OpenMatch(
            match.id, match.rules.title, names, match.is_rematch, standing, next, path, setup.id
        )

    if match.day and not rivals:
        return None  # Today's dice have a card of their own
    if not position.finished:
        return line(say("Round {round} of {rounds}", round=position.round, rounds=rounds), "play")
    if not (setup.sent and match.is_finished(setup.sent)):
        return line(say("Your result is not sent yet"), "send")
    if not rivals:
        return line(say("Waiting for a friend’s link"), "wait")
    if awaited := [each for each in awaited_in(match) if each in rivals]:
        return line(say("Waiting for {names}", names=_names(match, awaited)), "wait")
    return None


def _names(match: Match, columns: Sequence[Column]) -> str:
    """Each person once, as the match's sheet calls them."""
    named = zip(match.columns, names_in(match.columns), strict=True)
    return listed(list(dict.fromkeys(name for column, name in named if column in columns)))
