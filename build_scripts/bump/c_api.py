"""Drive a libonnxruntime.so, which is all that a build of the runtime gives."""

import ctypes
from ctypes import byref, c_char_p, c_int, c_int64, c_size_t, c_void_p
from typing import Any

import numpy as np

from build_scripts.bump.cases import Datum, NotFed, Sequence, Tensor
from build_scripts.bump.compare import byte_count, widen

API_VERSION = 14
# Places in the OrtApi table, which only ever grows at its end.
FUNCTIONS = {
    "GetErrorMessage": 2,
    "CreateEnv": 3,
    "CreateSessionFromArray": 8,
    "Run": 9,
    "CreateSessionOptions": 10,
    "DisableCpuMemArena": 19,
    "SetSessionGraphOptimizationLevel": 23,
    "SetIntraOpNumThreads": 24,
    "CreateTensorAsOrtValue": 48,
    "GetTensorMutableData": 51,
    "GetTensorElementType": 60,
    "GetDimensionsCount": 61,
    "GetDimensions": 62,
    "GetTensorTypeAndShape": 65,
    "GetValueType": 67,
    "GetAllocatorWithDefaultOptions": 78,
    "GetValue": 80,
    "GetValueCount": 81,
    "ReleaseSession": 95,
    "ReleaseValue": 96,
    "GetStringTensorElementLength": 127,
    "GetStringTensorElement": 128,
    "HasValue": 192,
}
SEQUENCE, FATAL = 2, 4


class Handle:
    """A session or value, released when the last reference to it goes."""

    def __init__(self, api: "CApi", kind: str, pointer: Any, owner: object = None) -> None:
        self._as_parameter_ = c_void_p(pointer)
        self._release = api.function(f"Release{kind}", None)
        self._owner = owner

    def __del__(self) -> None:
        self._release(self)


class CApi:
    def __init__(self, library: str) -> None:
        get_base = ctypes.CDLL(library).OrtGetApiBase
        get_base.restype = ctypes.POINTER(c_void_p)
        self._table = ctypes.CFUNCTYPE(ctypes.POINTER(c_void_p))(get_base()[0])(API_VERSION)
        self._env = c_void_p(self._get("CreateEnv", FATAL, b"bump"))
        self._allocator = c_void_p(self._get("GetAllocatorWithDefaultOptions"))
        self._options = {
            each: c_void_p(self._get("CreateSessionOptions")) for each in (True, False)
        }
        for options in self._options.values():
            self._call("SetIntraOpNumThreads", options, 1)
            self._call("DisableCpuMemArena", options)
        self._call("SetSessionGraphOptimizationLevel", self._options[False], 0)

    def function(self, name: str, returns: Any) -> Any:
        return ctypes.CFUNCTYPE(returns)(self._table[FUNCTIONS[name]])

    def load(self, model: bytes, optimize: bool) -> Handle:
        arguments = (self._env, model, c_size_t(len(model)), self._options[optimize])
        return Handle(self, "Session", self._get("CreateSessionFromArray", *arguments))

    def run(self, session: Any, inputs: dict[str, Datum], outputs: dict[str, Datum]) -> list[Any]:
        try:
            feeds = {name: self._value(each) for name, each in inputs.items() if each is not None}
        except RuntimeError as error:
            raise NotFed(str(error)) from error
        values = self._run(session, feeds, list(outputs))
        return [self._read(value, like) for value, like in zip(values, outputs.values())]

    def _call(self, name: str, *arguments: Any) -> None:
        if status := self.function(name, c_void_p)(*arguments):
            message = self.function("GetErrorMessage", c_char_p)(c_void_p(status))
            raise RuntimeError(message.decode(errors="replace"))

    def _get(self, name: str, *arguments: Any, returns: Any = c_void_p) -> Any:
        answer = returns()
        self._call(name, *arguments, byref(answer))
        return answer.value

    def _run(self, session: Handle, feeds: dict[str, Handle], names: list[str]) -> list[Handle]:
        values = (c_void_p * len(feeds))(*(each._as_parameter_ for each in feeds.values()))
        results = (c_void_p * len(names))()
        inputs = (_names(list(feeds)), values, c_size_t(len(feeds)))
        self._call("Run", session, None, *inputs, _names(names), c_size_t(len(names)), results)
        return [Handle(self, "Value", each, owner=session) for each in results]

    def _value(self, datum: Any) -> Handle:
        if datum.maker:
            return self._run(self.load(datum.maker, optimize=False), {}, ["value"])[0]
        shape = ((c_int64 * len(datum.shape))(*datum.shape), c_size_t(len(datum.shape)))
        made = self._get("CreateTensorAsOrtValue", self._allocator, *shape, datum.element)
        value = Handle(self, "Value", made)
        if datum.data:
            ctypes.memmove(self._get("GetTensorMutableData", value), datum.data, len(datum.data))
        return value

    def _read(self, value: Handle, like: Datum) -> Any:
        if not self._get("HasValue", value, returns=c_int):
            return None
        if self._get("GetValueType", value, returns=c_int) != SEQUENCE:
            return self._tensor(value, like) if isinstance(like, Tensor) else np.empty(0)
        count = self._get("GetValueCount", value, returns=c_size_t)
        if not isinstance(like, Sequence) or count != len(like.items):
            return [None] * count
        items = (self._get("GetValue", value, index, self._allocator) for index in range(count))
        return [
            self._tensor(Handle(self, "Value", at), each) for at, each in zip(items, like.items)
        ]

    def _tensor(self, value: Handle, like: Tensor) -> Any:
        about = c_void_p(self._get("GetTensorTypeAndShape", value))
        rank = self._get("GetDimensionsCount", about, returns=c_size_t)
        dimensions = (c_int64 * rank)()
        self._call("GetDimensions", about, dimensions, c_size_t(rank))
        shape = list(dimensions)
        # The runtime numbers the newest types otherwise than ONNX does, and checked them on load.
        if (
            not like.bits
            and self._get("GetTensorElementType", about, returns=c_int) != like.element
        ):
            return np.empty(shape, "V1")
        if like.dtype == "O":
            texts = [self._string(value, index) for index in range(int(np.prod(shape)))]
            return np.array(texts, dtype=object).reshape(shape)
        size = byte_count(shape, like.bits or np.dtype(like.dtype).itemsize * 8)
        raw = ctypes.string_at(self._get("GetTensorMutableData", value), size) if size else b""
        if like.bits:
            return widen(raw, shape, like)
        return np.frombuffer(raw, like.dtype).reshape(shape)

    def _string(self, value: Handle, index: int) -> str:
        size = self._get("GetStringTensorElementLength", value, c_size_t(index), returns=c_size_t)
        text = ctypes.create_string_buffer(size)
        self._call("GetStringTensorElement", value, c_size_t(size), c_size_t(index), text)
        return text.raw.decode(errors="replace")


def _names(names: list[str]) -> Any:
    return (c_char_p * len(names))(*(name.encode() for name in names))
