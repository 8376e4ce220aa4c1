"""Matches by link, and for each game the column that it fills in one."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("account_id", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(16), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("seed", sa.String(64), nullable=False),
        sa.Column("day", sa.Date()),
        sa.Column("hints", sa.Boolean(), nullable=False),
        sa.Column("is_rematch", sa.Boolean(), nullable=False),
        sa.Column("played", sa.JSON(), nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name="fk_matches_account_id"),
        sa.PrimaryKeyConstraint("account_id", "id", name="pk_matches"),
    )
    op.add_column("games", sa.Column("match_id", sa.String(16)))
    op.add_column("games", sa.Column("person", sa.String(10)))
    op.add_column("games", sa.Column("attempt", sa.Integer()))
    op.add_column("players", sa.Column("person", sa.String(10)))
    op.add_column("players", sa.Column("match_name", sa.Text()))
    op.create_index("ix_games_match_id", "games", ["match_id"])
    op.create_index("ix_games_retry", "games", ["retry"])
