"""A flag on each name that Rollwise gave, which was known only by its English spelling."""

import json
import re

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    db = op.get_bind()
    for table in ("players", "seats"):
        op.add_column(table, sa.Column("stock", sa.JSON()))
    _flag(db, "players", "SELECT rowid, name, NULL FROM players")
    _flag(db, "seats", "SELECT rowid, bot_name, bot FROM seats WHERE bot_name IS NOT NULL")
    preferences = db.exec_driver_sql("SELECT rowid, key, value FROM preferences").all()
    for row, key, value in preferences:
        try:
            if key.startswith("seating:"):
                seats = json.loads(value)
                new = [{**seat, "stock": _stock(seat["name"], seat["bot"])} for seat in seats]
            elif key == "dice-seen":
                new = [_try(which, began) for which, began in json.loads(value).items()]
            else:
                continue
        except (ValueError, TypeError, LookupError, AttributeError):
            new = []  # it is damaged, which must not lock anyone out of their games
        db.exec_driver_sql(
            "UPDATE preferences SET value = ? WHERE rowid = ?", (json.dumps(new), row)
        )


def _flag(db: sa.Connection, table: str, query: str) -> None:
    for row, name, bot in db.exec_driver_sql(query).all():
        if stock := _stock(str(name), bot and str(bot)):
            db.exec_driver_sql(
                f"UPDATE {table} SET stock = ? WHERE rowid = ?", (json.dumps(stock), row)
            )


def _stock(name: str, bot: str | None) -> tuple[str, int] | None:
    if name.casefold() == "you" and not bot:
        return "first", 1
    if found := re.fullmatch(r"Player ([1-9]\d?)", name):
        return "player", int(found[1])
    if bot and (
        found := re.fullmatch(rf"{re.escape(bot.capitalize())}(?: ([2-9]|[1-9]\d))?", name)
    ):
        return bot, int(found[1] or 1)
    return None


def _try(which: str, began: float) -> dict[str, object]:
    game, _, day, player = which.split(" ", 3)
    return {"game": game, "day": day, "player": player, "began": began}
