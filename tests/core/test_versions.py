import pytest

from onnx_bisect.core.versions import near_versions, newest_of_line

KNOWN = ["1.2.0", "1.19.2", "1.20.0", "1.20.1", "1.20.2rc1", "1.21.0", "1.22.0rc1", "1.22.0.dev1"]


@pytest.mark.parametrize(
    ("line", "newest"),
    [("1.20", "1.20.1"), ("v1.2", "1.2.0"), ("1.22", "1.22.0rc1"), ("1.3", None), ("1", None)],
)
def test_a_line_means_its_newest_release(line, newest):
    assert newest_of_line(line, KNOWN) == newest


@pytest.mark.parametrize(
    ("asked", "near"),
    [
        ("1.20.7", ["1.20.0", "1.20.1", "1.21.0"]),
        ("v1.10", ["1.2.0", "1.19.2", "1.20.0"]),
        ("9.0.0", ["1.20.1", "1.21.0"]),
        ("1.22.0rc2", ["1.21.0", "1.22.0rc1"]),
        ("my-branch", []),
        ("1234567", []),
    ],
)
def test_near_versions(asked, near):
    assert near_versions(asked, KNOWN) == near
