"""Tables that several devices share: their lobby, their hints setting and who is at them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("sharing", sa.String(length=16), nullable=True))
    op.add_column("games", sa.Column("hints", sa.Boolean(), nullable=False, server_default="1"))
    op.create_table(
        "company",
        sa.Column("game_id", sa.String(length=32), nullable=False),
        sa.Column("device_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_company_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["device_id"], ["devices.id"], name="fk_company_device_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "device_id", name="pk_company"),
    )
    op.create_index("ix_company_device_id", "company", ["device_id"])
