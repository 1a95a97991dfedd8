"""The lines that pin ONNX. A folder on a local server stands for ONNX's git host."""

import gzip
import hashlib
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump import pinning
from onnx_bisect.jobs.bump.pinning import Pinned, pin_rows, pinned_of, pins_for
from onnx_bisect.jobs.bump.sentences import pins_as_diff
from onnx_bisect.jobs.bump.versions import OnnxVersion
from onnx_bisect.runners import table
from tests.support.driving import drive
from tests.support.fake import released

ZIP, TAR = b"PK\x03\x04 sources", gzip.compress(b"sources")
SOURCE = {
    pinning.DEPS_FILE: "#onnx;old\nonnx_tensorrt;a;b\nonnx;https://host/v1.0.0.zip;abc\n",
    pinning.PORT_FILE: 'from(\n  REF "v${VERSION}"\n  SHA512 def\n  HEAD_REF main\n)\n',
    pinning.MANIFEST_FILE: '{\n  "version-semver": "1.0.0",\n  "port-version": 1,\n  "a": 1\n}\n',
}


@pytest.fixture
def host(tmp_path, monkeypatch):
    (folder := tmp_path / "host").joinpath("refs/tags").mkdir(parents=True)
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(pinning, "ARCHIVES", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


@pytest.fixture
def pins(repo, fake, host):
    released(repo, "P|")
    store = {}

    def run(started="monday", downloads=True):
        workspace = fake(runtime_downloads=downloads)

        def plan(evidence):
            job = Job(workspace, evidence, started=started)
            return pins_for(job, OnnxVersion(job, "1.1.0"), has_source=False)

        return drive(plan, partial(table.run, workspace), store)

    return run


def publish(host):
    (host / "refs/tags/v1.1.0.zip").write_bytes(ZIP)
    (host / "v1.1.0.tar.gz").write_bytes(TAR)


def test_each_hash_is_of_the_archive_that_its_line_names(pins, host):
    publish(host)
    assert [row.line for row in pins()] == [
        f"onnx;{pinning.ARCHIVES}/refs/tags/v1.1.0.zip;{hashlib.sha1(ZIP).hexdigest()}",
        'REF "v${VERSION}"',
        f"SHA512 {hashlib.sha512(TAR).hexdigest()}",
        '"version-semver": "1.1.0",',
    ]


def test_no_other_file_is_hashed_and_a_failure_is_not_kept(pins, host):
    (host / "v1.1.0.tar.gz").write_text("<html>Sign in</html>")
    deps, _, port, _ = pins()
    assert (deps.line[-7:], deps.why_no_hash) == (";<SHA1>", "its host answered 404")
    assert (port.line, port.why_no_hash) == ("SHA512 <SHA512>", "what came back is no such archive")
    publish(host)
    assert not any(row.command for row in pins("tuesday"))


def test_the_command_prints_that_hash_or_none(pins, host, tmp_path):
    deps, _, port, _ = pins(downloads=False)
    assert deps.why_no_hash == "ONNX_BISECT_RUNTIME_DOWNLOADS is off"

    def printed(row):
        ran = subprocess.run(
            ["sh", "-c", row.command], cwd=tmp_path, capture_output=True, text=True
        )
        return ran.stdout.split()[:1]

    assert printed(deps) == []
    publish(host)
    assert printed(deps) == [hashlib.sha1(ZIP).hexdigest()]
    assert printed(port) == [hashlib.sha512(TAR).hexdigest()]


def test_with_the_source_each_line_has_its_place():
    rows = pin_rows(Pinned("1.1.0"), lambda _, algorithm: (algorithm, ""), SOURCE.get)
    assert pins_as_diff(rows).splitlines() == [
        "# cmake/deps.txt:3",
        "- onnx;https://host/v1.0.0.zip;abc",
        "+ onnx;https://github.com/onnx/onnx/archive/refs/tags/v1.1.0.zip;sha1",
        "# cmake/vcpkg-ports/onnx/portfile.cmake:3",
        "- SHA512 def",
        "+ SHA512 sha512",
        "# cmake/vcpkg-ports/onnx/vcpkg.json:2",
        '- "version-semver": "1.0.0",',
        '+ "version-semver": "1.1.0",',
        "# cmake/vcpkg-ports/onnx/vcpkg.json:3",
        '- "port-version": 1,',
    ]


def test_a_tag_is_pinned_as_a_release_and_a_branch_as_its_commit(repo, fake):
    *_, tip = released(repo, "P|P")
    job = Job(fake(), None)
    assert pinned_of(OnnxVersion(job, "v1.1.0")) == Pinned("1.1.0")
    rows = pin_rows(pinned_of(OnnxVersion(job, "main")), lambda url, _: (url, ""), None)
    archive = f"{pinning.ARCHIVES}/{tip}"
    assert [row.line for row in rows] == [
        f"onnx;{archive}.zip;{archive}.zip",
        f'REF "{tip}"',
        f"SHA512 {archive}.tar.gz",
    ]


def test_nothing_is_fetched_for_a_package_without_a_tag():
    deps, *_ = pin_rows(Pinned(), lambda *_: pytest.fail("It has no archive"), None)
    assert "put its commit in place of COMMIT" in deps.why_no_hash
