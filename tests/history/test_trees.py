"""Our own reading of git's trees lists what git lists."""

import pytest

from onnx_bisect.history.trees import Trees
from onnx_bisect.patch import kept_changes
from onnx_bisect.patch.kept_changes import changed_pieces

EMPTY = ("hash-object", "-w", "-t", "tree", "--stdin")


@pytest.mark.parametrize("object_format", ["sha1", "sha256"])
def test_regular_files_are_listed_in_gits_order(tmp_path, object_format):
    trees = Trees(tmp_path / "trees", object_format)
    names = ["a b", "onnx.txt", "onnx/defs/é\n.cc", "onnx/docs/x.h", "docs.md", "docs/x.md"]
    tree = trees.with_files(trees.run(*EMPTY).strip(), {name: name for name in names})
    blob = trees.files(tree)["a b"]
    with trees.index(tree) as env:
        for mode, name in ("120000", "link"), ("160000", "module"), ("100755", "tool"):
            trees.run("update-index", "--add", "--cacheinfo", f"{mode},{blob},{name}", env=env)
        tree = trees.run("write-tree", env=env).strip()
    files = trees.files(tree)
    assert list(files) == ["a b", "docs.md", "onnx.txt", *names[2:4], "tool"]
    assert [trees.text(tree, name) for name in names[:5]] == names[:5]


def test_a_commits_changes_are_read_once_and_again_if_the_record_is_damaged(tmp_path, monkeypatch):
    trees = Trees(tmp_path / "trees")
    old = trees.with_files(trees.run(*EMPTY).strip(), {"a.cc": "void f() {\n  one();\n}\n"})
    new = trees.with_files(old, {"a.cc": "void f() {\n  two();\n}\n"})

    def changes():
        found = changed_pieces.__wrapped__(trees, old, new, ("a.cc",))
        return [(each.path, each.name, each.how) for each in found]

    assert changes() == [("a.cc", "f", "body")]
    monkeypatch.setattr(kept_changes, "changes_between", lambda *_: [])
    assert changes() == [("a.cc", "f", "body")]
    (record,) = (trees.folder / kept_changes.FOLDER).iterdir()
    record.write_bytes(record.read_bytes()[:9])
    assert changes() == []
