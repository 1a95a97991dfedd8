"""A commit of ONNX Runtime on the screen, and the command that follows."""

from tests.support.fake import released
from tests.support.fake_commits import Commits, plant, start
from tests.support.terminal import MARKDOWN


def test_find_shows_the_commit_and_run_takes_a_ref_too(repo, ort, shell, monkeypatch):
    monkeypatch.setattr("onnx_bisect.workspace.Workspace", Commits)
    released(repo, "P|")
    repo.save()
    commits = [start(ort), *plant(ort, ".O.")]
    screen = shell(f"find model.onnxtxt --baseline main~3 --runtime-src {ort.save()}", rows=40)
    assert f"Brought into ORT by {commits[2][:9]} Change <b>2</b>" in screen.text
    assert "+ misfuse();" in screen.text and not MARKDOWN.search(screen.text)
    ran = shell(screen.next, columns=120)
    assert ran.text.startswith(f"ort-run on ORT {commits[3][:9]} on ONNX "), shell.err
    assert "wrong result" in ran.text
    assert commits[2][:9] in shell(ran.next).text


def test_a_tag_as_the_only_end_leads_to_no_command_that_takes_only_releases(
    repo, ort, shell, monkeypatch
):
    monkeypatch.setattr("onnx_bisect.workspace.Workspace", Commits)
    released(repo, "P|")
    repo.save()
    ort.release("2.0.0", start(ort))
    plant(ort, ".O.")
    screen = shell(f"find model.onnxtxt --baseline v2.0.0 --runtime-src {ort.save()}", rows=40)
    assert "Brought into ORT by" in screen.text
    assert "wrong result" in shell(screen.next, columns=120).text
