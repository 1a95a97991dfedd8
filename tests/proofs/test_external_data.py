"""A valid model whose weights lie in another file is valid on every release."""

import pytest

pytestmark = pytest.mark.proof


def test_a_model_with_external_data_has_no_fault(warm_cli, shared):
    (model,) = (shared / "cases" / "forms" / "external-data").glob("*.onnx")
    triage = warm_cli.answer("triage", model)
    assert (triage["first_caught_by"], triage["owner"]) == (None, None)
    for action in ("check", "check-full"):
        found = warm_cli.answer("find", model, "--action", action, "--expect", "valid")
        assert (found["status"], found["affected_releases"]) == ("not_reproduced", [])
