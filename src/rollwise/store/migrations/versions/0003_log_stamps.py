"""A stamp that tells a game's log from any other that it has had."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("stamp", sa.Integer(), nullable=False, server_default="0"))
