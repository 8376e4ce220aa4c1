"""A server that was opened from the page opens again after a restart, while friends still play."""

import time

from rollwise.store import games, preferences
from rollwise.store.database import Database
from rollwise.store.people import OWNER

_STILL_PLAYING_SECONDS = 24 * 3600


def remember_open(database: Database, is_open: bool) -> None:
    with database.writing() as db:
        preferences.remember(db, OWNER, "lan", is_open)


def friends_are_waiting(database: Database) -> bool:
    with database.reading() as db:
        if not preferences.recall(db, OWNER, "lan"):
            return False
        if games.shared_since(db, time.time() - _STILL_PLAYING_SECONDS):
            return True
    remember_open(database, False)
    return False
