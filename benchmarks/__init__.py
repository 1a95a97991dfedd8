"""Every benchmark works on `published` history or a repository that it makes."""

import os

from tests.support.places import TOOLS

os.environ.update(ONNX_BISECT_REPO="published", ONNX_BISECT_RUNTIME_DOWNLOADS="false")
os.environ.setdefault("ONNX_BISECT_TOOLS", str(TOOLS))
