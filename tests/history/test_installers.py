"""The index is the one that pip or uv would use."""

import os

import pytest

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.history.installers import index_access

PIP = "[global]\nindex-url = URL\n"
UV = '[[index]]\nurl = "http://localhost/torch"\n[[index]]\nurl = "URL"\ndefault = true\n'


@pytest.fixture
def write(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_", "XDG_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("onnx_bisect.history.installers.SYSTEM_FOLDER", tmp_path / "etc")
    monkeypatch.chdir(tmp_path)

    def written(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    return written


@pytest.mark.parametrize(
    ("file", "text", "variable"),
    [
        ("etc/pip.conf", PIP, None),
        ("etc/xdg/pip/pip.conf", "[install]\nindex_url: URL\n", None),
        (".pip/pip.conf", PIP, None),
        (".config/pip/pip.conf", "\ufeff" + PIP.replace("\n", "\r\n"), None),
        ("chosen", PIP, "PIP_CONFIG_FILE"),
        ("etc/uv/uv.toml", 'index-url = "URL"', None),
        (".config/uv/uv.toml", UV, None),
        ("chosen", '[pip]\nindex-url = "URL"', "UV_CONFIG_FILE"),
    ],
)
def test_the_configured_index_is_asked(write, index, tmp_path, monkeypatch, file, text, variable):
    index.files["onnx-1.99.0.tar.gz"] = b""
    write(file, text.replace("URL", index.url))
    if variable:
        monkeypatch.setenv(variable, file)
    packages = PackageIndex(Settings(tools=tmp_path / "tools"))
    assert packages.url == index.url
    assert [each.version for each in packages.files("onnx")] == ["1.99.0"]


def test_what_overrides_what(write, monkeypatch):
    for file in ("etc/uv/uv.toml", ".config/uv/uv.toml"):
        write(file, f'index-url = "{file}"')
        assert index_access().url == file
    for file in ("etc/pip.conf", ".config/pip/pip.conf", "chosen"):
        monkeypatch.setenv("PIP_CONFIG_FILE", "chosen")
        write(file, PIP.replace("URL", file))
        assert index_access().url == file
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    assert index_access().url is None
    for variable in ("UV_INDEX_URL", "UV_DEFAULT_INDEX", "PIP_INDEX_URL"):
        monkeypatch.setenv(variable, variable)
        assert index_access().url == variable


def test_uv_gets_pips_proxy_and_certificates(write, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    write("etc/pip.conf", "[global]\nproxy = p:1\ncert = /ca.pem\ntrusted-host =\n  a\n  b:2\n")
    assert index_access().uv_env() == {
        "HTTP_PROXY": "p:1",
        "HTTPS_PROXY": "p:1",
        "SSL_CERT_FILE": "/ca.pem",
        "UV_INSECURE_HOST": "a b:2",
    }


@pytest.mark.parametrize("file", ["etc/pip.conf", "etc/uv/uv.toml"])
def test_a_broken_file_is_named_and_not_quoted(write, file):
    write(file, "index-url secret")
    with pytest.raises(MachineError, match=f"{file} has a syntax error") as error:
        index_access()
    assert "secret" not in str(error.value)
