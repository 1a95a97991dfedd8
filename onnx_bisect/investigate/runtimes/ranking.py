"""Which of ONNX Runtime's commits to suspect first. It orders the work, and never decides."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import PurePosixPath

from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.investigate.suspects import SWEEPING
from onnx_bisect.patch.relevance import (
    ELSEWHERE,
    MENTIONED,
    OPERATOR_RAN,
    RAISES_THE_MESSAGE,
    RAN,
    TOP_OF_STACK,
)
from onnx_bisect.runtime.cpu_files import may_reach_cpu_build
from onnx_bisect.runtime.repository import RuntimeRepository
from onnx_bisect.runtime.source import DEPENDENCY_LIST, ONNX_PATCH
from onnx_bisect.search.signature import SHOWN_FRAMES, own_frames

OPTIMIZERS = ("onnxruntime/core/optimizer",)
KERNELS = ("onnxruntime/core/providers/cpu", "onnxruntime/contrib_ops/cpu")
CORE = ("onnxruntime/core/framework", "onnxruntime/core/graph", "onnxruntime/core/session")
# These list every kernel, and so point at none.
REGISTRIES = ("cpu_execution_provider", "cpu_contrib_kernels")
# One optimizer is registered under several names, by its level and its provider.
VARIANT = re.compile(r"(L\d|_CPUExecutionProvider)$")
FILE_NAMED = re.compile(r"\b(\w+)\.(?:cc|cpp|h):\d+")


class Ranking:
    """Scores files by their stem, which a source file shares with its header."""

    def __init__(
        self,
        repository: RuntimeRepository,
        failing: str,
        seen: Observation,
        culprit: Culprit | None,
        operators: Collection[str],
    ) -> None:
        """`seen` is the failure on the commit `failing`."""
        self._repository, self._failing = repository, failing
        self._by_stem: dict[str, float] = {}
        self._folders: tuple[str, ...] = ()
        self._raise(self._kernels(operators), MENTIONED)
        if culprit:
            self._add_culprit(culprit)
        self._raise(FILE_NAMED.findall(f"{seen.message}\n{seen.log}"), RAISES_THE_MESSAGE)
        for depth, frame in enumerate(own_frames(seen)[:SHOWN_FRAMES]):
            files = [frame.file] if frame.file else self._defining(frame.function)
            self._raise(files, max(TOP_OF_STACK / (1 + depth), RAN))
        self._is_at_load = seen.stage == "load"

    def of_commit(self, paths: Sequence[str]) -> float:
        read = list(filter(may_reach_cpu_build, paths))
        score = max(map(self._of_file, read), default=ELSEWHERE)
        return max(score * min(SWEEPING / max(len(read), 1), 1), ELSEWHERE)

    def _of_file(self, path: str) -> float:
        if path in (DEPENDENCY_LIST, ONNX_PATCH):
            # ONNX does nearly all of its work while a session loads.
            return RAN if self._is_at_load else MENTIONED
        nearby = MENTIONED if path.startswith(self._folders) else ELSEWHERE
        return max(self._by_stem.get(PurePosixPath(path).stem, 0), nearby)

    def _add_culprit(self, culprit: Culprit) -> None:
        if culprit.place in ("optimizer", "rewrite"):
            self._folders = OPTIMIZERS
        names = dict.fromkeys([*culprit.optimizers, *culprit.cure])
        for rank, name in enumerate(names):
            pattern = f'"{_word(VARIANT.sub("", name))}(L[0-9])?"'
            self._raise(self._matching(pattern, OPTIMIZERS), TOP_OF_STACK / (1 + rank))
        # A fusion can be sound, and hand the work to a kernel that is not.
        written = {node.op_type for node in culprit.before}
        self._raise(self._kernels({n.op_type for n in culprit.after} - written), OPERATOR_RAN)
        if culprit.node:
            score = TOP_OF_STACK if culprit.place == "kernel" else RAN
            self._raise(self._kernels([culprit.node.op_type]), score)

    def _kernels(self, operators: Collection[str]) -> Sequence[str]:
        """The files in which one of them is the first argument of a macro, as in a registration."""
        names = "|".join(sorted(filter(None, (_word(op.rpartition(".")[2]) for op in operators))))
        return self._matching(rf"(^ *|[A-Z]\()({names})[,)]", KERNELS) if names else ()

    def _defining(self, function: str) -> Sequence[str]:
        """For a frame that has no file: those that define its class, or else the function."""
        names = [_word(each.partition("<")[0]) for each in function.split("::")]
        if not (name := next((each for each in names if each[:1].isupper()), None)):
            return ()
        pattern = rf"^ *(class|struct) {name}[ :]|^[A-Za-z].* {name}\("
        return self._matching(pattern, (*OPTIMIZERS, *KERNELS, *CORE))

    def _matching(self, pattern: str, folders: tuple[str, ...]) -> Sequence[str]:
        return self._repository.files_matching(self._failing, pattern, folders)

    def _raise(self, files: Iterable[str], score: float) -> None:
        for stem in {PurePosixPath(each).stem for each in files}.difference(REGISTRIES):
            self._by_stem[stem] = max(score, self._by_stem.get(stem, 0))


def _word(name: str) -> str:
    """A model names its operators, so only what is safe in a pattern is kept."""
    return re.sub(r"\W", "", name, flags=re.ASCII)[:100]
