"""The weights of a chain's commits are remembered, for the search that they belong to."""

from onnx_bisect.api import complete
from onnx_bisect.investigate import commit_chains
from onnx_bisect.investigate.options import FindOptions
from tests.support.fake import INFER, code


def test_commits_are_weighed_once_for_each_failure_and_set_of_operators(repo, fake, monkeypatch):
    failing = {INFER: code("crash(first);", "crash(second);", "other(third);")}
    repo.release("1.1.0", repo.commit(failing))
    for number in range(12):
        last = repo.commit({"onnx/misc.cc": code(f"step({number});")})
        if number == 4:
            fix = repo.commit({INFER: code()})
    repo.release("1.2.0", last)
    workspace, weigh, weighed = fake(), commit_chains.weigh, []
    monkeypatch.setattr(commit_chains, "weigh", lambda *given: weighed.append(1) or weigh(*given))
    options = FindOptions(action="infer", patch=False)
    searches = [("first", ("Relu",)), ("second", ("Abs",)), ("third", ("Relu",))]
    for count, (name, operators) in enumerate(searches, 1):
        report = complete(workspace, "find", workspace.store(name, operators), options)
        assert (report.fix_commit, len(weighed)) == (fix, count)
