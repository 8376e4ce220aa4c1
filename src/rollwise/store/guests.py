"""Guests' accounts: listing them, and removing one with all that is theirs alone."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from rollwise.rules.names import name_key
from rollwise.store import OWNER
from rollwise.store.games import revise
from rollwise.store.schema import (
    accounts,
    company,
    devices,
    games,
    matches,
    players,
    preferences,
    results,
    seats,
)


def never_finished(db: Connection, before: float, most: int) -> list[int]:
    """Those with no finished game, who have not come, played or watched since then."""
    finished = select(players.c.account_id).join(results)
    recent = games.c.played_at >= before
    laid = select(games.c.account_id).where(recent)
    invited = select(company.c.device_id).join(games).where(recent)
    query = select(devices.c.account_id).where(
        devices.c.account_id != OWNER,
        devices.c.created_at < before,
        devices.c.account_id.not_in(finished),
        devices.c.account_id.not_in(laid),
        devices.c.id.not_in(invited),
    )
    return list(db.scalars(query.order_by(devices.c.id).limit(most)))


def listed(db: Connection, name: str, most: int) -> Sequence[Row[Any, Any, Any, Any]]:
    """Each one's account, first name, finished games and last move, the latest first."""
    last = func.max(games.c.played_at)
    finished = func.count(games.c.id.distinct()).filter(games.c.finished)
    query = select(players.c.account_id, func.min(players.c.name), finished, last)
    query = query.select_from(players.join(seats).join(games)).where(
        players.c.account_id != OWNER, players.c.name_key.contains(name_key(name), autoescape=True)
    )
    return db.execute(query.group_by(players.c.account_id).order_by(last.desc()).limit(most)).all()


def remove(db: Connection, guests: list[int]) -> None:
    """A game that others played in stays for them. The guest's seat keeps its name, and a table
    that they laid passes to one of the others."""
    guests = [account for account in guests if account != OWNER]
    theirs = select(players.c.id).where(players.c.account_id.in_(guests))
    heir = select(func.min(players.c.account_id)).select_from(players.join(seats))
    heir = heir.where(seats.c.game_id == games.c.id, players.c.account_id.not_in(guests))
    laid = games.c.account_id.in_(guests)
    sat = select(seats.c.game_id).where(seats.c.player_id.in_(theirs))
    came = select(company.c.game_id).join(devices).where(devices.c.account_id.in_(guests))
    revise(db, laid | games.c.id.in_(sat.union(came)))
    db.execute(delete(games).where(laid, heir.scalar_subquery().is_(None)))
    db.execute(update(games).where(laid).values(account_id=heir.scalar_subquery()))
    name, stock = (
        select(column).where(players.c.id == seats.c.player_id).scalar_subquery()
        for column in players.c["name", "stock"]
    )
    kept = {"bot_name": name, "stock": stock, "player_id": None}
    db.execute(update(seats).where(seats.c.player_id.in_(theirs)).values(kept))
    db.execute(update(results).where(results.c.player_id.in_(theirs)).values(player_id=None))
    for table in (matches, players, preferences, devices):
        db.execute(delete(table).where(table.c.account_id.in_(guests)))
    db.execute(delete(accounts).where(accounts.c.id.in_(guests)))
