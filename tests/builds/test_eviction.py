"""Keeping the builds under their cap."""

import os
import time

import pytest

from onnx_bisect.builds.cache import size_of, trim
from onnx_bisect.core.folders import READY, lock_for, make_once

SIZE = 100_000


@pytest.fixture
def build(settings):
    def made(name: str, hours_ago: float):
        folder = settings.home / "builds" / name
        make_once(folder, lambda to: (to / "probe").write_bytes(os.urandom(SIZE)))
        os.utime(folder / READY, (time.time() - hours_ago * 3600,) * 2)
        return folder

    return made


def left(settings) -> set[str]:
    return {folder.name for folder in settings.home.glob("builds/[!.]*")}


@pytest.mark.parametrize(("room_for", "kept"), [(3, "abc"), (2, "ac"), (1, "c"), (0, "")])
def test_the_longest_unused_go_first_and_no_more_than_need_be(settings, build, room_for, kept):
    (size,) = {size_of(each) for each in (build("a", 2), build("b", 3), build("c", 1))}
    assert trim(settings, cap=room_for * size) == (3 - room_for) * size
    assert left(settings) == set(kept)


def test_using_a_build_makes_it_the_newest(settings, build):
    used, _ = build("used", 3), build("idle", 2)
    make_once(used, lambda _: pytest.fail("It was built again."))
    trim(settings, cap=size_of(used), in_use=0)
    assert left(settings) == {"used"}


def test_a_build_that_may_be_about_to_run_stays(settings, build):
    build("fresh", 0)
    assert trim(settings, cap=0) == 0
    assert left(settings) == {"fresh"}


def test_a_half_made_build_goes_first_unless_it_is_being_made(settings, build):
    whole, abandoned, busy = build("whole", 9), build("abandoned", 0), build("busy", 0)
    for folder in (abandoned, busy):
        (folder / READY).unlink()
    with lock_for(busy):
        trim(settings, cap=size_of(whole) + size_of(busy))
    assert left(settings) == {"whole", "busy"}


def test_results_and_repros_are_never_evicted(settings, build):
    build("old", 9)
    files = [settings.home / part / "a" / "file" for part in ("observations", "findings", "repros")]
    for file in files:
        file.parent.mkdir(parents=True)
        file.write_text("kept")
    trim(settings, cap=0, in_use=0)
    assert left(settings) == set()
    assert all(file.exists() for file in files)


def test_hard_links_count_once(build):
    folder = build("linked", 0)
    alone = size_of(folder)
    (folder / "link").hardlink_to(folder / "probe")
    assert size_of(folder) == alone >= SIZE
