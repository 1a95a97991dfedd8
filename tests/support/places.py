import os
from pathlib import Path

# Compilers, wheels and servers, kept between runs. Not in the checkout: under root the servers
# run as another user, who may not be able to enter it.
TOOLS = Path(os.environ.get("ONNX_BISECT_TOOLS") or f"/var/tmp/onnx-bisect-tests-{os.getuid()}")
TOOLS.mkdir(mode=0o755, parents=True, exist_ok=True)
assert TOOLS.stat().st_uid == os.getuid(), f"{TOOLS} is another user's. Set ONNX_BISECT_TOOLS."
