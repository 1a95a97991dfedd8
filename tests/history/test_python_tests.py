"""Which test functions a commit adds or changes."""

import pytest

from onnx_bisect.history.python_tests import changed_tests, suite_files

FILE = "onnx/test/a_test.py"
BEFORE = """
CASES = [1]
class T:
    @expand(CASES)
    def test_listed(self, n): pass
    def test_plain(self):
        assert f(1,2)
"""


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({FILE: BEFORE + "def test_new(): pass\ndef helper(): pass\n"}, [("test_new", True)]),
        ({FILE: BEFORE.replace("f(1,2)", "f(1,3)")}, [("T.test_plain", False)]),
        ({FILE: BEFORE.replace("[1]", "[1, 2]")}, [("T.test_listed", False)]),
        ({FILE: BEFORE.replace("f(1,2)", "f(1, 2)  # why").replace("f):", "f) -> None:")}, []),
        ({FILE: BEFORE.replace("\n", "\r\n")}, []),
        ({FILE: None, "tests/python/b_test.py": BEFORE}, []),
        ({FILE: "def test_half("}, []),
        ({"onnx/test/b_test.py": "\ufeffdef test_bom(): 'é'\n"}, [("test_bom", True)]),
        ({"onnx/test/cpp/x_test.py": "def test_x(): pass", "onnx/x_test.py": BEFORE}, []),
    ],
)
def test_only_a_change_of_meaning_counts(repo, fake, changes, found):
    old, new = repo.commit({FILE: BEFORE}), repo.commit(changes)
    trees = fake().history.trees
    assert suite_files(trees, old) == [FILE]
    assert [(each.function, each.is_new) for each in changed_tests(trees, old, new)] == found
