"""An index that fails never costs a good listing, or much time."""

import os

import pytest

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.workspace import Workspace


@pytest.fixture
def settings(index, tmp_path):
    index.files |= {"onnx-1.17.0.tar.gz": b"", "onnxruntime-1.20.0.tar.gz": b""}
    return Settings(home=tmp_path, tools=tmp_path / "tools", index_url=index.url)


def versions(settings, package="onnx"):
    return [file.version for file in PackageIndex(settings).files(package)]


def an_hour_passes(settings):
    for file in settings.tools_dir.glob("index/*"):
        os.utime(file, (0, 0))


@pytest.mark.parametrize("behaviour", [404, "empty", 503])
def test_a_good_listing_outlasts_a_bad_answer(index, settings, behaviour, caplog):
    versions(settings)
    an_hour_passes(settings)
    index.behaviour = behaviour
    assert versions(settings) == ["1.17.0"]
    assert "An older listing is used" in caplog.text
    PackageIndex(settings).refresh("onnx")
    assert versions(settings) == ["1.17.0"]
    an_hour_passes(settings)
    index.behaviour, index.files["onnx-1.18.0.tar.gz"] = "sound", b""
    assert versions(settings) == ["1.17.0", "1.18.0"]


@pytest.mark.parametrize("behaviour", [404, "empty", 503])
def test_with_no_listing_it_is_an_error_that_is_not_remembered(index, settings, behaviour):
    index.behaviour = behaviour
    with pytest.raises(MachineError, match=f"{index.url}/onnx/.*ONNX_BISECT_INDEX_URL"):
        versions(settings)
    index.behaviour = "sound"
    assert versions(settings) == ["1.17.0"]


def test_a_silent_index_is_waited_for_once(index, settings, monkeypatch):
    monkeypatch.setattr("onnx_bisect.history.index.IMPATIENT_SECONDS", 0.3)
    packages = ("onnx", "onnx-weekly", "onnxruntime")
    listed = [versions(settings, each) for each in packages]
    an_hour_passes(settings)
    index.behaviour, index.asked = "silent", []
    assert [versions(settings, each) for each in packages * 2] == listed * 2
    assert index.asked in ([], ["onnx"])


@pytest.mark.parametrize("content", ["", "[]", '[{"name"', "{}"])
def test_a_damaged_listing_is_fetched_again(settings, content):
    versions(settings)
    next(settings.tools_dir.glob("index/onnx-*.json")).write_text(content)
    assert versions(settings) == ["1.17.0"]


def test_an_index_without_wheels_says_so(settings):
    with pytest.raises(MachineError, match="no wheel of onnx for this machine"):
        Workspace(settings).wheels.releases("onnx")


def test_an_index_that_serves_only_html(index, settings):
    index.behaviour, index.files["onnx-1.17.0.tar.gz"] = "html", b"sources"
    packages = PackageIndex(settings)
    (file,) = packages.files("onnx")
    with packages.download(file) as content:
        assert (file.version, content.read()) == ("1.17.0", b"sources")
