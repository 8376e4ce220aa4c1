"""Laying a player's game in a match."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from rollwise.host.errors import LimitError
from rollwise.host.host import Host
from rollwise.host.play.new_game import lay_table, new_setup, on_known_dice
from rollwise.host.tables.setup import Seat, Setup
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import Scene, scene_of
from rollwise.language.messages import say
from rollwise.rules.challenges import MatchDice, TodaysDice
from rollwise.rules.matches.match import MAX_COLUMNS, Entry, Match
from rollwise.store import matches


def lay_in_match(
    host: Host,
    db: Connection,
    who: Visitor,
    match: Match,
    seat: Seat,
    today: date | None = None,
    before: Entry | None = None,
) -> Scene:
    """Or the game that the player has under way in it. `before` is their column in the last one.

    A day's dice count for a streak only on that day, or from a friend who is a day ahead.
    """
    for game in matches.games_in(db, who.account, match.id):
        if game.player_id == seat.player_id and not game.finished:
            return scene_of(db, host.load(db, who, game.id))
    matches.keep(db, who.account, match, matches.State.JOINED, host.scheduler.now())
    is_daily = match.day and today and 0 <= (match.day - today).days <= 1
    challenge = TodaysDice(match.day) if match.day and is_daily else MatchDice()
    setup = new_setup(host, who, match.rules, (seat,), 0)
    setup = on_known_dice(db, replace(setup, seed=match.seed, challenge=challenge, entry=before))
    assert setup.entry
    if not match.has_room_for(setup.entry):
        raise LimitError(say("This match is full: it has {limit} players.", limit=MAX_COLUMNS))
    scene = lay_table(db, who, setup)
    matches.forget_unplayed(db, who.account)
    return scene


def lay_rematch(host: Host, db: Connection, who: Visitor, match: Match, last: Setup) -> Scene:
    """The first in the run that the player has not finished."""
    seat = last.seats[0]
    while True:
        match = match.rematch()
        games = matches.games_in(db, who.account, match.id)
        own = [game for game in games if game.player_id == seat.player_id]
        if not own or not all(game.finished for game in own):
            known = matches.find(db, who.account, match.id)
            return lay_in_match(host, db, who, known or match, seat, before=last.entry)
