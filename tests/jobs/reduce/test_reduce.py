"""Reduction on real wheels, and what it makes cheap."""

import subprocess
import sys

import onnx
import pytest

from examples import EXAMPLES


@pytest.fixture
def padded(tmp_path):
    """The first example under other names, amid other operators."""
    text = EXAMPLES[0].path.read_text().replace("level", "secret0").replace("Limit", "Secret")
    operators = ("Tanh", "Abs", "Sigmoid") * 5
    chain = "".join(f"secret{n + 1} = {op} (secret{n})\n" for n, op in enumerate(operators))
    text = text.replace("capped = demo.Secret (secret0", f"{chain}capped = demo.Secret (secret15")
    (tmp_path / "padded.onnxtxt").write_text(text)
    return tmp_path / "padded.onnxtxt"


@pytest.mark.proof
def test_the_small_model_fails_alike_and_its_test_passes_on_a_fixed_onnx(cli, padded, tmp_path):
    report = cli.answer("reduce", padded, "-o", f"{tmp_path}/out/", "--anonymize")
    assert (report["nodes_before"], report["nodes_after"]) == (18, 2)
    small = tmp_path / "out" / "reduced.onnx"
    assert b"secret" not in small.read_bytes().lower()
    onnx.checker.check_model(small, full_check=True)
    outcomes = [
        cli.answer("run", small, "--at", at, "--action", "infer") for at in ("1.14.0", "1.14.1")
    ]
    assert [each["outcome"] for each in outcomes] == ["crash", "ok"]
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=small.parent, check=True)


@pytest.mark.proof
def test_a_renamed_duplicate_is_known_by_its_patch(warm_cli, tmp_path):
    solved = warm_cli.answer("find", EXAMPLES[0].path)
    renamed = tmp_path / "renamed.onnxtxt"
    renamed.write_text(EXAMPLES[0].path.read_text().replace("level", "amount"))
    report = warm_cli.answer("find", renamed)
    assert (report["duplicate_of"], report["patch"]) == (solved["repro"], solved["patch"])


def test_the_model_is_never_overwritten(cli, padded):
    assert cli("reduce", padded, "-o", padded).status == 2
