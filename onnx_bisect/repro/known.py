"""The scripts that ship with onnx-bisect, which are ours and need nobody's consent to run."""

from functools import cache

from onnx_bisect.core.paths import KNOWN
from onnx_bisect.repro.repro import Repro
from onnx_bisect.sandbox.sandbox import Sandbox


def admit(sandbox: Sandbox, repro: Repro) -> None:
    """Raises where this script may not run."""
    if not _is_ours(repro):
        sandbox.admit_scripts()


def _is_ours(repro: Repro) -> bool:
    files = list(repro.files.rglob("*"))
    is_alone = len(files) == 1 and repro.script and not repro.script.requirements
    return bool(is_alone and files[0].read_bytes() in _shipped())


@cache
def _shipped() -> set[bytes]:
    return {file.read_bytes() for file in KNOWN.glob("*/*.py")}
