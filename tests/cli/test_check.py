"""`check` and `repros` on the command line, here and against a service."""

import json
from pathlib import Path

import pytest

from tests.support.fake import INFER, RIGHT, code, plant, released
from tests.support.stack import tiny_model
from tests.support.terminal import MARKDOWN
from tests.support.wheel_files import write_wheel


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def test_a_working_tree_with_a_fix_undone_fails_and_names_the_repro(repo, shell):
    plant(repo, "FP")
    repo.save()
    repo.git("reset", "--quiet", "--hard")
    command = "check model.onnxtxt --action infer --base HEAD --at onnx/"
    assert shell(command).status == 0
    (repo.path / INFER).write_text(code("crash(all);"))
    screen = shell(command)
    assert screen.status == 1 and not MARKDOWN.search(screen.text)
    assert "model.onnxtxt infer: ok → crash" in screen.text
    assert f"The uncommitted changes caused it: {INFER}" in " ".join(screen.text.split())
    ran = shell("run model.onnxtxt --action infer --at onnx/ --json")
    assert json.loads(ran.raw)["outcome"] == "crash"


def test_what_cannot_be_checked_is_refused_with_the_cause(repo, shell):
    released(repo, "P|")
    repo.save()
    write_wheel(Path("onnx.whl"), {})
    Path("old.xml").write_text("An earlier run's")
    refusals = {
        "nothing --at main --junit old.xml": "neither a file nor a stored repro",
        "model.onnxtxt --at ./nowhere": "no such folder or wheel file",
        "model.onnxtxt --at .": "holds no sources of ONNX",
        "model.onnxtxt --at onnx.whl --build": "a wheel does not have",
        "model.onnxtxt --at main --action ort-run": "runs ONNX Runtime",
        "model.onnxtxt --at main --junit model.onnxtxt/x": "Cannot write",
        "--at main --expect valid": "and there is none",
    }
    for words, cause in refusals.items():
        assert shell(f"check {words}").status == 2, words
        assert cause in " ".join(shell.err.split())
    assert not Path("old.xml").exists()


@pytest.mark.parametrize("place", ["here", "on a server"])
def test_stored_repros_are_managed_exported_and_run(repo, shell, serve, tmp_path, place):
    released(repo, "P|W|")
    repo.save()
    there = f"--server {serve(home=tmp_path / 'server').url}" if "server" in place else ""
    check = f"submit check {there} --wait" if there else "check"
    check += " --base 1.1.0 --at 1.2.0 --json"

    def repros(words):
        screen = shell(f"repros {words} {there} --json")
        assert screen.status == 0, shell.err
        return [each["name"] for each in json.loads(screen.raw)["repros"]]

    assert shell(check).status == 3
    repros(f"add model.onnxtxt --action infer --expect '{RIGHT}' --name 'shape / y'")
    Path("other.onnxtxt").write_bytes(tiny_model("other"))
    repros("add other.onnxtxt --action infer")
    assert repros("export out") == repros("list") == ["other.onnxtxt", "shape / y"]
    assert repros("remove other 'shape / y'") and repros("list") == []
    assert repros("import out") == repros("import out") == repros("export again")
    assert files_in("out") == files_in("again")
    screen = shell(check)
    verdicts = {each["name"]: each["verdict"] for each in json.loads(screen.raw)["results"]}
    assert (screen.status, verdicts) == (1, {"shape / y": "regressed", "other.onnxtxt": "same"})
    assert shell(f"repros remove other.onnx {there}").status == 2


def test_a_model_that_find_saw_failing_is_stored_until_it_is_removed(repo, shell):
    released(repo, "F|P|")
    repo.save()
    find = "find model.onnxtxt --action infer --releases-only"
    shell(find)
    assert "from find" in shell("repros list").text
    assert shell("check --base 1.2.0 --at 1.1.0").status == 1
    shell("repros remove model"), shell(find)
    assert "No repro is stored" in shell("repros list").text


def test_an_export_overwrites_nobodys_files(shell):
    shell("repros add model.onnxtxt")
    Path("out/model").mkdir(parents=True)
    Path("out/model/mine.py").write_text("mine")
    assert shell("repros export out").status == 2 and "is in the way" in " ".join(shell.err.split())
    assert files_in("out") == {Path("model/mine.py"): b"mine"}


def test_a_service_takes_no_path(shell, serve):
    assert shell(f"submit check --at ./onnx --server {serve(works=False).url}").status == 2
    assert "takes only a REF" in " ".join(shell.err.split())
