"""Which builds go into a file, and what is refused when one is read. Probes are shell scripts."""

import io
import random
import tarfile

import pytest
import zstandard

from onnx_bisect.builds import bundles
from onnx_bisect.builds.record import LOG_FILE, PROBE_FILE, RECORD_FILE, TESTED_FILE, BuildRecord
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import is_ready, make_once
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace

PROBE = '#!/bin/sh\necho \'@@result {"outcome": "%s"}\'; exit\n'
# As in real builds, most bytes are those of the build before.
COMMON = random.Random(0).randbytes(1 << 20)


@pytest.fixture
def commits(repo):
    made = [repo.commit({"onnx/checker.cc": f"int step = {number};\n"}) for number in range(4)]
    repo.save()
    return made


@pytest.fixture
def home(repo, commits, tmp_path):
    def opened(name, **settings):
        return Workspace(Settings(**{"home": tmp_path / name, "repo": str(repo.path), **settings}))

    return opened


def build(workspace, commit, outcome="ok", claims=None):
    def fill(folder):
        said = target.model_copy(update={"ref": claims or commit})
        record = BuildRecord(target=said, error=None, seconds=1)
        (folder / RECORD_FILE).write_text(record.model_dump_json())
        (folder / PROBE_FILE).write_bytes((PROBE % outcome).encode() + COMMON)
        (folder / PROBE_FILE).chmod(0o755)
        (folder / LOG_FILE).touch(), (folder / TESTED_FILE).touch()

    target = workspace.targets.build(commit)
    make_once(workspace.builds.folder(target), fill)


def export(workspace, commits):
    targets = bundles.builds_of(workspace.settings, workspace.builds, commits)
    bundles.write(workspace.builds, targets, file := workspace.settings.home / "out.zst")
    return file


def take(workspace, file):
    return bundles.read(workspace.settings, workspace.builds, workspace.history, file)


def test_the_builds_of_a_range_take_little_more_than_one(home, commits):
    for commit in commits:
        build(home("a"), commit)
    file = export(home("a"), commits[1:])
    assert file.stat().st_size < 1.1 * len(COMMON)
    labels = sorted(each[:9] for each in commits[1:])
    assert sorted(take(home("b"), file).added) == sorted(take(home("b"), file).present) == labels


def test_a_build_that_fails_its_self_test_or_is_of_other_sources_is_left_out(home, commits):
    build(home("a"), commits[0], outcome="error"), build(home("a"), commits[1])
    build(home("a"), commits[2], claims=commits[3])
    file = export(home("a"), commits)
    other = home("b")
    taken = take(other, file)
    why = dict(taken.refused)
    assert taken.added == [commits[1][:9]]
    assert "known-good model" in why[commits[0][:9]] and "other sources" in why[commits[2][:9]]
    assert not is_ready(other.builds.folder(other.targets.build(commits[0])))


def packed(name):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w") as archive:
        archive.addfile(tarfile.TarInfo(name))
    return zstandard.compress(content.getvalue())


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"",
        lambda good: b"<html>",
        lambda good: good[: len(good) // 2],
        lambda good: good[:9000] + bytes([good[9000] ^ 1]) + good[9001:],
        lambda good: packed("../probe"),
        lambda good: packed(f"{'0' * 24}/probe"),
    ],
    ids=["empty", "a page", "cut", "a flipped bit", "a path out", "no record"],
)
def test_nothing_is_taken_from_a_damaged_file(home, commits, damage):
    build(home("a"), commits[0])
    file = export(home("a"), commits)
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(BadInput, match="is damaged, or was not written by"):
        take(other := home("b"), file)
    assert list(other.settings.home.glob("builds/*/")) == []


def test_a_file_that_would_not_fit_the_cache_is_refused(home, commits):
    build(home("a"), commits[0])
    with pytest.raises(BadInput, match="Export a shorter range"):
        take(home("b", cache_size="1MiB"), export(home("a"), commits))
