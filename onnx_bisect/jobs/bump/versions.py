"""One end of a bump: an ONNX release or commit, and its operator schemas."""

from functools import cached_property
from typing import Any

from packaging.version import Version

from onnx_bisect.core.observation import Flavour, Scope, Target
from onnx_bisect.core.versions import normal_version
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.requests import answers, request
from onnx_bisect.jobs.bump.schemas import Schema
from onnx_bisect.runners.node_tests.listing import PROTO_FILE
from onnx_bisect.runners.node_tests.suites import SuiteSource


class OnnxVersion:
    """What `--from` or `--to` names. Its schemas are evidence, so reading them may raise Wanted."""

    def __init__(self, job: Job, ref: str) -> None:
        self._job = job
        self.workspace = workspace = job.workspace
        self.ref = ref
        # The wheel that is this end, where there is one.
        self.version = workspace.targets.package_version(ref)
        note = None if workspace.targets.wheel_version(ref) else workspace.history.note
        self.notes = (note,) if note else ()
        own = self.version or workspace.history.label(self.commit)
        # A branch moves, so the report says which commit it was.
        self.label = own if ref.removeprefix("v").startswith(own) else f"{ref} ({own})"

    @cached_property
    def commit(self) -> str:
        return self.workspace.history.resolve(self.version or self.ref)

    def target(self, scope: Scope | None = None, flavour: Flavour | None = None) -> Target:
        if self.version:
            return self.wheel
        return self.workspace.targets.build(self.commit, scope, flavour=flavour)

    @cached_property
    def release(self) -> str:
        """The wheel that is this end, or for a commit the one that is nearest to it."""
        if self.version:
            return self.version
        history = self.workspace.history
        own = normal_version(
            history.trees.text(history.revision(self.commit), "VERSION_NUMBER").strip()
        )
        releases = self.workspace.wheels.releases("onnx")
        reached = [each for each in releases if not own or Version(each) <= Version(own)]
        return (reached or releases[:1])[-1]

    @property
    def wheel(self) -> Target:
        return self.workspace.targets.wheel(self.release)

    @cached_property
    def wheel_schemas(self) -> list[Schema]:
        return self._schemas_of(self.wheel)

    @cached_property
    def schemas(self) -> list[Schema]:
        is_wheels = self.version or self._has_wheels_definitions()
        return self.wheel_schemas if is_wheels else self._schemas_of(self.target())

    @cached_property
    def proto(self) -> str:
        """The text of the file that defines its IR versions and data types."""
        if self.version:
            return str(self._listing(self.wheel)["proto"])
        history = self.workspace.history
        return history.trees.text(history.revision(self.commit), PROTO_FILE)

    @property
    def suite_source(self) -> SuiteSource:
        if self.version:
            return SuiteSource(release=self.version, commit=None, other_versions={})
        changed = {each.key for each in self.schemas} ^ {each.key for each in self.wheel_schemas}
        other_versions = {
            f"{domain}:{name}": sorted(
                s.since_version for s in self.schemas if s.operator == (domain, name)
            )
            for domain, name, _ in sorted(changed)
        }
        return SuiteSource(release=self.release, commit=self.commit, other_versions=other_versions)

    def _has_wheels_definitions(self) -> bool:
        history = self.workspace.history
        if not (released := history.release(self.release)):
            return False
        ours, theirs = (
            {path: blob for path, blob in history.trees.inputs(tree).items() if "/defs/" in path}
            for tree in map(history.revision, (self.commit, released))
        )
        return ours == theirs

    def _schemas_of(self, target: Target) -> list[Schema]:
        return [Schema.model_validate(each) for each in self._listing(target)["schemas"]]

    def _listing(self, target: Target) -> dict[str, Any]:
        step = f"Listing the operators of ONNX {target.label}"
        return answers(self._job, [request("list-schemas", target)], step)[0]
