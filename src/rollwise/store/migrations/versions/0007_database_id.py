"""An id for the database, after which a device's cookie is named."""

import hashlib
from pathlib import Path

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    identity = op.create_table(
        "identity",
        sa.Column("id", sa.String(8), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_identity"),
    )
    # The cookie was named after the database's path, so if that is as it was, the name is too.
    path = Path(op.get_bind().engine.url.database or "").resolve()
    op.bulk_insert(identity, [{"id": hashlib.sha256(bytes(path)).hexdigest()[:8]}])
    op.add_column("devices", sa.Column("moved", sa.Boolean(), nullable=False, server_default="0"))
    op.execute("UPDATE devices SET moved = 1")
