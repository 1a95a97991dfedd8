"""Wheel files, as someone's own build would leave them."""

import zipfile
from pathlib import Path

from packaging.tags import platform_tags


def write_wheel(file: Path, files, name="onnx", version="1.30.0", tag=None) -> Path:
    tag = tag or f"cp311-cp311-{next(iter(platform_tags()))}"
    about = {
        f"{name}-{version}.dist-info/METADATA": f"Name: {name}\nVersion: {version}\n",
        f"{name}-{version}.dist-info/WHEEL": f"Wheel-Version: 1.0\nTag: {tag}\n",
    }
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in {**about, **files}.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return file


def repack(folder: Path, file: Path) -> Path:
    """An unpacked release as a wheel file again."""
    with zipfile.ZipFile(file, "w") as archive:
        for path in sorted(folder.glob("[!.]*/**/*")):
            if path.is_file() and path.suffix != ".pyc":
                archive.write(path, path.relative_to(folder))
    return file
