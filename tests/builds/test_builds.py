"""A build is named by all that makes it."""

import os

import pytest

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace


def test_another_host_compiler_makes_another_build(repo, tmp_path, monkeypatch):
    commit = repo.commit({"onnx/checker.cc": "void check() {}\n"})
    settings = Settings(home=tmp_path / "home", repo=str(repo.save()), toolchain="host")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("CXX", "c++")

    def with_version(version):
        for program in (tmp_path / "c++", tmp_path / "protoc"):
            program.write_text(f"#!/bin/sh\necho {version if program.name == 'c++' else 3}\n")
            program.chmod(0o755)
        workspace = Workspace(settings)
        return workspace, workspace.targets.build(commit)

    (_, old), (_, same), (upgraded, new) = map(with_version, (12, 12, 13))
    assert old.identity == same.identity != new.identity
    with pytest.raises(MachineError, match="another compiler"):
        upgraded.builds.probe(old)
