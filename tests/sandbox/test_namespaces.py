"""Hosts that restrict user namespaces, played by a folder and a bwrap that refuses."""

import pytest

from onnx_bisect.cli.doctor import CHECKS
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.sandbox.namespaces import INSTALL, LOAD_PROFILE, cure
from onnx_bisect.sandbox.sandbox import Sandbox
from tests.support.stack import ROOT

RESTRICTED = "proc/sys/kernel/apparmor_restrict_unprivileged_userns"
REFUSAL = "bwrap: setting up uid map: Permission denied"


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr("onnx_bisect.sandbox.namespaces.ROOT", tmp_path)

    def write(name, text=""):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
        return path

    return write


@pytest.fixture
def ubuntu(host):
    host(RESTRICTED, "1\n")
    refusing = host("conda/bwrap", f"#!/bin/sh\necho '{REFUSAL}' >&2; exit 1")
    return lambda mode: Sandbox(Settings(sandbox=mode), lambda _: refusing)


def commands(text):
    return [line.strip() for line in text.splitlines() if line.startswith("  ")]


def test_the_systems_bwrap_serves_where_ours_is_refused(host, ubuntu, workspace, tmp_path):
    system = host("usr/bin/bwrap", f'#!/bin/sh\nexec {workspace.sandbox.bwrap} "$@"')
    sandbox = ubuntu("require")
    assert sandbox.bwrap == system
    assert sandbox.run(["/bin/ls", "conda"], cwd=tmp_path, read=[tmp_path]).output == "bwrap\n"


def test_the_error_the_warning_and_doctor_give_the_cure(ubuntu, workspace, caplog):
    with pytest.raises(MachineError, match=REFUSAL) as required:
        _ = ubuntu("require").bwrap
    workspace.sandbox = ubuntu("auto")
    with pytest.raises(MachineError, match=REFUSAL) as checked:
        CHECKS["sandbox"](workspace)
    for said in (required.value, checked.value, caplog.text):
        assert commands(str(said)) == [INSTALL, *LOAD_PROFILE]


def test_in_a_container_the_profile_is_loaded_on_the_host(host):
    for name in (".dockerenv", "usr/bin/bwrap", RESTRICTED):
        host(name, "1\n")
    assert "on the container's host" in cure()
    assert commands(cure()) == list(LOAD_PROFILE)
    assert all(each in (ROOT / "docker-compose.yml").read_text() for each in LOAD_PROFILE)
    assert "--no-install-recommends bubblewrap" in (ROOT / "Dockerfile").read_text()


def test_a_kernel_switch_is_named(host):
    host("proc/sys/user/max_user_namespaces", "0\n")
    assert commands(cure()) == ["sudo sysctl -w user.max_user_namespaces=15000"]
