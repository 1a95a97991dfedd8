"""ONNX Runtime's source, read from the commits of a git repository."""

import pytest

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.settings import Settings
from onnx_bisect.runtime.cpu_files import may_reach_cpu_build
from onnx_bisect.runtime.repository import RuntimeSources
from tests.support.fake_commits import DEPS, FUSION, KERNEL, pinning, plant, start


@pytest.fixture
def sources(tmp_path):
    return lambda spec: RuntimeSources(Settings(home=tmp_path / "home", runtime_src=str(spec)))


def test_a_commits_source_is_named_by_the_files_that_a_build_reads(ort, sources):
    first, documented, changed = start(ort), *plant(ort, "dO")
    tested = ort.commit({"onnxruntime/test/fuse_test.cc": "x"})
    bumped = ort.commit(pinning("a" * 40))
    at = sources(ort.save()).at
    assert at(first).digest == at(documented).digest != at(changed).digest == at(tested).digest
    assert set(at(tested).files()) == {"VERSION_NUMBER", DEPS, FUSION, KERNEL}
    assert "misfuse" in at(changed).text(FUSION) and "misfuse" not in at(first).text(FUSION)
    assert (at(first).pinned_onnx(), at(bumped).pinned_onnx()) == ("1.1.0", "a" * 40)


def test_a_url_may_name_its_tip_and_a_later_commit_is_fetched(ort, sources):
    ort.branch("topic", first := start(ort))
    plant(ort, ".")
    opened = sources(f"file://{ort.save()}@topic")
    assert opened.repository.tip() == first
    later = ort.commit({"VERSION_NUMBER": "2.1.0"})
    ort.save()
    assert opened.at(later).version == "2.1.0"


def test_what_is_no_repository_of_the_runtime_says_so(ort, sources, tmp_path):
    with pytest.raises(BadInput, match="Give --runtime-src the path or URL of a git repository"):
        sources(tmp_path).at("a" * 40)
    with pytest.raises(BadInput, match="Give --runtime-src") as raised:
        sources(f"file://{tmp_path}/nowhere").at("a" * 40)
    assert "--repo" not in str(raised.value)
    other = ort.commit({"README.md": "Something else."})
    with pytest.raises(BadInput, match=f"at {other[:9]} is not the source of ONNX Runtime"):
        sources(ort.save()).at(other)


@pytest.mark.parametrize(
    ("path", "is_read"),
    [
        ("onnxruntime/core/providers/cpu/nn/pool.cc", True),
        ("onnxruntime/contrib_ops/cpu/inverse.cc", True),
        ("onnxruntime/core/providers/utils.cc", True),
        ("onnxruntime/core/providers/shared_library/provider_interfaces.h", True),
        ("onnxruntime/core/providers/cuda/cuda_provider_factory_creator.h", True),
        ("cmake/onnxruntime_providers_cpu.cmake", True),
        ("cmake/deps.txt", True),
        ("onnxruntime/core/providers/cuda/nn/pool.cc", False),
        ("onnxruntime/core/providers/yet_to_come/pool.h", False),
        ("onnxruntime/contrib_ops/webgpu/bert/attention.cc", False),
        ("cmake/onnxruntime_providers_qnn.cmake", False),
        ("cmake/onnxruntime_unittests.cmake", False),
        ("onnxruntime/test/providers/cpu/nn/pool_op_test.cc", False),
        ("js/web/lib/index.ts", False),
    ],
)
def test_the_files_that_a_cpu_build_reads(path, is_read):
    assert may_reach_cpu_build(path) == is_read
