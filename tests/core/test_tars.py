import io
import os
import re
import tarfile

import pytest

from onnx_bisect.core.tars import extract_files
from tests.support.stack import ROOT


def packed(entries):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name, about in entries.items():
            entry = tarfile.TarInfo(name)
            for key, value in about.items():
                setattr(entry, key, value)
            archive.addfile(entry, io.BytesIO(b"text"))
    content.seek(0)
    return tarfile.open(fileobj=content, mode="r|")


def test_only_wanted_regular_files_are_written_and_programs_stay_programs(tmp_path):
    entries = {
        "link": {"type": tarfile.SYMTYPE, "linkname": ".."},
        "link/data": {"size": 4},
        "probe": {"size": 4, "mode": 0o4755},
        "unwanted": {},
    }
    extract_files(packed(entries), folder := tmp_path / "in", lambda m: m.name != "unwanted")
    files = [each for each in sorted(tmp_path.rglob("*")) if each.is_file()]
    assert files == [folder / "link/data", folder / "probe"]
    assert [(f.read_text(), os.access(f, os.X_OK)) for f in files] == [("text", 0), ("text", 1)]
    assert files[1].stat().st_mode & 0o7000 == 0


def test_an_entry_that_leads_out_is_refused(tmp_path):
    with pytest.raises(tarfile.TarError, match="leads out"):
        extract_files(packed({"a/../../out": {}}), tmp_path / "in")
    assert list(tmp_path.iterdir()) == []


def test_nothing_needs_the_filter_that_debian_12_lacks():
    sources = [
        f for top in ("onnx_bisect", "service", "workers") for f in ROOT.glob(f"{top}/**/*.py")
    ]
    assert sources
    assert [f for f in sources if re.search(r"extract(all)?\(.*filter=", f.read_text())] == []
