"""The tools take little room, and the compiler can arrive in the background."""

import subprocess

import pytest

from onnx_bisect.builds.cache import trim
from onnx_bisect.builds.prefetch import Prefetch
from onnx_bisect.builds.slimming import remove_unread, strip
from onnx_bisect.builds.toolchain import LISTINGS
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.settings import Settings
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("python3.9", {"lib/libpython3.9.so.1.0"}),
        ("compiler", {"bin/opt-20"}),
        ("postgresql", set()),
    ],
)
def test_only_what_an_environment_never_reads_is_removed(tmp_path, name, gone):
    files = {"share/man/a.1", "lib/libpython3.9.so.1.0", "bin/opt-20", "bin/clang++-20"}
    for file in files:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    remove_unread(tmp_path, name)
    assert {file for file in files if not (tmp_path / file).exists()} == {"share/man/a.1", *gone}


def test_a_stripped_program_is_smaller_and_a_script_is_unchanged(workspace, tmp_path):
    (tmp_path / "bin").mkdir()
    program, script = tmp_path / "bin/mold", tmp_path / "bin/python3.9-config"
    program.write_bytes(workspace.toolchain.run_tool("bwrap").read_bytes())
    script.write_text("#!/bin/sh\n")
    size = program.stat().st_size
    strip(tmp_path, workspace.toolchain.run_tool("strip"))
    assert program.stat().st_size < size and script.read_text() == "#!/bin/sh\n"


def test_the_channels_lists_go_unless_an_install_reads_them(tmp_path):
    settings = Settings(home=tmp_path, tools=tmp_path / "tools")
    (listings := settings.tools_dir / "conda" / LISTINGS).mkdir(parents=True)
    with lock_for(listings):
        trim(settings)
        assert listings.exists()
    trim(settings)
    assert not listings.exists()


def test_the_compiler_is_asked_for_meanwhile_and_nobody_waits_for_it(index, tmp_path, monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1]
    )
    settings = Settings(home=tmp_path, tools=tmp_path / "tools", conda_channel=index.url)
    with lock_for(settings.tools_dir / "conda" / LISTINGS), Prefetch(settings) as compiler:
        compiler.start()
        compiler.start()
        eventually(lambda: list(settings.tools_dir.glob("conda/compiler-*")))
        assert [each.poll() for each in started] == [None]
    assert started[0].poll() is not None
    with Prefetch(settings.model_copy(update={"toolchain": "host"})) as compiler:
        compiler.start()
    assert len(started) == 1
