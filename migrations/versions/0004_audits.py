"""Audits find candidates that have no repro, and make news that has no finding."""

import sqlalchemy as sa
from alembic import op

from service.columns import Serial

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    with op.batch_alter_table("candidates") as candidates:
        candidates.alter_column("repro_id", existing_type=sa.Text(), nullable=True)
        candidates.add_column(sa.Column("kind", sa.Text(), nullable=True))
        candidates.add_column(sa.Column("untold", sa.Text(), nullable=True))
        candidates.create_index("ix_candidates_untold", ["untold"])
    with op.batch_alter_table("notices") as notices:
        notices.alter_column("finding_id", existing_type=Serial, nullable=True)
