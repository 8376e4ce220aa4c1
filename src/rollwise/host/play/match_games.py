"""Laying a player's game in a match."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from rollwise.host.host import Host
from rollwise.host.play.new_game import lay_table, new_setup, on_known_dice
from rollwise.host.tables.columns import check_room
from rollwise.host.tables.setup import Seat
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import Scene, scene_of
from rollwise.rules.challenges import MatchDice, TodaysDice
from rollwise.rules.matches.match import Match
from rollwise.store import matches


def lay_in_match(
    host: Host, db: Connection, who: Visitor, match: Match, seat: Seat, today: date | None = None
) -> Scene:
    """Or the game that the player has under way in it. An earlier day's dice do not mend a streak,
    so they are played as any match's are."""
    for game in matches.games_in(db, who.account, match.id):
        if game.player_id == seat.player_id and not game.finished:
            return scene_of(db, host.load(db, who, game.id))
    matches.keep(db, who.account, match, matches.State.JOINED, host.scheduler.now())
    is_daily = match.day and today and match.day >= today
    challenge = TodaysDice(match.day) if match.day and is_daily else MatchDice()
    setup = new_setup(host, who, match.rules, (seat,), 0)
    setup = on_known_dice(db, replace(setup, seed=match.seed, challenge=challenge))
    assert setup.entry
    check_room(match, setup.entry)
    return lay_table(db, who, setup)


def lay_rematch(host: Host, db: Connection, who: Visitor, match: Match, seat: Seat) -> Scene:
    """The first in the run that the player has not finished."""
    while True:
        match = match.rematch()
        games = matches.games_in(db, who.account, match.id)
        own = [game for game in games if game.player_id == seat.player_id]
        if not own or not all(game.finished for game in own):
            return lay_in_match(
                host, db, who, matches.find(db, who.account, match.id) or match, seat
            )
