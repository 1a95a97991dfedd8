"""What an ONNX knows, and which of the things that a test uses an older one does not know."""

import contextlib
import functools
import importlib
import sys
from typing import Any, Dict, Iterator, List, Set

from ..script_probe.failures import Places

# The functions from which a test gets its models and schemas.
MAKERS = {
    "onnx.helper": ("make_model", "make_model_gen_version", "make_function", "make_tensor"),
    "onnx.parser": ("parse_model", "parse_function", "parse_graph"),
    "onnx.version_converter": ("convert_version",),
    "onnx.defs": ("get_schema",),
}
# Some tests make thousands of models, or huge ones.
MAX_MADE, MAX_MESSAGES = 200, 20_000


def vocabulary() -> Dict[str, Any]:
    onnx = importlib.import_module("onnx")
    opsets: Dict[str, int] = {}
    schemas = onnx.defs.get_all_schemas_with_history()
    for each in schemas:
        opsets[each.domain] = max(opsets.get(each.domain, 0), each.since_version)
    return {
        "opsets": {**opsets, "": onnx.defs.onnx_opset_version()},
        "operators": sorted({_name(each) for each in schemas}),
        "types": sorted(onnx.TensorProto.DataType.keys()),
        "numpy": importlib.import_module("numpy").__version__,
    }


def _name(schema: Any) -> str:
    return f"{schema.name}-{schema.since_version}"


class Novelty:
    """Makes the older ONNX's newest opset the default, and watches what the tests make.

    A test that names no opset then asks the same of both.
    """

    def __init__(self, older: Dict[str, Any], places: Places) -> None:
        self._onnx: Any = importlib.import_module("onnx")
        self._opsets, self._types = older["opsets"], older["types"]
        self._places = places
        self._made: List[Any] = []
        self._get_schema = self._onnx.defs.get_schema
        # Tests register schemas of their own.
        self._domains = set(vocabulary()["opsets"])
        default = min(self._opsets[""], self._onnx.defs.onnx_opset_version())
        self._onnx.defs.onnx_opset_version = lambda: default
        for name, functions in MAKERS.items():
            module = importlib.import_module(name)
            for function in filter(vars(module).__contains__, functions):
                setattr(module, function, self._watched(getattr(module, function)))

    def take(self) -> Dict[str, List[str]]:
        """What was used since the last call, as fields of a test's result."""
        newer: Set[str] = set()
        opsets: Set[str] = set()
        for made in self._made[:MAX_MADE]:
            imports = getattr(made, "opset_import", ())
            versions = {_domain(each.domain): each.version for each in imports}
            newer.update(self._newer_in(made, versions))
            opsets.update(str(v) for name, v in versions.items() if self._is_newer(name, v))
        self._made.clear()
        return {"newer": sorted(newer), "newer_opsets": sorted(opsets)}

    def _watched(self, function: Any) -> Any:
        @functools.wraps(function)
        def call(*arguments: Any, **named: Any) -> Any:
            made = function(*arguments, **named)
            if self._places.is_own(sys._getframe(1).f_code.co_filename):
                self._made.append(made)
            return made

        return call

    def _is_newer(self, domain: str, version: int) -> bool:
        return domain in self._domains and version > self._opsets.get(domain, 0)

    def _newer_in(self, made: Any, versions: Dict[str, int]) -> Iterator[str]:
        is_schema = isinstance(made, self._onnx.defs.OpSchema)
        schemas = [made] if is_schema else []
        types = {number: name for name, number in self._onnx.TensorProto.DataType.items()}
        for message in () if is_schema else _messages(made):
            if isinstance(message, self._onnx.NodeProto):
                domain = _domain(message.domain)
                with contextlib.suppress(Exception):
                    schemas.append(self._get_schema(message.op_type, versions[domain], domain))
            number = getattr(message, "elem_type", getattr(message, "data_type", None))
            if isinstance(number, int) and types.get(number, "UNDEFINED") not in self._types:
                yield types[number]
        yield from (_name(s) for s in schemas if self._is_newer(s.domain, s.since_version))


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def _messages(root: Any) -> Iterator[Any]:
    waiting = [root]
    for _ in range(MAX_MESSAGES):
        if not waiting:
            return
        yield (message := waiting.pop())
        for field, value in message.ListFields():
            if field.message_type:
                waiting.extend([value] if hasattr(value, "ListFields") else value)
