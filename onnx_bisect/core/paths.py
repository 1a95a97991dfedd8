"""Where our own files lie."""

from pathlib import Path

import build_scripts

BUILD_SCRIPTS = Path(build_scripts.__file__).parent
PACKAGE = Path(__file__).parents[1]
# The real bugs that `check --known` runs.
KNOWN = PACKAGE.with_name("examples") / "known"
