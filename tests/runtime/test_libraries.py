"""Choosing and fetching the runtime's dependencies."""

import functools
import hashlib
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.dependencies import fetch
from onnx_bisect.runtime.libraries import choose, packages_for, version_of
from onnx_bisect.runtime.source import Dependency, RuntimeSource
from tests.support import tiny_runtime

CONTENT = b"an archive"
SHA1 = hashlib.sha1(CONTENT).hexdigest()
URL = "https://archives.invalid/eigen/3.4.zip"


def chosen(version, edit=lambda text: text, **settings):
    files = {path: edit(text).encode() for path, text in tiny_runtime.files(version).items()}
    source = RuntimeSource("tiny", "digest", files.keys(), files.__getitem__)
    return [each for each in choose(Settings(**settings), source) if each.archive]


def ours(*arguments, **settings):
    return {each.name for each in chosen(*arguments, **settings) if each.is_ours}


def test_a_library_that_is_not_ours_is_not_installed():
    packages = " ".join(packages_for(chosen("1.24.0")))
    assert "libprotobuf" in packages
    assert "abseil" not in packages
    assert "re2" not in packages


def test_the_right_version_does_not_fit_a_tree_that_takes_no_installed_one():
    def without(text):
        return text.replace("FIND_PACKAGE_ARGS 20240722", "# FIND_PACKAGE_ARGS 20240722")

    assert ours("1.21.0", without) == {"protobuf", "mp11", "eigen"}


def test_windows_line_ends_change_nothing():
    assert ours("1.21.0", lambda text: "\ufeff" + text.replace("\n", "\r\n")) == ours("1.21.0")


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("Eigen", {"protobuf", "mp11", "eigen"}), ("none", set()), ("none, eigen", {"eigen"})],
)
def test_the_user_overrules_the_choice(setting, expected):
    assert ours("1.16.3", runtime_ours=setting) == expected


def test_an_unknown_library_is_refused():
    with pytest.raises(BadInput, match=r"names abseil\. It takes none, or any of abseil_cpp"):
        chosen("1.21.0", runtime_ours="abseil")


@pytest.mark.parametrize("name", ["v21.12.zip", "v21.12.tar.gz", "v21.12"])
def test_a_version_keeps_its_last_number(name):
    assert version_of(Dependency("protobuf", f"https://archives.invalid/{name}", "")) == "v21.12"


@pytest.fixture
def fetched(tmp_path):
    def fetched(url=URL, sha1=SHA1, **settings):
        settings = Settings(tools=tmp_path / "tools", **settings)
        return fetch(settings, Dependency("eigen", url, sha1)).read_bytes()

    return fetched


@pytest.fixture
def served(tmp_path):
    folder = tiny_runtime.write(tmp_path / "served", {"3.4.zip": CONTENT})
    handler = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_comes_from_the_mirror_and_then_from_the_cache(fetched, tmp_path):
    mirror = tiny_runtime.write(tmp_path / "mirror", {URL.removeprefix("https://"): CONTENT})
    assert fetched(runtime_mirror=mirror) == CONTENT
    assert fetched() == CONTENT


def test_it_comes_from_its_url(fetched, served):
    with pytest.raises(MachineError, match=r"could not be downloaded: .*404"):
        fetched(f"{served}/other.zip", runtime_downloads=True)
    assert fetched(f"{served}/3.4.zip", SHA1.upper(), runtime_downloads=True) == CONTENT


def test_it_comes_from_a_path(fetched, tmp_path):
    with pytest.raises(MachineError, match="no such file"):
        fetched(str(file := tmp_path / "eigen.zip"))
    file.write_bytes(CONTENT)
    assert fetched(str(file)) == CONTENT


def test_an_archive_with_another_hash_is_refused_and_not_kept(fetched, tmp_path):
    mirror = tiny_runtime.write(tmp_path / "mirror", {URL.removeprefix("https://"): b"changed"})
    with pytest.raises(MachineError, match=f"but cmake/deps.txt gives {SHA1} for eigen"):
        fetched(runtime_mirror=mirror)
    with pytest.raises(MachineError, match=r"DOWNLOADS is off.*as archives.invalid/eigen/3.4.zip"):
        fetched()
