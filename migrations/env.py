"""Run by Alembic, on the connection that `migrate` hands it or else on that of the settings."""

from contextlib import nullcontext

from alembic import context

from service.db.database import for_writing, open_engine
from service.db.tables import Base
from service.settings import ServiceSettings

given = context.config.attributes.get("connection")
opened = nullcontext(given) if given else for_writing(open_engine(ServiceSettings())).begin()
with opened as connection:
    context.configure(
        connection=connection,
        target_metadata=Base.metadata,
        # SQLite alters a table only by copying it.
        render_as_batch=True,
    )
    with context.begin_transaction():
        context.run_migrations()
