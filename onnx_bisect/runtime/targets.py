"""The ONNX Runtimes that a model can run on: released wheels, and builds against any ONNX."""

import re
from collections.abc import Sequence

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.observation import Target
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.core.versions import newest_of_line, normal_version, offer_near
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import BUILD_INPUT
from onnx_bisect.runtime.kernels import kernel_scope, reduced
from onnx_bisect.runtime.recipe import RECIPE, cmake_files
from onnx_bisect.runtime.source import RuntimeSource

PACKAGE = "onnxruntime"
# What ONNX's CMake project reads besides the C++ core.
PROJECT_FILE = re.compile(r"CMakeLists\.txt|.*/CMakeLists\.txt|cmake/.*|VERSION_NUMBER")


def runtime_releases(wheels: Wheels) -> list[str]:
    return wheels.releases(PACKAGE)


def runtime_wheel(wheels: Wheels, version: str | None = None) -> Target:
    """The wheel of a release, or of the newest in a line such as 1.20. By default the newest."""
    releases = runtime_releases(wheels)
    if not releases:
        raise MachineError("The package index has no wheel of onnxruntime for this machine.")
    version = version or releases[-1]
    normal = normal_version(version) or newest_of_line(version, releases)
    if not normal or not wheels.has(PACKAGE, normal):
        offer = offer_near(version, releases) or f"Name a release, such as {releases[-1]}."
        raise BadInput(f"ONNX Runtime {version} has no wheel for this machine. {offer}")
    return Target(
        kind="runtime-wheel", identity=f"{PACKAGE}-{normal}", ref=normal, label=f"ORT {normal}"
    )


class BuildTargets:
    """Builds of one tree of the runtime's source. An identity names all that a build reads."""

    def __init__(
        self,
        settings: Settings,
        toolchain: Toolchain,
        history: History,
        source: RuntimeSource,
        operators: Sequence[str] | None = None,
        command: str | None = None,
    ) -> None:
        """With `operators`, builds are reduced to the kernels of these.

        `command` is the user's own way to build.
        """
        self.source = source
        self._operators = operators
        self._history = history
        # Names the way of building, whatever the sources.
        self.recipe = digest(
            command or toolchain.identity(RECIPE.packages, "clang++", "cmake", "protoc"),
            *(settings.runtime_cmake, settings.runtime_ours),
            RECIPE.model_dump_json(include={"options", "libraries"}),
            *cmake_files().values(),
        )

    def build(self, commit: str, patch: str = "") -> Target:
        whole = self._target(commit, patch, self._inputs(commit, patch))
        return whole if self._operators is None else reduced(whole, kernel_scope(self._operators))

    def check(self, commit: str, patch: str, sources: Sequence[str]) -> Target:
        """For compiling `sources` of the runtime alone, which ONNX's .cc files cannot affect."""
        inputs = self._inputs(commit, patch)
        headers = [each for each in inputs if not each.partition(" ")[2].endswith(".cc")]
        return self._target(commit, patch, ["check", *sources, *headers])

    def pinned_commit(self) -> str | None:
        """The ONNX that the source asks for, where this history has it."""
        if not (pinned := self.source.pinned_onnx()):
            return None
        try:
            return self._history.release(pinned) if "." in pinned else self._history.resolve(pinned)
        except BadInput:
            return None

    def onnx_files(self, commit: str, patch: str) -> dict[str, bytes]:
        read = self._history.trees.read
        return {path: read(blob) for path, blob in self._blobs(commit, patch).items()}

    def _blobs(self, commit: str, patch: str) -> dict[str, str]:
        trees = self._history.trees
        return trees.files(trees.patched(self._history.revision(commit), patch))

    def _inputs(self, commit: str, patch: str) -> list[str]:
        return [
            f"{blob} {path}"
            for path, blob in self._blobs(commit, patch).items()
            if BUILD_INPUT.fullmatch(path) or PROJECT_FILE.fullmatch(path)
        ]

    def _target(self, commit: str, patch: str, inputs: Sequence[str]) -> Target:
        onnx = self._history.label(commit) + (" with a patch" if patch else "")
        runtime = self.source.commit[:9] if self.source.commit else self.source.version
        return Target(
            kind="runtime-build",
            identity=digest(self.recipe, self.source.digest, *inputs),
            ref=commit,
            label=f"ORT {runtime} on ONNX {onnx}",
            patch=patch,
            flavour="plain",
            runtime_source=self.source.name,
            runtime_commit=self.source.commit,
        )
