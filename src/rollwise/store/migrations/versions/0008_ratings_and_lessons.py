"""What a rating needs of each result, and the lessons that each player has done.

A result with no `unaided` counts as ungraded, so earlier games are graded again in the background.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("results", sa.Column("unaided", sa.Text()))
    op.drop_index("ix_results_habits", "results")
    op.create_index("ix_results_unaided", "results", ["unaided"])
    op.add_column("players", sa.Column("lessons", sa.JSON(), nullable=False, server_default="[]"))
    op.create_index("ix_results_finished_at", "results", ["finished_at"])
    op.create_index("ix_results_recent", "results", ["player_id", "fingerprint", "finished_at"])
    tried = sa.text("due_at IS NOT NULL")
    op.create_index("ix_puzzles_tried", "puzzles", ["due_at"], sqlite_where=tried)
