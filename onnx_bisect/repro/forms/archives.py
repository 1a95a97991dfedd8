"""Unpack a zip, tar or compressed file: regular files only, inside one folder, within limits."""

import bz2
import gzip
import io
import lzma
import shutil
import stat
import tarfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from onnx_bisect.repro.forms.files import Budget, inner_path, is_litter
from onnx_bisect.repro.forms.sniffing import EXPORT, Form, refusal

DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, gzip.BadGzipFile)
CHUNK_BYTES = 1 << 20


def unpack(archive: Path, name: str, form: Form, folder: Path) -> None:
    folder.mkdir()
    budget = Budget(repr(name), archive.stat().st_size)
    try:
        if form == "zip":
            _unzip(archive, name, folder, budget)
        elif form == "tar" or _holds_tar(archive):
            _untar(archive, name, folder, budget)
        else:
            _decompress(archive, folder / (Path(name).stem or "model"), budget)
    except (*DAMAGE, EOFError, UnicodeDecodeError) as error:
        cause = f"is a truncated or damaged archive ({error}). Download or pack it again."
        raise refusal(name, cause) from error
    except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
        raise refusal(name, "has two entries of one name. Pack it again.") from error
    except NotImplementedError as error:
        raise refusal(name, f"cannot be unpacked ({error}). Pack it as a plain zip.") from error


def _place(entry: str, size: int, name: str, folder: Path, budget: Budget) -> Path | None:
    """Where an entry goes; None for litter."""
    relative = inner_path(entry)
    if relative is None:
        cause = f"has an entry that leads outside its folder: {entry!r}. Pack relative paths only."
        raise refusal(name, cause)
    budget.count(relative, size)
    return None if any(map(is_litter, relative.parts)) else folder / relative


def _no_link(name: str, entry: str) -> Exception:
    return refusal(name, f"holds a link or device, {entry!r}. Pack the file itself (tar -h).")


def _unzip(archive: Path, name: str, folder: Path, budget: Budget) -> None:
    with zipfile.ZipFile(archive) as zipped:
        entries = zipped.infolist()
        # zipfile reads no more than an entry declares, so all is checked before any is written.
        places = [_place(each.filename, each.file_size, name, folder, budget) for each in entries]
        if any(PurePosixPath(each.filename).name == "data.pkl" for each in entries):
            raise refusal(
                name,
                "is a PyTorch checkpoint (a pickle), which is never loaded because it can run "
                f"code. Export the model: {EXPORT}.",
            )
        for entry, place in zip(entries, places, strict=True):
            if place is None or entry.filename.endswith(("/", "\\")):
                continue
            if stat.S_ISLNK(entry.external_attr >> 16):
                raise _no_link(name, entry.filename)
            if entry.flag_bits & 1:
                raise refusal(name, "is encrypted. Pack it without a password.")
            place.parent.mkdir(parents=True, exist_ok=True)
            with zipped.open(entry) as content, place.open("xb") as file:
                shutil.copyfileobj(content, file)


def _untar(archive: Path, name: str, folder: Path, budget: Budget) -> None:
    with tarfile.open(archive) as tar:
        for entry in tar:
            place = _place(entry.name, entry.size, name, folder, budget)
            if place is None or entry.isdir():
                continue
            if not entry.isfile() or not (content := tar.extractfile(entry)):
                raise _no_link(name, entry.name)
            place.parent.mkdir(parents=True, exist_ok=True)
            # In a tar, a later entry replaces an earlier one.
            with place.open("wb") as file:
                shutil.copyfileobj(content, file)


def _opened(archive: Path) -> io.BufferedIOBase:
    with archive.open("rb") as file:
        first = file.read(1)
    if first == b"\x1f":
        return gzip.open(archive)
    return bz2.open(archive) if first == b"B" else lzma.open(archive)


def _holds_tar(archive: Path) -> bool:
    with _opened(archive) as content:
        return content.read(262)[257:] == b"ustar"


def _decompress(archive: Path, place: Path, budget: Budget) -> None:
    with _opened(archive) as content, place.open("wb") as file:
        while chunk := content.read(CHUNK_BYTES):
            budget.grow(len(chunk))
            file.write(chunk)
