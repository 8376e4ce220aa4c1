"""A stamp that tells a game's log from any other that it has had, and ids in place of English."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_LOSSES = {
    "rolling on instead of scoring": "rolled-on",
    "scoring with a roll still to use": "scored-early",
    "holding the wrong dice": "wrong-hold",
    "choosing where to take a zero": "wrong-zero",
    "scoring in the wrong row": "wrong-row",
}


def upgrade() -> None:
    op.add_column("games", sa.Column("stamp", sa.Integer(), nullable=False, server_default="0"))
    op.create_index("ix_results_lost", "results", ["lost"])
    for words, kind in _LOSSES.items():
        op.execute(f"UPDATE results SET losses = replace(losses, '{words}', '{kind}')")
    op.execute("UPDATE seats SET bot_name = NULL WHERE bot_name GLOB 'Former player [0-9]*'")
    op.execute("UPDATE company SET name = '' WHERE name = 'The host'")
