"""Wheels of onnx and onnxruntime, unpacked beside a Python that can import them."""

import os
import shutil
import subprocess
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from email.parser import BytesParser
from functools import cache, lru_cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.tags import Tag, parse_tag
from packaging.utils import canonicalize_name
from packaging.version import Version
from uv import find_uv_bin

from onnx_bisect.builds.installed import WHOLE, WITH_TESTS, damage_in_packages, unpack
from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.builds.wheel_files import WheelFiles, supported_tags
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import SIZES, first_changed, lock_for, make_once, sizes_of
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.records import read_cached, write_record
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.core.versions import RULES, bounds_for, is_wheel_file
from onnx_bisect.history.index import OPTIONAL, PackageFile, PackageIndex
from onnx_bisect.sandbox.sandbox import Finished, Sandbox

# The sizes of the bytecode files that a wheel imports.
BYTECODE = ".bytecode"
# Our name for the listing of onnxruntime on the index of nightly wheels.
NIGHTLY = "onnxruntime-nightly"


class UvFailed(MachineError):
    def __init__(self, said: str) -> None:
        super().__init__(f"Could not install packages from the index: {said}")
        self.said = said


@dataclass(frozen=True)
class Wheel:
    """An unpacked wheel. To use it, run `python -S` with `env` in a sandbox that sees `read`."""

    python: Path
    folder: Path
    dependencies: Path
    # A package that we built needs the compiler's shared libraries, and an overlay its wheel.
    libraries: tuple[Path, ...] = ()
    linked: tuple[Path, ...] = ()

    def env(self, *scripts: Path) -> dict[str, str]:
        """The variables that make the wheel importable, and our `scripts` folders too."""
        path = ":".join(map(str, [self.folder, self.dependencies, *scripts]))
        found = {"LD_LIBRARY_PATH": ":".join(map(str, self.libraries))} if self.libraries else {}
        return {"PYTHONPATH": path, "PYTHONNOUSERSITE": "1", **found}

    @property
    def read(self) -> list[Path]:
        own = [self.python.parent.parent, self.folder, self.dependencies, BUILD_SCRIPTS]
        return [*own, *self.libraries, *self.linked]


class Wheels:
    def __init__(
        self, settings: Settings, index: PackageIndex, toolchain: Toolchain, sandbox: Sandbox
    ) -> None:
        self._root = settings.tools_dir
        self._index = index
        self._toolchain = toolchain
        self._sandbox = sandbox
        self._files = WheelFiles(settings.home)
        nightly = settings.model_copy(update={"index_url": settings.runtime_nightly_index})
        self._nightly_index = PackageIndex(nightly) if nightly.index_url else None
        self._usable: dict[str, dict[str, tuple[str, PackageFile]]] = {}

    def releases(self, package: str) -> list[str]:
        """Releases and candidates that have a wheel for this machine, oldest first."""
        usable = list(_from_oldest(package, *self._choices(package)))
        if not usable and package not in OPTIONAL:
            raise MachineError(
                f"The package index has no wheel of {package} for this machine. "
                "ONNX_BISECT_INDEX_URL names another index."
            )
        return usable

    def nightlies(self) -> list[str]:
        """The nightly wheels of onnxruntime for this machine, oldest first."""
        versions = sorted(map(Version, self._choices(NIGHTLY)))
        return [str(version) for version in versions if version.is_devrelease]

    def add_file(self, package: str, file: Path) -> str:
        """Take a wheel file. Gives the version by which `has` and `get` then know it."""
        return self._files.add(package, file)

    def has(self, package: str, version: str) -> bool:
        if is_wheel_file(version):
            return bool(self._files.find(package, version))
        return version in self._choices(_listed_as(package, version))

    def get(
        self, package: str, version: str, *, test_data: bool = False, whole: bool = False
    ) -> Wheel:
        """The wheel, installed on first use, and again whenever a file of it is damaged.

        `test_data` keeps ONNX's backend test files, and `whole` all that a script may import.
        """
        if is_wheel_file(version):
            return self._from_file(package, version, test_data)
        extent = WITH_TESTS if test_data else WHOLE if whole else ""
        python_version, folder = self._unpacked(package, version, extent)
        python = self._toolchain.python(python_version)
        wanted = _requirements(folder, package, version, python_version)
        wheel = Wheel(python, folder, self.installed(python_version, wanted))
        self._keep_compiled(wheel, package)
        return wheel

    def bare(self, package: str, version: str) -> Wheel:
        """A published wheel without its dependencies, which most runs of ONNX never import."""
        python_version, folder = self._unpacked(package, version, "")
        return Wheel(self._toolchain.python(python_version), folder, folder)

    def compiled(self, python: Path, scripts: Sequence[Path]) -> Path:
        """A folder with the bytecode of these scripts of ours, which a short run would compile."""

        def fill(folder: Path) -> None:
            copies = [shutil.copy(script, folder) for script in scripts]
            command = [python, "-I", "-S", "-m", "compileall", "-q", "-b", *copies]
            if subprocess.run(command, check=False).returncode:
                raise MachineError(f"{python} could not write to {folder}. Check the disk.")
            for copy in copies:
                Path(copy).unlink()

        about = python.stat()
        name = digest(str((python, about.st_size, about.st_mtime)), *map(Path.read_bytes, scripts))
        return make_once(self._root / "probes" / name, fill)

    def python(self, version: str) -> Path:
        return self._toolchain.python(version)

    def installed(self, python: str, requirements: Sequence[str]) -> Path:
        """A folder with these packages for that Python, which all who need the same share."""
        shared = self._root / "dependencies" / digest(python, *requirements)
        return make_once(
            shared,
            lambda to: self.install(to, self.python(python), [*requirements]),
            damage_in_packages,
        )

    def refresh(self) -> None:
        """Look for new releases now."""
        for package in ("onnx", "onnx-weekly", "onnxruntime"):
            self._index.refresh(package)
        self._usable.clear()
        if self._nightly_index:
            self._nightly_index.refresh("onnxruntime")

    def install(self, folder: Path, python: Path, requirements: list[str], *options: str) -> None:
        self.uv("install", python, "--target", folder, *options, *requirements)
        if damage_in_packages(folder):
            # uv links files from its cache, so what damaged them here has damaged them there.
            shutil.rmtree(folder)
            self.uv("install", python, "--target", folder, "--no-cache", *options, *requirements)
        _require_whole(folder)

    def uv(self, verb: str, python: Path, *arguments: str | Path) -> None:
        """Run `uv pip VERB`. It takes only wheels, and only from the configured index."""
        command = [find_uv_bin(), "pip", verb, "--quiet", "--no-config", "--only-binary=:all:"]
        command += ["--python", str(python), *map(str, arguments)]
        others = ("UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS")
        env = {name: value for name, value in os.environ.items() if name not in others}
        env |= self._index.access.uv_env()
        env |= {"UV_CACHE_DIR": str(self._root / "uv"), "UV_DEFAULT_INDEX": self._index.url}
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        if done.returncode:
            raise UvFailed(done.stderr.strip())

    def _unpacked(self, package: str, version: str, extent: str) -> tuple[str, Path]:
        if not self.has(package, version):
            known = ", ".join(self.releases(package))
            raise BadInput(
                f"The index has no {package} {version} for this machine. It has {known}."
            )
        python_version, file = self._choices(listed := _listed_as(package, version))[version]
        index = (listed == NIGHTLY and self._nightly_index) or self._index

        def fetch(folder: Path) -> None:
            with index.download(file) as content, zipfile.ZipFile(content) as archive:
                unpack(archive, folder)
            _require_whole(folder)
            _compile_wrappers(self.python(python_version), folder)

        name = f"{package}-{version}-py{python_version}{extent}"
        return python_version, make_once(self._root / "wheels" / name, fetch, damage_in_packages)

    def _from_file(self, package: str, version: str, test_data: bool) -> Wheel:
        if not (found := self._files.find(package, version)):
            raise BadInput(f"{version} names a wheel file that is not here. Give the file again.")
        if test_data:
            raise BadInput("ONNX's node tests are taken from a release or a commit, not a file.")
        python_version, folder = found
        python = self._toolchain.python(python_version)
        wanted = _requirements(folder, package, version, python_version)
        shared = self.installed(python_version, wanted)
        # Other wheels use these dependencies, so the file's own code never gets to write there.
        self._keep_compiled(Wheel(python, shared, shared), "numpy")
        with lock_for(folder):
            if not (folder / package / "__pycache__").exists():
                self._compile_imports(Wheel(python, folder, shared), package, [folder])
        return Wheel(python, folder, shared)

    def _choices(self, package: str) -> dict[str, tuple[str, PackageFile]]:
        if package not in self._usable:
            wheels = [file for file in self._listing(package) if file.is_wheel]
            # Versions are many and tags are few, and parsing whole names is slow.
            tagged = [(file, _tags(*file.name[:-4].split("-")[-3:])) for file in wheels]
            choices: dict[str, tuple[str, PackageFile]] = {}
            for python in RULES["pythons"]:
                supported = supported_tags(python)
                for file, tags in tagged:
                    if tags & supported:
                        choices.setdefault(file.version, (python, file))
            self._usable[package] = choices
        return self._usable[package]

    def _listing(self, package: str) -> list[PackageFile]:
        if package == NIGHTLY:
            return self._nightly_index.files("onnxruntime") if self._nightly_index else []
        return self._index.files(package)

    def _keep_compiled(self, wheel: Wheel, package: str) -> None:
        """Write the bytecode that each read-only run would otherwise compile, and keep it whole."""
        record = wheel.folder / BYTECODE

        def is_whole() -> bool:
            sizes = read_cached(record, SIZES.validate_json)
            return sizes is not None and not first_changed(self._root, sizes)

        if is_whole():
            return
        with lock_for(wheel.dependencies):
            folders = list(dict.fromkeys([wheel.folder, wheel.dependencies]))
            if not is_whole() and self._compile_imports(wheel, package, folders).status == 0:
                compiled = [file for folder in folders for file in folder.rglob("*.pyc")]
                write_record(record, SIZES.dump_json(sizes_of(self._root, compiled)))

    def _compile_imports(self, wheel: Wheel, package: str, folders: list[Path]) -> Finished:
        return self._sandbox.run(
            [wheel.python, "-S", BUILD_SCRIPTS / "compile_imports.py", package, *folders],
            cwd=wheel.folder,
            read=[path for path in wheel.read if path not in folders],
            write=folders,
            env=wheel.env(),
        )


@lru_cache(maxsize=8)
def _from_oldest(package: str, *versions: str) -> tuple[str, ...]:
    oldest, ordered = Version(RULES["oldest"][package]), sorted(map(Version, versions))
    return tuple(str(each) for each in ordered if each >= oldest and not each.is_devrelease)


@cache
def _tags(python: str, abi: str, platform: str) -> frozenset[Tag]:
    return parse_tag(f"{python}-{abi}-{platform}")


def _compile_wrappers(python: Path, folder: Path) -> None:
    """A failure is let pass: without their bytecode, runs are only slower."""
    if wrappers := [name for name in RULES["wrappers"] if (folder / name).exists()]:
        command = [str(python), "-I", "-S", "-m", "py_compile", *wrappers]
        subprocess.run(command, cwd=folder, capture_output=True, check=False)


def _require_whole(folder: Path) -> None:
    if damaged := damage_in_packages(folder):
        raise MachineError(f"{damaged} is damaged right after it was installed. Check the disk.")


def _listed_as(package: str, version: str) -> str:
    if ".dev" not in version:
        return package
    return "onnx-weekly" if package == "onnx" else NIGHTLY


def _requirements(folder: Path, package: str, version: str, python: str) -> tuple[str, ...]:
    metadata = BytesParser().parsebytes(next(folder.glob("*.dist-info/METADATA")).read_bytes())
    return with_bounds(metadata.get_all("Requires-Dist", []), package, version, python)


def with_bounds(
    declared: Sequence[str], package: str, version: str, python: str
) -> tuple[str, ...]:
    """A package's dependencies with our bounds for its own, so that many versions share one set."""
    environment = {"extra": "", "python_version": python, "python_full_version": f"{python}.0"}
    asked = map(Requirement, declared)
    names = {
        str(canonicalize_name(each.name))
        for each in asked
        if not each.marker or each.marker.evaluate(environment)
    }
    names |= bounds_for(package, version)
    return tuple(sorted(names - set(RULES["never_imported"])))
