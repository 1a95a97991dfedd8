from onnx_bisect.runtime.hunks import apply_hunks


def hunk(path: str) -> str:
    return f"--- a/{path}\n+++ b/{path}\n@@ -1,3 +1,3 @@\n one\n-two\n+2\n three\n"


def test_each_hunk_is_applied_upstream_or_failed():
    files = {"moved": b"zero\none\ntwo\nthree\n", "has": b"one\n2\nthree\n", "other": b"else\n"}
    patch = "".join(map(hunk, [*files, "gone"])).replace("\n", "\r\n")
    states = [each.state for each in apply_hunks(patch, files)]
    assert states == ["applied", "already_upstream", "failed", "failed"]
    assert files == {
        "moved": b"zero\none\n2\nthree\n",
        "has": b"one\n2\nthree\n",
        "other": b"else\n",
    }


def test_a_new_file_stays_inside_the_tree():
    files = {}
    patch = "".join(f"--- /dev/null\n+++ b/{p}\n@@ -0,0 +1 @@\n+new\n" for p in ("in", "../out"))
    assert [each.state for each in apply_hunks(patch, files)] == ["applied", "failed"]
    assert files == {"in": b"new\n"}
