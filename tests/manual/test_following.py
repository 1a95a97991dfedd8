"""The checks of the manual catch a page that is wrong."""

from contextlib import closing

import pytest

from tests.support.manual.checks import is_shown, not_run
from tests.support.manual.pages import SUITE, Page
from tests.support.manual.reader import Reader, rewrite
from tests.support.servers import free_port


@pytest.fixture
def page(tmp_path):
    def written(text: str) -> Page:
        (path := tmp_path / "page.md").write_text(text)
        return Page(path)

    return written


@pytest.fixture
def reader(tmp_path):
    with closing(Reader(tmp_path, {"8000": free_port, "THERE": lambda: "elsewhere"})) as made:
        yield made


@pytest.mark.parametrize(
    ("shown", "real", "matches"),
    [
        ("fixed in\n1.14.1", "fixed   in 1.14.1", True),
        ("fixed in 1.14.1", "fixed in 1.15.0", False),
        ("first\n…\nlast", "first\nsecond\nthird\nlast", True),
        ("first\n…\nlast", "last\nfirst", False),
        ("first", "first\nsecond", False),
        ("", "a warning", False),
        ("Built in 5.7 s", "Built in 376 s", True),
        ("3 builds", "4 builds", False),
    ],
)
def test_only_elisions_durations_and_line_breaks_may_differ(shown, real, matches):
    assert is_shown(shown, real) is matches


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Run `onnx-bisect cache --trim`.", "no block runs"),
        ("```text\n$ ls\n```", "no block runs"),
        ("```yaml\n- run: onnx-bisect doctor\n```", "no block runs"),
        ("```bash\nls\n```", "make this"),
        ("    ls\n", "make this"),
        ("```python\nprint()\n```", "make this"),
        ("<!-- file: a.py -->\n```python\nprint()\n```", "no command uses"),
        ("<!-- later -->\n```sh\nls\n```", "nothing runs"),
        ("It was not tried.\n\n<!-- not tried -->\n```sh\nls\n```", "could run"),
        ("Not tried.\n# Next\n<!-- not tried -->\n```sh\nsudo ls\n```", "must say"),
        ("<!-- run by .ci/run -->\n```sh\nscripts/other\n```", "is not run by"),
    ],
)
def test_a_command_that_nothing_runs_is_found(page, text, fault):
    (found,) = not_run(written := page(text), [written])
    assert fault in found


def test_commands_share_a_shell_and_get_files_and_stand_ins(page, reader, tmp_path):
    text = """<!-- file: a.txt -->
```text
saved
```
```console
$ export WORD=THERE; cd docs
$ echo $WORD | tr a-z A-Z; cat \\
    ../a.txt; echo $WORD; false
ELSEWHERE
saved
THERE
$ echo $?
1
```
<!-- slow -->
```sh
false
```"""
    assert reader.follow(page(text), [SUITE], tmp_path) == []


def test_a_failure_that_the_page_does_not_show_is_a_fault(page, reader, tmp_path):
    (fault,) = reader.follow(page("```sh\nfalse | cat\n```"), [SUITE], tmp_path)
    assert "exited with 1" in fault


def test_other_output_is_a_fault_and_can_be_written_into_the_page(page, reader, tmp_path):
    text = "```console\n$ seq 2\n{}\n$ seq 3\n1\n…\n```\n"
    (fault,) = reader.follow(written := page(text.format("7")), [SUITE], tmp_path)
    assert "page.md:2: seq 2" in fault
    rewrite(written, reader.differing)
    assert written.path.read_text() == text.format("1\n2")


def test_a_command_that_names_another_host_is_not_run(page, reader, tmp_path):
    with pytest.raises(AssertionError, match="no stand-in"):
        reader.follow(page("```sh\necho https://host.example/\n```"), [SUITE], tmp_path)
