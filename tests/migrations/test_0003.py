"""Findings that an earlier release stored can be searched by release."""

from tests.compatibility.test_stored import RELEASES, Unpacked, restore
from tests.support.in_process import running


def test_old_findings_are_found_by_the_releases_that_fail(tmp_path, database_url, request):
    dialect = "postgresql" if database_url else "sqlite"
    database = restore(Unpacked(RELEASES[0], tmp_path), dialect, request)
    finding = next(each for each in database.rows()["findings"] if each["current"])
    report = finding["report"]
    with running(works=False, **database.settings) as api:

        def finds(text):
            return finding["id"] in [each["id"] for each in api.items("/findings", q=text)]

        assert finds(report["affected_releases"][0])
        assert finds(f"onnx {report['affected_releases'][-1].rpartition('.')[0]} RELU")
        assert not finds(report["first_fixed_release"])
