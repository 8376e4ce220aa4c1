"""An id for the database, after which a device's cookie is named."""

import hashlib
from pathlib import Path

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    ids = op.create_table(
        "database_ids",
        sa.Column("id", sa.String(8), nullable=False),
        sa.Column("own", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_database_ids"),
    )
    # The cookie was named after the database's path. Keeping that name signs nobody out.
    path = Path(op.get_bind().engine.url.database or "").resolve()
    op.bulk_insert(ids, [{"id": hashlib.sha256(bytes(path)).hexdigest()[:8], "own": True}])
