"""What a terminal shows: one screen, no Markdown, and a next command that works."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from rich.console import Console

from examples import EXAMPLES
from onnx_bisect.cli.app import app
from onnx_bisect.cli.jobs import COMMANDS
from onnx_bisect.cli.request import Request
from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.session import Session, quoted
from onnx_bisect.cli.screens.table import SCREENS, draw
from onnx_bisect.kinds import KINDS
from tests.support.fake import released
from tests.support.terminal import MARKDOWN, Screen, on_terminal

HISTORY = "P|PFF|FFPP|P"
HOSTILE = "[red]a[/] :smile: \x1b[2J\x1b]0;title\x07\x9b \u202e" + "long " * 100


def is_tidy(screen, columns=80, rows=24):
    assert not MARKDOWN.search(screen.text), screen.text
    assert screen.rows(columns) < rows, screen.text
    assert all(each.isprintable() or each == "\n" for each in screen.text)
    return screen.next


def test_every_kind_of_job_has_a_command_and_a_screen():
    assert set(KINDS) == set(COMMANDS) == set(SCREENS)


@pytest.mark.parametrize("columns", [80, 120])
def test_find_shows_the_verdict_the_releases_the_stack_and_the_patch(repo, shell, columns):
    commits = released(repo, HISTORY)
    repo.save()
    screen = shell("find model.onnxtxt --action infer", columns)
    assert is_tidy(screen, columns) == "onnx-bisect backports model.onnxtxt --action infer"
    assert screen.text.startswith("A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0")
    assert "1.1.0 ✓✗✓ 1.3.0" in screen.text
    assert f"Fixed by {commits[6][:9]}" in screen.text
    assert "infer onnx/shape_inference/infer.cc:2" in screen.text
    assert screen.raw.count("\x1b[31m- crash(all);") == 1
    (report,) = Path("home/reports").glob("*/report.md")
    assert str(report) in screen.text
    assert shell.piped("find model.onnxtxt --action infer").raw == report.read_text()


@pytest.mark.parametrize(
    ("command", "following"),
    [
        ("run model.onnxtxt --at 1.2.0", ["find", "backports"]),
        ("run model.onnxtxt", ["find", "find"]),
        ("triage model.onnxtxt --at 1.2.0", ["find"]),
        ("find model.onnxtxt --bad 1.1.0", ["triage", "find"]),
        ("warm 1.2.0", []),
    ],
)
def test_the_next_command_works_and_leads_on(repo, shell, command, following):
    released(repo, HISTORY)
    repo.save()
    screen = shell(command)
    for name in following:
        assert is_tidy(screen).split()[1] == name
        screen = shell(screen.next)
        assert screen.status == 0, shell.err
    is_tidy(screen)


def test_the_next_command_and_the_report_keep_the_paths_that_were_typed(repo, shell):
    import numpy

    released(repo, HISTORY)
    Path("my files").mkdir()
    Path("model.onnxtxt").rename("my files/m.onnxtxt")
    numpy.savez("my files/in.npz", x=numpy.ones(2, "float32"))
    typed = "'my files/m.onnxtxt' --inputs 'my files/in.npz' --action infer"
    places = f"--repo {repo.save()} --home elsewhere"
    screen = shell(f"find {typed} --releases-only {places}")
    assert screen.next == f"onnx-bisect find {typed} {places}"
    report = json.loads(shell(f"{screen.next} --no-patch --json").raw)
    assert report["command"] == f"onnx-bisect find {typed} --repo {repo.path} --no-patch"


def test_real_wheels_in_a_process_of_its_own(tmp_path):
    env = os.environ | {"ONNX_BISECT_HOME": str(tmp_path / "home")}
    start = f"{sys.executable} -m onnx_bisect"
    screen, err = on_terminal(f"{start} triage {EXAMPLES[0].path} --at 1.14.0", tmp_path, env)
    assert is_tidy(screen).startswith(f"{start} find "), err
    assert "✗ crash" in screen.text


@pytest.mark.parametrize("command", ["--help", "submit --help", "cache", "tokens --help"])
def test_commands_that_are_no_jobs_show_no_markdown(shell, command):
    screen = shell(command)
    assert screen.text and not MARKDOWN.search(screen.text) and "`" not in screen.text


def hostile_reports():
    """A report of each kind, with users' text wherever it can stand."""
    text, named = HOSTILE, {"repro": "r", "model": HOSTILE}
    stack = [{"function": text, "file": f"onnx/{text}", "line": 1}] * 20
    seen = {"outcome": "crash", "signal": "SIGSEGV", "stage": text, "message": text, "stack": stack}
    point = {"label": "1.0.0", "outcome": "crash", "verdict": "same"}
    info = {"id": "c", "label": "c0ffee", "subject": text}
    layer = {"name": "check", "title": "Checker", "on": "onnx", "outcome": "error", "reason": text}
    runs = dict.fromkeys(["before", "after", "old_test_new_runtime", "new_test_old_runtime"])
    test = {"name": text, "group": "regressed", "operators": ["Relu"], "test_change": "same"}
    branch = {"branch": text, "state": "conflict", "commit": "c", "label": "c", "reason": text}
    ends = {"from_ref": "1.0.0", "to_ref": "main"}
    sizes = dict.fromkeys(["nodes_before", "nodes_after", "bytes_before", "bytes_after"], 1)
    diff = f"diff --git a/f b/f\n--- a/f\n+++ b/{text}\n@@ -1 +1 @@\n" + f"+{text[:99]}\n" * 500
    breakage = {"file": text, "commit": None, "candidates": ["c"], "too_old": False}
    yield "find", {}, named | {
        "status": "fixed", "history": "h", "action": "infer", "failure": seen, "notes": [text],
        "releases": [point] * 99, "runtimes": [point] * 99, "patch": diff, "patch_base": "c",
        "before_fix": "c", "after_fix": "c", "fix_commit": "c", "commits": {"c": info},
        "workarounds": [{"name": "w", "description": text, "works": True}],
    }  # fmt: skip
    yield "run", {}, seen | {"action": "infer", "at": "1.0.0", "run": "r"}
    yield "triage", {}, named | {
        "first_caught_by": "check", "owner": "model", "layers": [layer] * 8, "because": text,
        "node": text, "reason": "Bad", "notes": [text],
    }  # fmt: skip
    yield "reduce", {}, named | sizes | {
        "reduced": "r", "action": "infer", "bad": "1.0.0", "signature": text, "failure": seen,
        "text": text,
    }  # fmt: skip
    yield "backports", {}, named | {
        "history": "h", "fix": info, "action": "infer",
        "branches": [branch | {"commands": [text], "conflicts": [{"path": text}]}] * 9,
    }  # fmt: skip
    yield "bump", ends, ends | {
        "runtime": "1", "new_runtime": "2", "counts": {"regressed": 99}, "notes": [text],
        "tests": [test | runs | {"message": text}] * 30, "missing_kernels": [text],
    }  # fmt: skip
    yield "build", {}, {
        "outcome": "unbuildable", "runtime": "1", "onnx": "2", "seconds": 1, "compiled": 1,
        "message": text, "hunks": [{"file": text, "line": 1, "state": "failed"}],
        "breakage": breakage | {"without_error": "1.0.0", "with_error": "1.1.0"},
    }  # fmt: skip
    step = {"commit": "c", "package": None, "label": "c", "subject": text, "reason": text}
    missing = step | {"key": "c", "kind": "crash", "failures": [], "state": "conflict"}
    yield "audit", {"branch": "1.1"}, {
        "branch": "1.1", "commit": "c", "label": "c", "history": "h", "since": info,
        "until": info | {"label": "c"}, "missing": [missing] * 30, "unproven": [step] * 30,
    }  # fmt: skip
    yield "warm", {"start": "a", "end": "b"}, {"commits": 1, "builds": 1, "unbuildable": [text]}


@pytest.mark.parametrize(
    ("kind", "options", "fields"), [*hostile_reports()], ids=lambda v: str(v)[:9]
)
@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_users_text_stays_text_and_within_the_screen(monkeypatch, kind, options, fields, encoding):
    monkeypatch.setenv("ONNX_BISECT_LAUNCHER", "onnx-bisect")
    report = KINDS[kind].report.model_validate(fields | {"headline": HOSTILE})
    model = Path("-m.onnx") if KINDS[kind].needs_repro else None
    session = Session(Request(kind, KINDS[kind].options(**options), model), whole="report.md")
    with io.TextIOWrapper(io.BytesIO(), encoding) as out:
        draw(report, session, Console(file=out, force_terminal=True, width=80, height=24))
        out.seek(0)
        screen = Screen(out.read())
    _, name, *words = shlex.split(is_tidy(screen))
    assert screen.text.startswith("[red]a[/] :smile:")
    typer.main.get_command(app).commands[name].make_context(name, words)


@pytest.mark.parametrize("name", ["it's.onnx", "a\x1b[2Jb\n.onnx", os.fsdecode(b"\xff$x.onnx")])
def test_a_shell_reads_any_name_back(name):
    assert quoted(name).isprintable()
    assert subprocess.check_output(["bash", "-c", f"printf %s {quoted(name)}"]) == os.fsencode(name)


def drawn(kind, fields, **options) -> str:
    report = KINDS[kind].report.model_validate(fields)
    session = Session(Request(kind, KINDS[kind].options(**options)))
    draw(report, session, Console(file=(out := io.StringIO()), width=80, height=24))
    return out.getvalue()


def test_a_long_name_does_not_hide_why_a_test_regressed():
    ((_, ends, fields),) = (each for each in hostile_reports() if each[0] == "bump")
    test = fields["tests"][0] | {"cause": "no_kernel"}
    tests = [test | {"name": "test_" + "long_" * 20}, test | {"name": "test_short"}]
    text = drawn("bump", fields | {"headline": "", "tests": tests}, **ends)
    assert "no kernel  test_long_" in text
    assert "no kernel  test_short\n" in text


@pytest.mark.parametrize(
    ("level", "said"), [("disable", "optimisation turned off"), ("basic", "level 'basic' up")]
)
def test_the_failing_level_is_said_in_words(level, said):
    fields = {"headline": "", "outcome": "error", "action": "ort-load", "at": "1", "run": "r"}
    assert said in drawn("run", fields | {"optimization_level": level})


def test_a_skipped_release_may_still_be_the_one_with_the_fix(repo, shell):
    released(repo, "F|P|P|")
    repo.save()
    screen = shell("find model.onnxtxt --action infer --releases-only --skip 1.2.0")
    assert "· skipped: 1.2.0" in screen.text
    assert "Which change fixed it?" in screen.text


@pytest.mark.parametrize("size", ["plenty", "8 gigs"])
def test_a_bad_size_is_refused_with_an_example(shell, monkeypatch, size):
    monkeypatch.setenv("ONNX_BISECT_RUN_MEMORY", size)
    assert shell("cache").status == 2
    assert "ONNX_BISECT_RUN_MEMORY: give a size, such as" in shell.err


def test_a_patch_is_shown_without_lines_that_only_moved_right():
    body = " a\n-  b\n-  c\n+  if (x) {\n+    b\n+    c\n+  }\n d\n"
    diff = f"diff --git a/f.cc b/f.cc\n--- a/f.cc\n+++ b/f.cc\n@@ -10,4 +10,6 @@ f()\n{body}"
    shown = [row.plain for row in parts.patch(diff)]
    assert shown == ["f.cc:11", "+ if (x) {", "    b", "    c", "+ }"]


def test_a_screen_says_which_ref_a_stale_branch_meant(repo, shell):
    commits = released(repo, "F|FP")
    repo.point("refs/remotes/origin/main", commits[-1])
    repo.branch("main", commits[1])
    repo.save()
    screen = shell("run model.onnxtxt --action infer --at main", 120)
    assert screen.text.count("main means origin/main") == 1
