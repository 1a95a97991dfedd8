"""Write the bytecode of what PACKAGE imports: compile_imports.py PACKAGE FOLDER...

Python fails on a truncated bytecode file in place of compiling it again, so those go first.
"""

import contextlib
import importlib
import marshal
import sys
from pathlib import Path

HEADER_BYTES = 16

if __name__ == "__main__":
    for folder in sys.argv[2:]:
        for file in Path(folder).rglob(f"*.{sys.implementation.cache_tag}.pyc"):
            try:
                marshal.loads(file.read_bytes()[HEADER_BYTES:])
            except (EOFError, ValueError, TypeError):
                file.unlink()
    importlib.import_module(sys.argv[1])
    # The reference evaluator is some 200 modules, where the wheel has it.
    with contextlib.suppress(ImportError):
        importlib.import_module(f"{sys.argv[1]}.reference.ops")
