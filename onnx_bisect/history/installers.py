"""How pip and uv are set up to reach the package index on this machine.

Their files are read here, since an environment that uv or pipx made has no pip to ask.
"""

import configparser
import os
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import MachineError

SYSTEM_FOLDER = Path("/etc")


@dataclass(frozen=True)
class IndexAccess:
    url: str | None
    proxy: str | None
    # A file of more certificate authorities.
    cert: str | None
    # Hosts whose certificates the user has chosen not to check.
    insecure: tuple[str, ...]

    def uv_env(self) -> dict[str, str]:
        """The same, as variables for uv."""
        env = {
            "HTTP_PROXY": self.proxy,
            "HTTPS_PROXY": self.proxy,
            "SSL_CERT_FILE": os.environ.get("SSL_CERT_FILE") or self.cert,
            "UV_INSECURE_HOST": " ".join(self.insecure),
        }
        return {name: value for name, value in env.items() if value}


def index_access() -> IndexAccess:
    """Variables come before files, and pip before uv."""
    pip, uv, env = _pip_files(), _uv_files(), os.environ.get

    def of_pip(key: str) -> str | None:
        return env(f"PIP_{key.upper().replace('-', '_')}") or pip.get(key)

    named = env("PIP_INDEX_URL") or env("UV_DEFAULT_INDEX") or env("UV_INDEX_URL")
    hosts = f"{of_pip('trusted-host') or ''} {env('UV_INSECURE_HOST', '')}".split()
    hosts += uv.get("allow-insecure-host", [])
    cert = of_pip("cert")
    return IndexAccess(
        url=named or pip.get("index-url") or uv.get("index-url"),
        proxy=of_pip("proxy"),
        cert=cert and str(Path(cert).expanduser()),
        insecure=tuple(host.rpartition("://")[2].rstrip("/") for host in hosts),
    )


def _pip_files() -> dict[str, str]:
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return {}
    files = [*(each / "pip/pip.conf" for each in _system_folders()), SYSTEM_FOLDER / "pip.conf"]
    if not (chosen and Path(chosen).exists()):
        files += [Path.home() / ".pip/pip.conf", _user_folder() / "pip/pip.conf"]
    files += [Path(sys.base_prefix, "pip.conf"), Path(sys.prefix, "pip.conf")]
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for file in [*files, *([Path(chosen)] if chosen else [])]:
        parser = configparser.RawConfigParser()
        try:
            parser.read(file, encoding="utf-8-sig")
        except (configparser.Error, UnicodeDecodeError) as error:
            raise _unreadable(file) from error
        for name in filter(parser.has_section, sections):
            sections[name] |= {key.replace("_", "-"): value for key, value in parser.items(name)}
    return sections["global"] | sections["install"]


def _uv_files() -> dict[str, Any]:
    """A project's own uv.toml is about that project, so it is not read."""
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        files = [Path(chosen)]
    elif os.environ.get("UV_NO_CONFIG", "").lower() in ("1", "true", "yes"):
        files = []
    else:
        folders = [SYSTEM_FOLDER, *_system_folders()[::-1], _user_folder()]
        files = [each / "uv/uv.toml" for each in folders]
    found: dict[str, Any] = {}
    for file in (each for each in files if os.access(each, os.R_OK)):
        try:
            table = tomllib.loads(file.read_text("utf-8-sig"))
            if defaults := [each["url"] for each in table.get("index", []) if each.get("default")]:
                table["index-url"] = defaults[0]
            found |= table | table.get("pip", {})
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise _unreadable(file) from error
    return found


def _system_folders() -> list[Path]:
    named = os.environ.get("XDG_CONFIG_DIRS") or str(SYSTEM_FOLDER / "xdg")
    return [Path(each) for each in named.split(os.pathsep) if each]


def _user_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _unreadable(file: Path) -> MachineError:
    # The parser's message would quote the line, which may hold a password.
    return MachineError(f"{file} has a syntax error, so the package index is unknown. Correct it.")
