"""Version numbers, and which released packages can be run: build_scripts/wheels.toml."""

import tomllib

from packaging.version import InvalidVersion, Version

from onnx_bisect.core.paths import BUILD_SCRIPTS

RULES = tomllib.loads((BUILD_SCRIPTS / "wheels.toml").read_text())


def normal_version(text: str) -> str | None:
    """`text` as the index spells it, if it is a three-part version."""
    try:
        version = Version(text)
    except InvalidVersion:
        return None
    return str(version) if len(version.release) == 3 else None
