"""The engine's settings. Each is also an ONNX_BISECT_* variable."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_cache_path
from pydantic import ByteSize, Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from onnx_bisect.core.host import usable_cores
from onnx_bisect.core.observation import Flavour
from onnx_bisect.core.values import in_words

SharedFolder = Annotated[
    str, Field(pattern=r"^(file:)?/[^|]*$"), in_words("give the absolute path of a folder")
]
IndexUrl = Annotated[str, Field(pattern=r"^https?://\S+$"), in_words("give an http or https URL")]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ONNX_BISECT_", env_ignore_empty=True)

    home: Path = Field(default_factory=lambda: user_cache_path("onnx-bisect"))
    # Downloaded tools and packages, which several homes can share. Default: HOME/tools.
    tools: Path | None = None
    repo: str | None = None
    upstream_url: str = "https://github.com/onnx/onnx.git"
    runtime_src: str | None = None
    # More arguments for ONNX Runtime's CMake, as in a shell.
    runtime_cmake: str = ""
    # Whether to fetch, from where its cmake/deps.txt says, a dependency that the toolchain lacks.
    runtime_downloads: bool = True
    # A further package index, with nightly wheels of onnxruntime.
    runtime_nightly_index: IndexUrl | None = None
    # A folder that is searched first, for each such archive under its URL without the scheme.
    runtime_mirror: Path | None = None
    # Dependencies to take from us whatever version the runtime asks for, or "none" for no other.
    runtime_ours: str = ""
    debian_mirror: str = "http://deb.debian.org/debian"
    # Default: the index that pip or uv is configured to use.
    index_url: str | None = None
    conda_channel: str = "conda-forge"
    toolchain: Literal["conda", "host"] = "conda"
    sandbox: Literal["auto", "require", "off"] = "auto"
    allow_scripts: bool = True
    flavour: Flavour = "hardened"
    full_builds: bool = False
    # A folder that machines share, as ccache's remote storage. Builds have no network.
    ccache_remote: SharedFolder | None = None
    jobs: PositiveInt = Field(default_factory=usable_cores)
    run_seconds: PositiveFloat = 60
    run_memory: ByteSize = ByteSize(8 << 30)
    build_seconds: PositiveFloat = 4 * 3600
    # After this, `reduce` keeps the smallest model that it has reached.
    reduce_seconds: PositiveFloat = 600
    patch_budget: PositiveInt = 60
    # The branches that `backports` judges, separated by commas. Default: the newest release
    # lines, and those that the newest release lines of ONNX Runtime embed.
    branches: str = ""
    maintained_lines: NonNegativeInt = 3
    maintained_runtimes: NonNegativeInt = 3
    # Builds for each branch, in the search for the earlier commits that a pick needs.
    backport_budget: PositiveInt = 12
    cache_size: ByteSize = ByteSize(20 << 30)

    @field_validator("home", "tools", "runtime_mirror")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().resolve()

    @property
    def tools_dir(self) -> Path:
        return self.tools or self.home / "tools"
