"""What does not exist is refused before anything runs, and in words."""

import pytest
from pydantic import ValidationError

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.settings import Settings
from onnx_bisect.kinds import KINDS
from onnx_bisect.runtime.targets import runtime_wheel
from tests.support.fake import released


@pytest.mark.parametrize(
    ("kind", "options", "said"),
    [
        ("find", {"bad": "1.2.7"}, "The nearest are 1.1.0, 1.2.0, 1.3.0."),
        ("find", {"good": "1.9"}, "The nearest are 1.2.0, 1.3.0."),
        ("find", {"skip": ["1.0.1"]}, "The nearest are 1.1.0, 1.2.0."),
        ("find", {"good": "mian"}, "no release, tag, branch or commit 'mian'."),
        ("find", {"runtime": "1.21"}, "The nearest is 1.20.1."),
        ("reduce", {"good": "1.9.0"}, "The nearest are 1.2.0, 1.3.0."),
        ("backports", {"bad": "1.9.0"}, "The nearest are 1.2.0, 1.3.0."),
    ],
)
def test_it_is_refused_at_once(repo, fake, kind, options, said):
    released(repo, "P|F|P|")
    workspace = fake()
    with pytest.raises(BadInput) as refusal:
        complete(workspace, kind, workspace.store(), KINDS[kind].options(**options))
    assert str(refusal.value).endswith(said)
    assert workspace.performed == []


def test_a_line_on_the_real_index(workspace):
    assert runtime_wheel(workspace.wheels, "1.20").ref == "1.20.1"
    assert workspace.targets.package_version("1.14") == "1.14.1"
    with pytest.raises(BadInput, match=r"nearest are 1\.14\.0, 1\.14\.1, 1\.15\.0"):
        workspace.history.resolve("1.14.7")


def test_no_refusal_shows_a_regular_expression(serve):
    detail = serve(works=False).upload(bad="--a b").json()["detail"]
    assert detail.startswith("bad: '--a b' is not a release, tag, branch or commit")
    with pytest.raises(ValidationError, match="give the absolute path of a folder"):
        Settings(ccache_remote="redis://cache")
