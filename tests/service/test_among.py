"""A list of values as one parameter."""

import pytest
from sqlalchemy import select

from onnx_bisect.cli.serve import open_service
from service.db.among import Among
from service.db.database import timer
from service.db.tables import Timer

NAMES = ["plain", "a,b", 'a "quote" \\', "{NULL}", "naïve", "1"]
NAMED = select(Timer.name).where(Among(Timer.name, "names"))


@pytest.fixture
def service(tmp_path, database_url):
    opened = open_service(home=tmp_path, database_url=database_url)
    with opened.write() as session:
        for name in [*NAMES, "a", "other"]:
            timer(session, name)
    yield opened
    opened.disconnect()


def test_it_takes_any_text_and_any_number_of_values(service):
    with service.connect() as connection:
        for wanted in ([], ["a,b"], NAMES):
            for absent in ([], [f"absent {number}" for number in range(70_000)]):
                found = connection.scalars(NAMED, {"names": [*absent, *wanted]})
                assert sorted(found) == sorted(wanted)


@pytest.mark.parametrize("database_url", [None])
def test_sqlite_looks_each_value_up_in_the_index(service):
    with service.connect() as connection:
        statement = f"EXPLAIN QUERY PLAN {NAMED.compile(service.engine)}"
        steps = [row.detail for row in connection.exec_driver_sql(statement, ("[]",))]
    assert steps[0].startswith("SEARCH timers")
