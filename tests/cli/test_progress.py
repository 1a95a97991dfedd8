"""Answers are shown as soon as they are known, and again on Ctrl-C."""

from tests.support.fake import FakeWorkspace, released


def test_ctrl_c_while_the_patch_shrinks_prints_the_commit(repo, shell, monkeypatch):
    commits = released(repo, "P|PFF|FFPP|P")
    repo.save()
    perform = FakeWorkspace.perform

    def interrupted(workspace, request):
        if request.target.patch:
            raise KeyboardInterrupt
        return perform(workspace, request)

    monkeypatch.setattr(FakeWorkspace, "perform", interrupted)
    screen = shell("find model.onnxtxt --action infer")
    assert (screen.status, screen.raw) == (130, "")
    during, _, after = shell.err.partition("Known so far:")
    triage, *others = after.strip().splitlines()[:-1]
    assert "1.2.0" in others[0] and commits[6][:9] in others[-1]
    assert during.index(triage) < during.index(others[0].strip()) < during.index(others[-1].strip())
