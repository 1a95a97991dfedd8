"""The shared store: files that every machine of the service reaches, each written whole."""

import shutil
import tarfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import zstandard
from fsspec.core import url_to_fs
from fsspec.implementations.local import LocalFileSystem

from onnx_bisect.core.errors import BadInput, BisectError, MachineError
from onnx_bisect.core.folders import READY
from onnx_bisect.core.tars import extract_files
from service.settings import ServiceSettings

CHUNK_BYTES = 1 << 20
S3_PART_BYTES = 8 << 20
ABANDONED_AFTER_SECONDS = 24 * 3600


class Store:
    def __init__(self, settings: ServiceSettings) -> None:
        default = settings.home / "service" / "store"
        url = settings.store_url.get_secret_value() if settings.store_url else str(default)
        try:
            self._files, self._root = url_to_fs(url, use_listings_cache=False)
        except (ImportError, ValueError) as error:
            raise BadInput(
                f"ONNX_BISECT_STORE_URL cannot be used: {error}. For S3, install onnx-bisect[s3]."
            ) from None
        self._local_repros = settings.home / "repros"
        self.scratch = settings.home / "service" / "scratch"
        self.scratch.mkdir(parents=True, exist_ok=True)

    def check(self) -> None:
        if not self.has("ready"):
            self.put_text("ready", "")

    def works(self) -> bool:
        try:
            self.check()
        except MachineError:
            return False
        return True

    def has(self, name: str) -> bool:
        with _as_machine_error():
            return bool(self._files.exists(self._path(name)))

    def names(self, folder: str) -> list[str]:
        with _as_machine_error():
            paths = self._files.find(self._path(folder))
        return sorted(f"{folder}/{path.rpartition('/')[2]}" for path in paths)

    def put(self, name: str, file: Path) -> None:
        """Store a file atomically: S3 does so by itself, and a folder by a rename."""
        path = self._path(name)
        with _as_machine_error():
            if isinstance(self._files, LocalFileSystem):
                partial = Path(self._path(f"partial/{uuid.uuid4().hex}"))
                for folder in (partial.parent, Path(path).parent):
                    folder.mkdir(parents=True, exist_ok=True)
                self._files.put_file(str(file), str(partial))
                partial.replace(path)
            else:
                self._files.put_file(str(file), path, chunksize=S3_PART_BYTES, max_concurrency=2)

    def put_text(self, name: str, text: str) -> None:
        with NamedTemporaryFile(dir=self.scratch) as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            self.put(name, Path(file.name))

    def text(self, name: str) -> str:
        return b"".join(self.chunks(name)).decode()

    def chunks(self, name: str) -> Iterator[bytes]:
        with (
            _as_machine_error(),
            self._files.open(self._path(name), block_size=S3_PART_BYTES) as file,
        ):
            while chunk := file.read(CHUNK_BYTES):
                yield chunk

    def put_folder(self, name: str, folder: Path) -> int:
        """Store a folder as one archive. Returns its size."""
        with NamedTemporaryFile(dir=self.scratch) as file:
            with (
                zstandard.open(file, "wb", closefd=False) as packed,
                tarfile.open(fileobj=packed, mode="w|", dereference=True) as archive,
            ):
                for path in sorted(folder.iterdir()):
                    if path.name != READY:
                        archive.add(path, path.name)
                # They refer to the archive, and would keep the compressor's megabyte until a full
                # garbage collection.
                archive.getmembers().clear()
            file.flush()
            self.put(name, Path(file.name))
            return file.tell()

    def get_folder(self, name: str, folder: Path) -> None:
        with (
            _as_machine_error(),
            self._files.open(self._path(name), block_size=S3_PART_BYTES) as file,
            zstandard.open(file, "rb", closefd=False) as unpacked,
            tarfile.open(fileobj=unpacked, mode="r|") as archive,
        ):
            folder.mkdir(parents=True, exist_ok=True)
            extract_files(archive, folder)

    def remove(self, name: str) -> None:
        with _as_machine_error(), suppress(FileNotFoundError):
            self._files.rm_file(self._path(name))

    def sweep(self) -> None:
        """Remove what killed processes left half written."""
        litter = [*self.scratch.glob("*"), *self._local_repros.glob(".scratch-*")]
        if isinstance(self._files, LocalFileSystem):
            litter += Path(self._path("partial")).glob("*")
        for path in litter:
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    def _path(self, name: str) -> str:
        return f"{self._root.rstrip('/')}/{name}"


@contextmanager
def _as_machine_error() -> Iterator[None]:
    try:
        yield
    except BisectError:
        raise
    except Exception as error:  # each fsspec backend has errors of its own
        raise MachineError(f"The shared store failed: {error}") from error
