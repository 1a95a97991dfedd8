import pytest

from onnx_bisect.repro.store import ReproStore


@pytest.fixture
def store(workspace) -> ReproStore:
    return workspace.repros
