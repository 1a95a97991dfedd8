"""The forms of a script, and the files that go with it."""

import pytest

from benchmarks.refusals import external_model, zipped
from examples import EXAMPLES
from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro.forms.beside import files_beside
from onnx_bisect.repro.forms.scripts import only_script, read_script
from onnx_bisect.repro.forms.sniffing import SCRIPT_BYTES, is_script
from onnx_bisect.repro.repro import ScriptChoice
from tests.support.scripts import crashing_model, write

CODE = "import onnx\nassert onnx.IR_VERSION\n"
ISSUE = """\
<!-- Please fill in the template. -->
### To reproduce

```sh
pip install onnx
```

1. Run this:

   ```python
   import onnx
   x = 1
   ```

```
>>> from onnx import helper
>>> x + 1
2
```

```python
Traceback (most recent call last):
  File "a.py", line 1
```

```python
KeyError: mid
```
"""
TESTS = "import onnx\ndef test_a(): pass\nclass TestB:\n    def test_c(self): pass\n"


def read(folder, files, test=None, packages=()):
    entry = write(folder, files)
    return read_script(folder, entry.name, test, list(packages))["script"]


def code_lines(folder, script):
    lines = (folder / script["program"]).read_text(encoding="utf-8-sig").splitlines()
    return {number: line for number, line in enumerate(lines, 1) if line}


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("repro.py", "x = 1", True),
        ("repro.py.txt", CODE, True),
        ("repro", CODE.replace("\n", "\r\n"), True),
        ("issue.txt", ISSUE, True),
        ("issue.md", b"It fails:\r```python\rimport onnx\r```\r", True),
        ("model.py", EXAMPLES[0].path.read_text(), False),
        ("m.txt", '<ir_version: 8, doc_string: "\nimport onnx\n"> g () => () {}', False),
        ("m.txt", "g (float x) => (float y) {\n y = onnx.Relu(x)\n}", False),
        ("m.md", "```\n" + EXAMPLES[0].path.read_text() + "```", False),
        ("page.py", "<!DOCTYPE html>\n<pre>\nimport onnx\n</pre>", False),
    ],
)
def test_the_content_says_what_is_a_script(tmp_path, name, content, expected):
    assert is_script(write(tmp_path, {name: content}), name) is expected


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + CODE.encode(),
        CODE.replace("\n", "\r\n").encode(),
        b"    import onnx\n    assert onnx.IR_VERSION\n",
        b">>> import onnx\n>>> assert onnx.IR_VERSION\nTraceback (most recent call last):\n",
    ],
)
def test_a_script_as_it_was_saved_or_pasted(tmp_path, content):
    script = read(tmp_path, {"repro.py": content})
    assert code_lines(tmp_path, script) == {1: "import onnx", 2: "assert onnx.IR_VERSION"}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_markdown_gives_its_python_on_the_same_lines(tmp_path, newline):
    script = read(tmp_path, {"issue.md": ISSUE.replace("\n", newline).encode()})
    wanted = {11: "import onnx", 12: "x = 1", 16: "from onnx import helper", 17: "x + 1"}
    assert code_lines(tmp_path, script) == wanted


@pytest.mark.parametrize(
    ("code", "test"),
    [
        (CODE, None),
        (TESTS, ""),
        ("import unittest\nclass A(unittest.TestCase):\n def test_a(s): pass\nunittest.main()", ""),
        ("def test_a(): pass\nif __name__ == '__main__':\n    test_a()", None),
        ("import x\nclass TestModel(x.Module):\n    def forward(self): pass", None),
    ],
)
def test_pytest_runs_the_tests_that_a_file_does_not_call(tmp_path, code, test):
    script = read(tmp_path, {"repro.py": code})
    assert (script["test"], "pytest" in script["requirements"]) == (test, test is not None)


def test_packages_come_from_the_metadata_the_option_and_known_imports(tmp_path):
    metadata = '# /// script\n# dependencies = [\n#  "scipy<1.14", "onnx==1.16",\n# ]\n# ///\n'
    script = read(tmp_path, {"a.py": f"{metadata}import ml_dtypes, torch"}, packages=["six"])
    assert script["requirements"] == ["ml-dtypes!=0.7.0", "scipy<1.14", "six"]
    assert not script["uses_runtime"]


def test_an_import_of_the_runtime_counts_in_any_file(tmp_path):
    files = {"a.py": "import util", "util.py": "from onnxruntime import InferenceSession"}
    assert read(tmp_path, files)["uses_runtime"]


@pytest.mark.parametrize(
    ("content", "asked", "cause"),
    [
        ("import onnx\nx = (1\n", {}, "syntax error at line 2"),
        ("import onnx\nx = “a”\n", {}, "line 2: invalid character"),
        ("import onnx\nreturn 1\n", {}, "line 2: 'return' outside"),
        ("Text\n\n```python\nimport onnx\nx = = 1\n```\n", {}, "syntax error at line 5"),
        ("Text here\n```python\nKeyError: 1\n```\n", {}, "no block of Python"),
        ("import onnx # é".encode("latin-1"), {}, "not UTF-8"),
        (CODE.encode("utf-16"), {}, "UTF-16"),
        ("\n", {}, "is empty"),
        ("x = " + "(" * 500, {}, "too many nested"),
        ("#" * (SCRIPT_BYTES + 1), {}, "larger than 4 MiB"),
        ("# /// script\n# dependencies = [\n# ///\n", {}, "not TOML"),
        ("# /// script\n# dependencies = 'a'\n# ///\n", {}, "not a list"),
        (TESTS, {"test": "test_b"}, "no test 'test_b'. Its tests: 'test_a', 'TestB::test_c'"),
        (CODE, {"packages": ["--index-url=x"]}, "is not a package"),
        (CODE, {"packages": ["a @ file:///a.whl"]}, "only from the index"),
        (CODE, {"packages": ["a.tar.gz"]}, "only from the index"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_the_cause(tmp_path, content, asked, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, {"repro.py": content}, **asked)


def test_only_the_files_that_it_names_go_with_a_script(tmp_path):
    code = """\
        import onnx, util
        from pathlib import Path
        a = onnx.load("big.onnx"), Path(__file__).parent / 'data'
        b = [f"input_{n}.npy" for n in range(2)], f"{a}", "*", f"{a} failed"
        c = ".env", "../above.txt", "data/../../above.txt", "/etc/passwd", "."
    """
    wanted = ["big.onnx", "data/x", "deeper.py", "input_0.npy", "util.py", "weights.bin"]
    others = ["notes.txt", ".env", "../above.txt", "data/.key", "onnx/__init__.py", "it failed"]
    files = dict.fromkeys([*wanted, *others], "")
    files |= {"util.py": "from deeper import x", "big.onnx": external_model("weights.bin")}
    script = write(tmp_path / "downloads", {"repro.py": code, **files})
    assert list(map(str, files_beside(script))) == wanted


def test_a_named_link_out_of_the_folder_is_refused(tmp_path):
    script = write(tmp_path / "sent", {"repro.py": "open('m.bin')", "../other": "x"})
    script.with_name("m.bin").symlink_to(tmp_path / "other")
    with pytest.raises(BadInput, match="link that leads out"):
        files_beside(script)


def test_the_script_of_a_folder_is_the_one_that_no_other_imports(tmp_path):
    write(tmp_path, {"a.py": "import b", "b.py": "", "conftest.py": "", "README.md": ISSUE})
    assert only_script(tmp_path, "x").name == "a.py"
    write(tmp_path, {"c.py": CODE})
    with pytest.raises(BadInput, match=r"several scripts: 'a\.py', 'c\.py'"):
        only_script(tmp_path, "x")


def test_a_script_and_an_archive_of_it_are_one_repro(store, tmp_path):
    files = {"repro.py": b"import onnx\nonnx.load('m.onnx')\n", "m.onnx": crashing_model()}
    script = write(tmp_path / "sent", files)
    archive = write(tmp_path, {"a.zip": zipped({f"top/{k}": v for k, v in files.items()})})
    alone = store.add(script)
    assert sorted(each.name for each in alone.files.iterdir()) == ["m.onnx", "repro.py"]
    assert store.add(archive, script=ScriptChoice(entry="")).id == alone.id
    assert store.add(script, script=ScriptChoice(packages=("six",))).id != alone.id
    # Unless its script is asked for, an archive that holds a model is that model.
    assert store.add(archive).script is None


def test_one_test_is_named_as_for_pytest(store, tmp_path):
    script = write(tmp_path, {"test_it.py": TESTS})
    assert store.add(script.with_name("test_it.py::TestB::test_c")).script.test == "TestB::test_c"
    with pytest.raises(BadInput, match="takes no inputs"):
        store.add(script, inputs=script)
