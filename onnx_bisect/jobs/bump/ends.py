"""One end of a bump: an ONNX release or commit, and its operator schemas."""

import json
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from onnx_bisect.builds.making import Unbuildable
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import BisectError
from onnx_bisect.core.observation import Scope, Target
from onnx_bisect.core.values import digest
from onnx_bisect.core.versions import normal_version
from onnx_bisect.jobs.bump import scripts
from onnx_bisect.jobs.bump.schemas import SCHEMAS, Schema
from onnx_bisect.workspace import Workspace


class End:
    def __init__(self, workspace: Workspace, ref: str) -> None:
        self.workspace = workspace
        self.ref = ref
        # The wheel that is this end, where there is one.
        self.version = workspace.targets.package_version(ref)
        note = None if workspace.targets.wheel_version(ref) else workspace.history.note
        self.notes = (note,) if note else ()
        self.is_wheel = bool(self.version)
        own = self.version or workspace.history.label(self.commit)
        # A branch moves, so the report says which commit it was.
        self.label = own if ref.removeprefix("v").startswith(own) else f"{ref} ({own})"

    @cached_property
    def commit(self) -> str:
        return self.workspace.history.resolve(self.version or self.ref)

    def target(self, scope: Scope | None = None) -> Target:
        targets = self.workspace.targets
        return targets.wheel(self.version) if self.version else targets.build(self.commit, scope)

    @cached_property
    def revision(self) -> str:
        return self.workspace.history.revision(self.commit)

    @cached_property
    def release(self) -> str:
        """The wheel that is this end, or for a commit the one that is nearest to it."""
        if self.version:
            return self.version
        text = self.workspace.history.trees.text(self.revision, "VERSION_NUMBER")
        own = normal_version(text.strip())
        releases = self.workspace.wheels.releases("onnx")
        reached = [each for each in releases if not own or Version(each) <= Version(own)]
        return (reached or releases[:1])[-1]

    @cached_property
    def wheel(self) -> Wheel:
        return self.workspace.wheels.get("onnx", self.release, test_data=True)

    @cached_property
    def wheel_schemas(self) -> list[Schema]:
        def fill(folder: Path) -> None:
            finished = scripts.start(
                self.workspace, "list_schemas", folder / "all", folder=folder, wheel=self.wheel
            )
            scripts.ensure(finished, f"list the schemas of onnx {self.release}")

        key = digest(self.release, scripts.version_of("list_schemas"))
        folder = scripts.cached(self.workspace, "schemas", key, fill)
        return SCHEMAS.validate_json((folder / "all").read_bytes())

    @cached_property
    def needs_build(self) -> bool:
        """Whether its schemas can differ from the nearest wheel's."""
        if self.is_wheel:
            return False
        history = self.workspace.history
        if not (released := history.release(self.release)):
            return True
        ours, theirs = (
            {path: blob for path, blob in history.trees.inputs(tree).items() if "/defs/" in path}
            for tree in (self.revision, history.revision(released))
        )
        return ours != theirs

    @cached_property
    def schemas(self) -> list[Schema]:
        if not self.needs_build:
            return self.wheel_schemas
        target = self.target()

        def fill(folder: Path) -> None:
            try:
                probe = self.workspace.builds.probe(target)
            except Unbuildable as error:
                raise BisectError(f"ONNX does not compile at {self.label}: {error}") from error
            # Through a file: the sandbox keeps only the two ends of a long output.
            finished = self.workspace.sandbox.run(
                ["/bin/sh", "-c", '"$0" schemas > all', probe],
                cwd=folder,
                read=[probe.parent],
                write=[folder],
            )
            scripts.ensure(finished, f"list the schemas of ONNX at {self.label}")

        folder = scripts.cached(self.workspace, "schemas", digest(target.identity), fill)
        lines = (folder / "all").read_text().splitlines()
        listed = (json.loads(line) for line in lines if line.startswith("{"))
        return [Schema.model_validate({**each, "constraints": each["types"]}) for each in listed]
