from concurrent.futures import ThreadPoolExecutor

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from onnx_bisect.cli.serve import open_service
from service.db.tables import JobRow


def test_the_migrations_make_the_tables_of_the_models(tmp_path, database_url):
    service = open_service(home=tmp_path, database_url=database_url)
    with service.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, JobRow.metadata) == []
        assert {"repros", "jobs", "builds", "observations", "findings", "events"} <= set(
            inspect(connection).get_table_names()
        )


def test_processes_that_start_together_migrate_once(cli, database_url):
    settings = {"database_url": database_url} if database_url else {}
    with ThreadPoolExecutor(3) as pool:
        ran = list(pool.map(lambda n: cli("tokens", "create", f"t{n}", **settings), range(3)))
    assert [each.status for each in ran] == [0, 0, 0], [each.err for each in ran]
