"""Write an onnxruntime wheel's CPU kernel registry: list_kernels OUTPUT."""

import json
import sys
from pathlib import Path

from build_scripts.bump.python_api import PythonApi

if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(PythonApi().kernels()))
