"""A process that lasts keeps nothing of the archives that it has written."""

import gc
import tarfile

from service.settings import ServiceSettings
from service.store import Store


def test_an_archive_and_its_compressor_are_freed_without_a_collection(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    (folder / "file").write_text("text")
    store = Store(ServiceSettings(home=tmp_path / "home"))

    def archives():
        return sum(type(each) is tarfile.TarFile for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = archives()
        store.put_folder("one.tar.zst", folder)
        assert archives() == before
    finally:
        gc.enable()
    store.get_folder("one.tar.zst", tmp_path / "copy")
    assert (tmp_path / "copy" / "file").read_text() == "text"
