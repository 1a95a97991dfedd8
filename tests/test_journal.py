"""What the command line keeps, and what becomes of it when files are damaged."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.cli.doctor import CHECKS
from onnx_bisect.core.records import Damaged
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.journal import Journal
from tests.support.fake import released


def find(workspace, action="infer"):
    return complete(workspace, "find", workspace.store(), FindOptions(action=action))


def test_a_finding_is_kept_for_each_action(repo, fake):
    commits = released(repo, "F|FP|")
    workspace = fake()
    for action in ("infer", "infer-strict", "infer"):
        find(workspace, action)
    kept = [(each.action, each.fix_commit) for each in Journal(workspace.settings.home).findings()]
    assert sorted(kept) == [("infer", commits[2]), ("infer-strict", commits[2])]


@pytest.mark.parametrize("content", ["", '{"outcome": "cra'])
def test_a_search_mends_every_damaged_file_and_doctor_sees_them(repo, fake, tmp_path, content):
    released(repo, "F|FP|")
    home, check = tmp_path / "home", CHECKS["cache"]
    first = find(workspace := fake(tools=tmp_path / "tools"))
    assert check(workspace) == "no damaged files"
    for pattern in ("observations/*.json", "builds/*/*.json"):
        for file in home.glob(pattern):
            file.write_text(content)
        assert str(home / pattern.partition("/")[0]) in check(workspace)
    for pattern in ("repros/*/*.json", "findings/*.json"):
        (file,) = home.glob(pattern)
        file.write_text(content)
        with pytest.raises(Damaged, match=str(file)):
            check(workspace)
    with pytest.raises(Damaged, match="Run that `find` again"):
        Journal(home).findings()
    assert find(fake(tools=tmp_path / "tools")) == first
    assert check(workspace) == "no damaged files"
