"""Drive an onnxruntime wheel."""

import ctypes
import importlib
from typing import Any

from build_scripts.bump.cases import Datum, NotFed, Tensor
from build_scripts.bump.compare import array_of, byte_count, widen


class PythonApi:
    def __init__(self) -> None:
        self._ort: Any = importlib.import_module("onnxruntime")
        self._ort.set_default_logger_severity(4)

    def kernels(self) -> list[dict[str, Any]]:
        return [
            {
                "operator": kernel.op_name,
                "domain": kernel.domain,
                "versions": kernel.version_range,
                "types": sorted({t for each in kernel.type_constraints.values() for t in each}),
            }
            for kernel in self._ort.capi._pybind_state.get_all_opkernel_def()
            if kernel.provider == "CPUExecutionProvider"
        ]

    def load(self, model: bytes, optimize: bool) -> Any:
        options = self._ort.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        options.enable_cpu_mem_arena = False
        if not optimize:
            options.graph_optimization_level = self._ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        # With its fallback, the wheel would try a refused model a second time.
        return self._ort.InferenceSession(
            model, options, providers=["CPUExecutionProvider"], enable_fallback=0
        )

    def run(self, session: Any, inputs: dict[str, Datum], outputs: dict[str, Datum]) -> list[Any]:
        makers: list[Any] = []
        # The runtime takes an optional that is left out as one that holds nothing.
        given = {name: datum for name, datum in inputs.items() if datum is not None}
        feeds = {name: self._value(datum, makers) for name, datum in given.items()}
        if not any(isinstance(each, Tensor) and each.bits for each in outputs.values()):
            return list(session.run(list(outputs), feeds))
        values = session.run_with_ort_values(list(outputs), feeds)
        return [self._read(value, like) for value, like in zip(values, outputs.values())]

    def _value(self, datum: Any, makers: list[Any]) -> Any:
        try:
            if not datum.maker:
                return self._ort.OrtValue.ortvalue_from_numpy(array_of(datum).copy())
            # The value may lie in its session's memory.
            makers.append(self.load(datum.maker, optimize=False))
            return makers[-1].run_with_ort_values(["value"], {})[0]
        except Exception as error:  # the wheel's errors share no base class
            raise NotFed(str(error)) from error

    def _read(self, value: Any, like: Datum) -> Any:
        if not isinstance(like, Tensor):
            raise NotFed("The wheel cannot return a sequence beside a type that numpy lacks.")
        if not like.bits:
            return value.numpy().copy()
        size = byte_count(value.shape(), like.bits)
        return widen(ctypes.string_at(value.data_ptr(), size) if size else b"", value.shape(), like)
