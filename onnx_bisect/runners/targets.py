"""From a REF to the thing that a model runs on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.actions import PYTHON_ACTIONS, family
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import PACKAGE, Flavour, Scope, Target
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.versions import normal_version
from onnx_bisect.history.history import History
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runtime.kernels import reduced

if TYPE_CHECKING:
    from onnx_bisect.builds.builds import Builds
    from onnx_bisect.builds.packages import Packages


def scope_for(settings: Settings, action: str, repro: Repro) -> Scope | None:
    """The least of ONNX that this action on this model can reach; None is all of it."""
    if action in PYTHON_ACTIONS:
        return PACKAGE
    if settings.full_builds:
        return None
    return Scope(family=family(action), operators=repro.facts.operators)


def joined(scopes: Sequence[Scope | None]) -> Scope | None:
    """The least build that serves all of these, each of which is from `scope_for`."""
    slim = [each for each in scopes if each]
    if PACKAGE in slim:
        return PACKAGE
    if len(slim) < len(scopes):
        return None
    # Every probe can infer.
    families = "+".join(sorted({each.family for each in slim} - {"infer"})) or "infer"
    operators = {name for each in slim for name in each.operators or ()}
    return Scope(family=families, operators=tuple(sorted(operators)))


class Commits(Protocol):
    """The parts that only a commit's target needs. Each is opened on first use."""

    @property
    def history(self) -> History: ...

    @property
    def builds(self) -> "Builds": ...

    @property
    def packages(self) -> "Packages": ...


class Targets:
    def __init__(self, settings: Settings, wheels: Wheels, commits: Commits) -> None:
        self._settings = settings
        self._wheels = wheels
        self._commits = commits
        # A plan asks for every commit of its range each time that it is run.
        self.build = lru_cache(maxsize=1 << 14)(self._build)

    def wheel(self, version: str) -> Target:
        return Target(kind="wheel", identity=f"onnx-{version}", ref=version, label=version)

    def _build(
        self,
        commit: str,
        scope: Scope | None = None,
        patch: str = "",
        flavour: Flavour | None = None,
    ) -> Target:
        """A probe's build; with the scope PACKAGE, a Python package."""
        flavour = flavour or self._settings.flavour
        if scope != PACKAGE:
            identity = self._commits.builds.identity(commit, patch, scope, flavour)
        elif flavour == "asan":
            raise BadInput(
                "Python cannot load a package of the asan flavour. Choose hardened or plain."
            )
        else:
            identity = self._commits.packages.identity(commit, patch, flavour)
        return Target(
            kind="package" if scope == PACKAGE else "build",
            identity=identity,
            ref=commit,
            label=self._commits.history.label(commit) + (" with a patch" if patch else ""),
            patch=patch,
            flavour=flavour,
            scope=scope,
        )

    def overlay(self, commit: str, wheel: str) -> Target:
        """The commit's Python on a release's native part. It guides a search, and is no proof."""
        return Target(
            kind="overlay",
            identity=self._commits.packages.overlay_identity(commit, wheel),
            ref=commit,
            label=f"the Python of {self._commits.history.label(commit)} on {wheel}",
            wheel=wheel,
        )

    def compiled(self, target: Target) -> str:
        """The identity of what is compiled for a build. Packages that differ in Python share it."""
        if target.kind == "package":
            return self._commits.packages.native_part(target).identity
        return target.identity

    def whole_if_built(self, target: Target) -> Target | None:
        """The whole build of a slim target's commit, where `warm` or a search has left one."""
        if target.kind != "build" or not target.scope or target.patch:
            return None
        whole = self.build(target.ref, flavour=target.flavour)
        return whole if self._commits.builds.works(whole) else None

    def widened(self, target: Target, scope: Scope) -> Target:
        if target.kind == "runtime-build":
            return reduced(target, scope)
        return self.build(target.ref, scope, target.patch, target.flavour)

    def at(
        self,
        ref: str,
        build: bool = False,
        scope: Scope | None = None,
        flavour: Flavour | None = None,
    ) -> Target:
        """A release's wheel unless `build`; for any other REF, a build."""
        if not build and (version := self.wheel_version(ref)):
            return self.wheel(version)
        return self.build(self._commits.history.resolve(ref), scope, flavour=flavour)

    def package_version(self, ref: str) -> str | None:
        """The wheel that `ref` names, be it as a version or as a branch of published packages."""
        if version := self.wheel_version(ref):
            return version
        package = self._commits.history.package(self._commits.history.resolve(ref))
        return package and self.wheel_version(package)

    def wheel_version(self, ref: str) -> str | None:
        """`ref` as a version, where it is one that has a wheel. A tag (v1.14.0) is not."""
        version = None if ref.startswith("v") else normal_version(ref)
        return version if version and self._wheels.has("onnx", version) else None
