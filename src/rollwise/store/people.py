"""Accounts and their players."""

from sqlalchemy import Connection, insert, select, update

from rollwise.rules.names import FIRST_PLAYER, name_key
from rollwise.store.schema import players

OWNER = 1  # while only this machine can connect, everyone is this account


def find_player(db: Connection, name: str) -> int | None:
    return db.scalar(
        select(players.c.id).where(
            players.c.account_id == OWNER, players.c.name_key == name_key(name)
        )
    )


def player_called(db: Connection, name: str) -> int:
    """The player of that name, who is added if new."""
    if (found := find_player(db, name)) is not None:
        # The latest spelling stands, so that "ann" can be mended to "Ann".
        db.execute(update(players).where(players.c.id == found).values(name=name))
        return found
    row = insert(players).values(account_id=OWNER, name=name, name_key=name_key(name))
    return db.execute(row).lastrowid


def player_names(db: Connection) -> list[str]:
    """Everyone who has played here, the first player first."""
    query = select(players.c.name).where(players.c.account_id == OWNER).order_by(players.c.id)
    return list(db.scalars(query)) or [FIRST_PLAYER]
