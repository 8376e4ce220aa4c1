"""Players and games that are known across copies, and seats that know whose they are."""

import hashlib
import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_PLAYERS_ACCOUNT = "(SELECT account_id FROM players WHERE id = seats.player_id)"
_SEATS_EVENTS = "FROM events WHERE game_id = seats.game_id AND seat = seats.seat"


def upgrade() -> None:
    for name in ("ids", "former_names"):
        op.add_column("players", sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("players", sa.Column("named_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("real", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("retry", sa.Boolean()))
    op.add_column("games", sa.Column("first_id", sa.String(32)))
    op.add_column("games", sa.Column("counted", sa.Boolean(), nullable=False, server_default="1"))
    op.add_column("games", sa.Column("revision", sa.Integer(), nullable=False, server_default="0"))
    op.create_index("ix_games_first_id", "games", ["first_id"])
    with op.batch_alter_table("seats") as seats:
        seats.add_column(sa.Column("named_at", sa.Double(), nullable=False, server_default="0"))
        seats.add_column(sa.Column("earlier_seat", sa.Integer()))
        seats.add_column(sa.Column("own_device_id", sa.Integer()))
        seats.add_column(sa.Column("lent_at", sa.Integer()))
        seats.add_column(sa.Column("lent_turns", sa.Integer(), nullable=False, server_default="0"))
        seats.add_column(sa.Column("stood_in", sa.Boolean(), nullable=False, server_default="0"))
        seats.create_foreign_key(
            "fk_seats_own_device_id", "devices", ["own_device_id"], ["id"], ondelete="SET NULL"
        )
    _mark_real_dice()
    _mark_stand_ins()
    _give_ids(op.get_bind())


def _mark_real_dice() -> None:
    """Also an unfinished import whose dice were all thrown by hand."""
    kinds = "SELECT 1 FROM events WHERE game_id = games.id AND kind IN"
    op.execute(
        "UPDATE games SET real = 1 WHERE origin = 'real' OR (origin = 'imported' AND NOT finished "
        f"AND EXISTS ({kinds} ('final', 'write')) AND NOT EXISTS ({kinds} ('roll')))"
    )


def _mark_stand_ins() -> None:
    """It was not stored when a seat was handed over, so its turns so far are its player's."""
    op.execute(f"""
        UPDATE seats SET
            stood_in = 1,
            lent_at = (SELECT count(*) {_SEATS_EVENTS} AND kind = 'score')
                - (SELECT count(*) {_SEATS_EVENTS} AND kind = 'undo'),
            own_device_id = (
                SELECT min(id) FROM company JOIN devices ON id = company.device_id
                WHERE game_id = seats.game_id AND account_id = {_PLAYERS_ACCOUNT}
            )
        WHERE player_id IS NOT NULL AND (
            bot IS NOT NULL
            OR (SELECT account_id FROM devices WHERE id = seats.device_id) != {_PLAYERS_ACCOUNT}
        )""")


def _give_ids(db: sa.Connection) -> None:
    """From a player's name and first game, so that two copies that are upgraded apart agree."""
    first_game = (
        "SELECT id FROM games JOIN seats ON id = game_id WHERE player_id = players.id "
        "ORDER BY created_at LIMIT 1"
    )
    query = f"SELECT id, name_key, coalesce(({first_game}), hex(randomblob(8))) FROM players"
    for player, name, game in db.exec_driver_sql(query).all():
        ids = [hashlib.sha256(ascii([name, game]).encode()).hexdigest()[:16]]
        db.exec_driver_sql("UPDATE players SET ids = ? WHERE id = ?", (json.dumps(ids), player))
