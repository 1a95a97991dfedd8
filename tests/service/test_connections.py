"""A connection that PostgreSQL has dropped while it rested is replaced, and no caller notices."""

import psycopg
from sqlalchemy import func, select

from service.context import Service
from service.db import database
from service.settings import ServiceSettings


def test_a_connection_is_kept_and_checked_after_a_rest(postgres, tmp_path, monkeypatch):
    url = postgres.new_database()
    service = Service(ServiceSettings(home=tmp_path, database_url=url))

    def backend():
        with service.read() as session:
            return session.scalar(select(func.pg_backend_pid()))

    monkeypatch.setattr(database, "REST_SECONDS", 0)
    first = backend()
    assert backend() == first
    with psycopg.connect(url) as other:
        other.execute("SELECT pg_terminate_backend(%s, 60000)", [first])
    assert backend() != first
    service.disconnect()
