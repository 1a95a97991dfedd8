import pytest

from onnx_bisect.api import complete
from onnx_bisect.jobs.audit.report import AuditOptions
from onnx_bisect.kinds import markdown
from tests.support.fake_suite import library_file, suite_file


@pytest.fixture
def released(repo):
    """1.1.0 has three bugs, and one test, which passes."""
    bugs = library_file("bugs", "crash(dies);", "wrong(errs);", "accept(lax);")
    start = repo.commit(bugs | suite_file("old") | {"docs/notes.md": "Notes\n"})
    repo.release("1.1.0", start)
    return repo


@pytest.fixture
def audit(released, fake):
    def audited(settings=None, **options):
        audited.workspace = fake(**settings or {})
        report = complete(audited.workspace, "audit", None, AuditOptions(branch="1.1", **options))
        assert markdown(report)
        return report

    return audited
