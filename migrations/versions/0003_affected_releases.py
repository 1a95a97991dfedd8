"""Findings can be searched by the releases that have their failure."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

SWEEPS = {"onnx": "releases", "ort": "runtimes"}


def upgrade() -> None:
    op.add_column("findings", sa.Column("affected", sa.Text(), nullable=False, server_default=""))
    findings = sa.table(
        "findings", sa.column("id"), sa.column("affected"), sa.column("report", sa.JSON)
    )
    connection = op.get_bind()
    # One at a time, since a report can be large.
    for number in connection.scalars(sa.select(findings.c.id)).all():
        its_row = findings.c.id == number
        report = connection.scalars(sa.select(findings.c.report).where(its_row)).one()
        affected = "".join(
            f"{project}:{point['label']} "
            for project, key in SWEEPS.items()
            for point in report.get(key, ())
            if point.get("verdict") == "same"
        )
        connection.execute(findings.update().where(its_row).values(affected=affected))
