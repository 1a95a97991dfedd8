"""What a build takes from where, whom it blames, and which kernels it compiles."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.values import digest
from onnx_bisect.jobs.run.report import RunOptions
from onnx_bisect.runtime.builds import RecipeFault
from onnx_bisect.runtime.recipe import cmake_files
from tests.support import tiny_runtime
from tests.support.repository import Repo

SESSION = "onnxruntime/core/session/environment.cc"
RENAMED = {"onnx/api.h": "namespace onnx { int infer_shapes(int size); }\n"}
RELU = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Relu(x) }'


@pytest.mark.parametrize(
    ("version", "ours"),
    [
        ("1.16.3", {"protobuf", "mp11"}),
        ("1.21.0", {"abseil_cpp", "re2", "protobuf", "mp11", "eigen"}),
        # re2 is the version that we have, but ours is linked to another Abseil.
        ("1.24.0", {"protobuf", "mp11", "eigen"}),
    ],
)
def test_a_dependency_is_ours_only_where_it_fits(tiny, version, ours):
    report = tiny.build(tiny.workspace(tiny_runtime.files(version, tiny.mirror)))
    words = Path(report.library).read_bytes().decode("latin-1")
    origins = dict(re.findall(r"(\w+) is (ours|its own)\.", words, re.ASCII))
    declared = tiny_runtime.MANNERS[version]
    assert origins == {name: "ours" if name in ours else "its own" for name in declared}
    said = {name for name, origin in report.dependencies.items() if origin.startswith("ours")}
    assert said == ours


def test_a_runtime_that_fails_against_its_own_onnx_blames_no_commit(tiny):
    source = tiny_runtime.files("1.21.0")
    workspace = tiny.workspace(source | {SESSION: "#include <absent.h>\n"})
    later = tiny.onnx.commit(RENAMED)
    tiny.onnx.save()
    with pytest.raises(RecipeFault, match="our recipe is at fault") as raised:
        tiny.build(workspace, at=later)
    assert raised.value.exit_status == 3
    assert f"ONNX {workspace.history.resolve('v1.17.0')[:9]} does not build" in str(raised.value)
    assert "absent.h" in Path(re.search(r"The log is (\S+)\.\s", str(raised.value))[1]).read_text()
    home = workspace.settings.home
    assert not [*home.glob("builds/*/build.json"), *home.glob("observations/*")]


def test_an_onnx_commit_is_blamed_once_its_own_onnx_has_built(tiny):
    tiny.onnx.commit({"onnx/other.h": ""})
    breaking = tiny.onnx.commit(RENAMED)
    report = tiny.build(tiny.workspace(tiny_runtime.files("1.21.0")), at=breaking)
    assert (report.outcome, report.with_own_onnx) == ("unbuildable", "builds")
    assert (report.breakage.commit, report.breakage.file) == (breaking, SESSION)


def test_a_reduced_build_is_widened_by_the_kernel_of_a_fusion(tiny, tmp_path):
    source = tiny_runtime.files("1.21.0") | tiny_runtime.kernels()
    (model := tmp_path / "relu.onnxtxt").write_text(RELU)

    def scopes_built(changes) -> list[tuple[str, ...]]:
        workspace = tiny.workspace(changes)
        known = set(workspace.settings.home.glob("builds/*/build.json"))
        options = RunOptions(action="ort-load", at="v1.17.0")
        assert complete(workspace, "run", workspace.repros.add(model), options).outcome == "ok"
        made = set(workspace.settings.home.glob("builds/*/build.json")) - known
        return sorted(re.search(r'"operators":(\[.*?\])', each.read_text())[1] for each in made)

    # Tanh's file does not compile, so it was never tried; FusedRelu needs a second file.
    assert scopes_built(source) == ['["FusedRelu","Relu"]', '["Relu"]']
    assert scopes_built({SESSION: source[SESSION] + "int changed;\n"}) == ['["Relu"]']


def test_a_file_that_our_precompiled_header_breaks_is_compiled_without_it(tiny, monkeypatch):
    monkeypatch.setitem(cmake_files(), "schemas.h", b"namespace onnx { struct Clash {}; }\n")
    path = "onnx/defs/data_type_utils.cc"
    clashing = tiny_runtime.ONNX[path] + "namespace onnx { struct Clash {}; }\n"
    tiny.onnx.point("refs/tags/v1.17.0", tiny.onnx.commit({path: clashing}))
    assert tiny.build(tiny.workspace(tiny_runtime.files("1.21.0"))).outcome == "ok"


class TestOwnCommand:
    SOURCE = {  # noqa: RUF012
        "VERSION_NUMBER": "1.21.0",
        "cmake/deps.txt": f"onnx;{tiny_runtime.url_of('onnx', 'v1.17.0')};0\n",
        "include/onnxruntime/core/session/api.h": "",
        # Our recipe reads neither.
        "own.cc": '#include "onnx/api.h"\nextern "C" int load() { return onnx::infer(1); }\n',
        "build.sh": '$CXX -shared -fPIC -I"$1" own.cc "$1"/onnx/*/*.cc -o "$2/libonnxruntime.so"',
    }
    COMMAND = 'sh build.sh "$ONNX_SOURCE_DIR" "$BUILD_DIR"'

    @pytest.fixture
    def build(self, tiny, compiler, monkeypatch):
        monkeypatch.setenv("CXX", f"{compiler.program('clang++')} -fuse-ld=mold")

        def build(command=self.COMMAND, settings=(), **options):
            workspace = tiny.workspace(self.SOURCE, **dict(settings))
            workspace.build_runtime_with(command)
            return tiny.build(workspace, **options)

        return build

    def test_it_builds_and_its_breakage_is_bisected(self, tiny, build):
        breaking = tiny.onnx.commit(RENAMED)
        assert Path(build().library).is_file()
        breakage = build(at=tiny.onnx.commit({"onnx/other.h": ""})).breakage
        assert (breakage.commit, breakage.file) == (breaking, "own.cc")

    def test_it_gets_all_of_a_commit_and_of_an_archive(self, build, tmp_path):
        with closing(Repo(tmp_path / "runtime")) as runtime:
            runtime.commit(self.SOURCE)
            runtime.save()
            runtime.git("archive", "--prefix=top/", "-o", archive := tmp_path / "ort.tar", "main")
        for source in (f"{runtime.path}@main", archive):
            report = build(
                settings={"runtime_src": str(source), "home": tmp_path / digest(str(source))}
            )
            assert report.outcome == "ok"

    def test_a_library_without_the_given_onnx_is_refused(self, build, tmp_path):
        other = tiny_runtime.write(tmp_path / "other", tiny_runtime.ONNX)
        with pytest.raises(BadInput, match="without the ONNX that it was given"):
            build(f'sh build.sh {other} "$BUILD_DIR"')

    @pytest.mark.parametrize(
        ("command", "error", "words"),
        [
            (" ", BadInput, "is empty"),
            ("true", BadInput, "left no libonnxruntime.so"),
            ("echo no space left; exit 7", MachineError, "(?s)status 7.*no space left"),
            ("$CXX -c own.cc", RecipeFault, "command of --runtime-build or this source"),
        ],
    )
    def test_a_command_that_fails_is_told_apart(self, build, command, error, words):
        with pytest.raises(error, match=words):
            build(command)

    def test_it_cannot_be_sent_to_a_service(self, cli):
        ran = cli("submit", "--kind", "build", "--runtime-build", "true")
        assert ran.status == 2
        assert "--runtime-build" in ran.err
