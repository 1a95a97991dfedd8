"""Compile and link one probe in a work folder, in the sandbox."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from onnx_bisect.builds.batches import Batch, batches_of, guarded, likely_needed
from onnx_bisect.builds.compiler import TRACE_FLAGS, Compiler, build_env
from onnx_bisect.builds.diagnostics import first_error
from onnx_bisect.builds.objects import object_caches
from onnx_bisect.builds.recipe import REGISTRATION, Sources
from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.history.trees import as_bytes
from onnx_bisect.sandbox.sandbox import Sandbox

PROBE = "probe/probe"
STABLE, SCHEMAS = "probe/stable.h", "probe/schemas.h"
LANGUAGES = ("cpp", "python")
MISSED = re.compile(r"undefined (symbol|reference)")
FAILED = re.compile(r"^FAILED: (?:\[code=\d+\] )?(\S+)", re.M)


class Maker:
    def __init__(
        self,
        settings: Settings,
        sandbox: Sandbox,
        compiler: Compiler,
        sources: Sources,
        work: Path,
        proposal: str | None = None,
        patch: str = "",
    ) -> None:
        """`proposal` is the pull request or working tree that the sources come from."""
        self._caches = object_caches(settings, proposal)
        self._settings = settings
        self._sandbox = sandbox
        self._compiler = compiler
        self._sources = sources
        self._work = work
        self._also_read: Sequence[Path] = ()
        # By themselves, so that the next try at a patch compiles only these again.
        self._patched = re.findall(r"^\+\+\+ b/(.*)", patch, re.M)
        self._broken_spares: list[Unbuildable] = []
        self.log = ""

    def make(self) -> Path:
        units, likely = self._lay_out(), likely_needed(self._sources)
        try:
            return self._link_probe(self._compile(units, likely))
        except Unbuildable as failure:
            if not (self._sources.spare_units and MISSED.search(str(failure))):
                raise
        self.log = ""
        objects = self._compile(units, self._sources.spare_units)
        try:
            return self._link_probe(objects)
        except Unbuildable as failure:
            # What the linker misses may be a broken spare unit's, whose own error says more.
            raise next(iter(self._broken_spares), failure) from None

    def _link_probe(self, objects: Sequence[str]) -> Path:
        self._step([*self._compiler.link, *objects, "-lprotobuf", "-o", PROBE])
        return self._work / PROBE

    def _lay_out(self) -> list[str]:
        """Write the sources, and protoc's output. Gives the units that are always compiled."""
        for path, text in self._sources.files.items():
            (self._work / path).parent.mkdir(parents=True, exist_ok=True)
            (self._work / path).write_bytes(as_bytes(guarded(path, text)))
        generated = self._messages()
        shutil.copytree(generated / "onnx", self._work / "onnx", dirs_exist_ok=True)
        messages = sorted(f"onnx/{path.name}" for path in generated.glob("onnx/*.cc"))
        return [*self._sources.units, *messages]

    def _compile(self, units: Sequence[str], spare: Sequence[str] = ()) -> list[str]:
        """Gives the objects. A `spare` unit that does not compile is left out."""
        wanted, alone = [*units, *spare], {*self._sources.alone, *self._patched}
        if self._patched and not self._sources.origins:
            # Only a slim build's patch is proven again afterwards, with its headers' users alone.
            alone |= {unit for unit in wanted if self._sources.reach(unit) & set(self._patched)}
        ninja = self._compiler.tools.program("ninja")
        while True:
            batches = batches_of(self._sources, wanted, alone)
            self._write_ninja_file(batches)
            objects, logged = [object_of(batch.source) for batch in batches], len(self.log)
            # Those go first, since they are the likely ones to fail.
            first = [object_of(unit) for unit in wanted if unit in alone]
            try:
                for group in filter(None, (first, objects)):
                    self._step([ninja, f"-j{self._settings.jobs}", *group])
            except Unbuildable as failure:
                said, self.log = self.log[logged:], self.log[:logged]
                unmade = FAILED.findall(said)
                failed = [each for each in batches if object_of(each.source) in unmade]
                singles = {each.source for each in failed if each.source in each.units}
                if not failed or singles - set(spare):
                    self.log = failure.log
                    raise
                self._broken_spares += [failure] if singles else []
                wanted = [unit for unit in wanted if unit not in singles]
                alone.update(*(_at_fault(each, said) for each in failed))
            else:
                return objects

    def _messages(self) -> Path:
        """The generated C++ and Python, which are made once for each set of .proto files."""
        files = self._sources.files
        templates = [path for path in files if path.endswith(".in.proto")]
        protoc = self._compiler.tools.program("protoc")

        def generate(folder: Path) -> None:
            stems = [Path(path).name.removesuffix(".in.proto") for path in templates]
            (folder / "onnx").mkdir()
            script = ["onnx/gen_proto.py", "-p", "onnx", "-o", "protos/onnx", "--ml", *stems]
            (self._work / "protos/onnx").mkdir(parents=True)
            self._step([Path(sys.executable).resolve(), "-I", *script], write=[])
            made = {path.stem for path in self._work.glob("protos/onnx/*.proto")}
            chosen = [f"{stem}-ml" if f"{stem}-ml" in made else stem for stem in stems]
            protos = [f"protos/onnx/{stem}.proto" for stem in chosen]
            outputs = [f"--{language}_out={folder}" for language in LANGUAGES]
            self._step([protoc, "-Iprotos", *outputs, *protos], write=[folder])
            for module in self._work.glob("protos/onnx/*.py"):
                # The tree's own script wrote it, and a link could point anywhere.
                if not module.is_symlink():
                    shutil.copy(module, folder / "onnx")

        inputs = [files.get(path, "") for path in ("onnx/gen_proto.py", *templates)]
        name = digest(str(protoc), *LANGUAGES, *inputs)
        return make_once(self._settings.home / "messages" / name, generate)

    def _write_ninja_file(self, batches: Sequence[Batch]) -> None:
        command = self._compiler.compile.replace("$", "$$")
        rows = [
            f"rule compile\n  command = {command} $more -MMD -MF $out.d -c $in -o $out",
            "  description = $in",
            f"build {STABLE}.gch: compile {STABLE}\n  more = -x c++-header",
            f"build {SCHEMAS}.gch: compile {SCHEMAS} | {STABLE}.gch",
            f"  more = -x c++-header -include {STABLE}",
            *map(self._rule, batches),
        ]
        (self._work / "build.ninja").write_text("\n".join(rows) + "\n")
        for batch in batches:
            file = self._work / batch.source
            if batch.units[1:] and not (file.exists() and file.read_text() == batch.text):
                file.write_text(batch.text)

    def _rule(self, batch: Batch) -> str:
        """The batch's statement in the ninja file. It ends with the batch's own flags."""
        reached = self._sources.reach(*batch.units)
        header = SCHEMAS if reached & {REGISTRATION, "onnx/defs/schema.h"} else STABLE
        is_traced = any(unit in reached and unit.startswith("onnx/") for unit in batch.units)
        traced = " ".join(TRACE_FLAGS) if is_traced and self._compiler.is_clang else ""
        return (
            f"build {object_of(batch.source)}: compile {batch.source} | {header}.gch\n"
            f"  more = -include {header} {traced}"
        )

    def _step(self, command: Sequence[str | Path], write: Sequence[Path] | None = None) -> None:
        """Run a build command. `write` defaults to the object caches; a tree's script gets none."""
        write = self._caches.write if write is None else write
        for folder in write:
            folder.mkdir(parents=True, exist_ok=True)
        prefix = self._compiler.tools.prefix
        programs = [Path(command[0]), self._compiler.program]
        tools = {prefix or Path("/usr"), *(each.resolve().parents[1] for each in programs)}
        finished = self._sandbox.run(
            command,
            cwd=self._work,
            read=sorted({*tools, *self._also_read, *self._caches.read}),
            write=[self._work, *write],
            env=build_env(self._compiler, self._caches),
            limits=self._sandbox.build_limits,
        )
        self.log += finished.output
        if finished.status:
            raise Unbuildable(first_error(finished)[:1000], self.log)


def object_of(unit: str) -> str:
    return f"{unit}.o"


def _at_fault(batch: Batch, said: str) -> set[str]:
    """The units of a batch that the compiler was reading at its errors; or else all of them."""
    lines = re.findall(rf"{re.escape(batch.source)}:(\d+):\n(?:In file .*\n)*.*error: ", said)
    return {unit for n, unit in enumerate(batch.units, 1) if str(n) in lines} or set(batch.units)
