import contextlib
import socket
import threading
from pathlib import Path

import pytest

from onnx_bisect.core.errors import Cancelled
from onnx_bisect.sandbox.sandbox import Limits
from tests.support.servers import eventually


@pytest.fixture
def shell(workspace, tmp_path):
    (work := tmp_path / "work").mkdir()
    return lambda script, **how: workspace.sandbox.run(
        ["/bin/bash", "-c", script], cwd=work, **{"write": [work], **how}
    )


def test_it_sees_only_what_it_is_shown(shell, tmp_path, monkeypatch):
    monkeypatch.setenv("ONNX_BISECT_TOKEN", "not for models")
    (shown := tmp_path / "shown").write_text("shown")
    (hidden := tmp_path / "hidden").write_text("private")
    ran = shell(f"cat {shown} {hidden}; echo x > {shown}; env; touch made", read=[shown])
    assert ran.output.startswith("shown")
    assert "private" not in ran.output and "not for models" not in ran.output
    assert shown.read_text() == "shown"
    assert (tmp_path / "work" / "made").exists()


def test_it_has_no_network(shell):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        ran = shell(f"echo > /dev/tcp/127.0.0.1/{ours.getsockname()[1]}")
    assert ran.status != 0
    assert "connect" in ran.output


def test_time_output_and_memory_are_capped(shell):
    assert shell("sleep 600", limits=Limits(0.3, None)).timed_out
    assert shell("yes", limits=Limits(600, None, output_bytes=1 << 20)).flooded
    hungry = "dd if=/dev/zero of=/dev/null bs=500M count=1"
    assert shell(hungry, limits=Limits(600, 100 << 20)).status != 0
    assert shell(hungry, limits=Limits(600, 1 << 30)).status == 0


def test_a_signal_is_named(shell):
    assert shell("kill -SEGV $$").signal == "SIGSEGV"


def test_cancelling_ends_the_children_too(workspace, shell, tmp_path):
    name = f"compiler-of-{tmp_path}"

    def alive() -> bool:
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            with contextlib.suppress(OSError):
                if file.read_bytes().startswith(name.encode()):
                    return True
        return False

    threading.Thread(target=lambda: (eventually(alive), workspace.sandbox.cancelled.set())).start()
    with pytest.raises(Cancelled):
        shell(f"(exec -a {name} setsid -w bash -c 'exec -a {name} sleep 600') & wait")
    eventually(lambda: not alive())
