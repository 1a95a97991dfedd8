"""Which of ONNX Runtime's files a build for the CPU reads."""

import re

from onnx_bisect.runtime.source import is_read

# Every folder of providers but the CPU's is another device's, so a new one needs no entry here.
FOR_ANOTHER_DEVICE = re.compile(
    r"onnxruntime/(core/providers|contrib_ops)/(?!cpu/|shared)[^/]+/.*"
    r"|cmake/onnxruntime_providers_(?!cpu)\w+\.cmake"
)
FOR_ANOTHER_PURPOSE = re.compile(
    r"cmake/(onnxruntime_(unittests|python|java\w*|csharp|nodejs|objectivec|webassembly)|winml\w*)"
    r"\.cmake|cmake/vcpkg.*|.*\.md"
)
# The session includes these headers of every provider, whichever are built.
PROVIDER_INTERFACE = re.compile(r".*_provider_(factory\w*|options|info)\.h")


def may_reach_cpu_build(path: str) -> bool:
    """A guess from the path. A search that relies on it confirms its answer on real builds."""
    is_for_others = FOR_ANOTHER_DEVICE.fullmatch(path) or FOR_ANOTHER_PURPOSE.fullmatch(path)
    return is_read(path) and not (is_for_others and not PROVIDER_INTERFACE.fullmatch(path))
