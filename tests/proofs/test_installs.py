"""The demo from an installed copy, outside the checkout, with an empty cache."""

import json
import os
import subprocess
import time

import pytest
from uv import find_uv_bin

from tests.support.stack import ROOT

pytestmark = pytest.mark.proof


@pytest.mark.parametrize("how", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo(how, tmp_path):
    def uv(*arguments):
        subprocess.run([find_uv_bin(), "--quiet", *arguments], cwd=tmp_path, check=True)

    source = f"git+file://{ROOT}"
    if how == "wheel":
        uv("build", "--wheel", "--out-dir", "dist", ROOT)
        (source,) = tmp_path.glob("dist/*.whl")
    uv("venv", "env")
    uv("pip", "install", "--python", "env/bin/python", source)
    empty = {"ONNX_BISECT_HOME": str(tmp_path / "home"), "ONNX_BISECT_TOOLS": ""}
    started = time.monotonic()
    demo = [tmp_path / "env/bin/onnx-bisect", "demo", "--json"]
    report = json.loads(subprocess.check_output(demo, cwd=tmp_path, env=os.environ | empty))
    print(f"{how}: {time.monotonic() - started:.0f} s")
    assert report["first_fixed_release"] == "1.14.1"
    assert "shape_inference/implementation" in report["patch"]
