"""Scripts in the service, with the fake builder: who may send one, and what follows."""

import io
import re
import zipfile

import httpx
import pytest

from onnx_bisect.cli.serve import open_service
from onnx_bisect.core.errors import BadInput
from onnx_bisect.workspace import Workspace
from service.api.client import Client
from tests.support.fake import INFER, code, released
from tests.support.in_process import token_for
from tests.support.scripts import write
from tests.support.servers import eventually

CODE = b"import onnx\nassert onnx.load('m.bin') == '<b>'\n"
HELPER = "onnx/helper.py"


def send(api, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return api.post("/repros", files={"model": ("repro.py", CODE)}, headers=headers)


def test_it_takes_the_setting_and_the_scope(repo, serve, tmp_path):
    released(repo, "F|P|")
    api = serve(works=False)
    writer, scripter = token_for(tmp_path / "home", "write"), token_for(tmp_path / "home", "script")
    refused = send(api, scripter)
    assert (refused.status_code, "ALLOW_SCRIPTS" in refused.text) == (403, True)
    with pytest.raises(BadInput, match="ALLOW_SCRIPTS"):
        Workspace(open_service(home=tmp_path / "home").settings).sandbox.admit_scripts()
    api = serve(works=False, allow_scripts=True)
    for refused in (send(api), send(api, writer)):
        assert (refused.status_code, "scope `script`" in refused.text) == (403, True)
    assert api.items("/repros") == list((tmp_path / "home/repros").glob("[!.]*")) == []
    assert send(api, scripter).status_code == 201
    # Also now that the same bytes are stored.
    assert send(api, writer).status_code == 403
    assert (
        "no sandbox" in send(serve(works=False, allow_scripts=True, sandbox="off"), scripter).text
    )


def test_a_submitted_script_is_solved_told_and_watched(repo, serve, slack, tmp_path):
    broken, fixed = ({HELPER: f"def make():\n    {each}\n"} for each in ("crash(all)", "pass"))
    repo.release("1.1.0", repo.commit({INFER: code()} | broken))
    repo.release("1.2.0", fix := repo.commit(fixed))
    on = {"watch_seconds": 1, "backports_after_find": True, "slack_webhook_url": slack.url}
    api = serve(allow_scripts=True, **on)
    script = write(tmp_path / "sent", {"repro.py": CODE, "m.bin": b"1", "private.txt": "x"})
    client = Client(api.url, token_for(tmp_path / "home", "script"))
    job = client.submit("find", script, None, {"with": ["six"]})
    report = api.report(job["id"])
    assert (report["fix_commit"], report["model"]) == (fix, "repro.py")
    assert re.fullmatch(
        r"onnx-bisect find repro.py --action script .* --with six", report["command"]
    )
    stored = zipfile.ZipFile(io.BytesIO(api.get(f"/repros/{report['repro']}/model").content))
    assert sorted(stored.namelist()) == ["m.bin", "repro.py"]
    eventually(lambda: f"cherry-pick -x -s {fix}" in str(slack.messages))
    page = httpx.get(f"{api.url}/repros/{report['repro']}", trust_env=False).text
    assert "== &#39;&lt;b&gt;&#39;" in page and "Download the script" in page
    assert "Reduce" not in page

    eventually(lambda: api.items("/candidates", branch="main"))
    repo.commit(broken)
    repo.save()
    eventually(lambda: "main lacks the fix for repro.py" in str(slack.messages))
