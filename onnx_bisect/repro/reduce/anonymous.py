"""Replace what is private in a model: every name and label, and the values of its tensors."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import Candidate, Removal
from onnx_bisect.repro.reduce.shrinker import Shrinker
from onnx_bisect.repro.reduce.trimming import clear_labels, messages
from onnx_bisect.repro.reduce.weights import FEW_ELEMENTS, set_values

PUBLIC_DOMAINS = ("ai.onnx", "com.microsoft", "com.ms.internal")
# The fields of an attribute that can hold weights or words: a tree ensemble has nothing else.
PAYLOADS = ("f", "floats", "s", "strings", "ints")
NOTHING_WRITTEN = "Nothing was written. Reduce it without --anonymize, and edit the result."


def anonymize(shrinker: Shrinker) -> list[str]:
    """Make the shrinker's model anonymous. Returns the few values that the failure needs."""
    if shrinker.take(Removal(["names"], lambda _: [_renamed(shrinker.best)]), hurry=False):
        raise BadInput(f"The failure goes when names are replaced. {NOTHING_WRITTEN}")
    base = shrinker.best
    holders = _holders(base)

    def without(positions: Sequence[int]) -> Iterator[Candidate]:
        candidate = base.copy(feeds=base.feeds and dict(base.feeds))
        copies = _holders(candidate)
        for position in positions:
            _replace(candidate, copies[position], np.random.default_rng(position))
        yield candidate

    left = shrinker.take(Removal(range(len(holders)), without), hurry=False)
    kept = [_content(base, holders[position]) for position in left]
    if any(array.size > FEW_ELEMENTS for array in kept):
        raise BadInput(f"The failure goes when the weights are replaced. {NOTHING_WRITTEN}")
    return [str(array.tolist()) for array in kept if array.size]


class _Names:
    """One new name for each old one, whatever it names, so that messages can be read back."""

    def __init__(self) -> None:
        self.new: dict[str, str] = {"": ""}
        self._counts: Counter[str] = Counter()

    def __call__(self, old: str, kind: str) -> str:
        if old not in self.new:
            self._counts[kind] += 1
            self.new[old] = f"{kind}_{self._counts[kind]}"
        return self.new[old]

    def put(self, message: Any, kind: str, *fields: str) -> None:
        for field in fields:
            old = getattr(message, field)
            if not isinstance(old, str | bytes):
                old[:] = [self(each, kind) for each in old]
            elif old:
                setattr(message, field, self(old, kind))  # type: ignore[arg-type]


def _is_public(domain: str) -> bool:
    return not domain or any(f"{domain}.".startswith(f"{each}.") for each in PUBLIC_DOMAINS)


def _renamed(base: Candidate) -> Candidate:
    candidate = base.copy()
    model, names = candidate.model, _Names()
    clear_labels(model)
    model.ClearField("domain")
    model.DiscardUnknownFields()
    local = {(function.domain, function.name) for function in model.functions}
    for each in messages(model):
        if isinstance(each, onnx.NodeProto):
            if not _is_public(each.domain) or (each.domain, each.op_type) in local:
                names.put(each, "Op", "op_type", "overload")
                for attribute in each.attribute:
                    names.put(attribute, "attribute", "name")
            names.put(each, "value", "input", "output")
            names.put(each, "node", "name")
        elif isinstance(each, onnx.FunctionProto):
            names.put(each, "Op", "name", "overload")
            names.put(each, "value", "input", "output")
            names.put(each, "attribute", "attribute")
            for attribute in each.attribute_proto:
                names.put(attribute, "attribute", "name")
        elif isinstance(each, onnx.AttributeProto):
            names.put(each, "attribute", "ref_attr_name")
        elif isinstance(each, onnx.ValueInfoProto | onnx.TensorProto | onnx.TypeProto.Opaque):
            names.put(each, "value", "name")
        elif isinstance(each, onnx.GraphProto):
            names.put(each, "graph", "name")
        elif isinstance(each, onnx.TensorShapeProto.Dimension):
            names.put(each, "size", "dim_param")
        if not _is_public(getattr(each, "domain", "")):
            names.put(each, "domain", "domain")
    feeds = base.feeds and {names.new[n]: v for n, v in base.feeds.items() if n in names.new}
    renamed = {new: walking.text(old) for old, new in names.new.items() if old}
    return replace(candidate, feeds=feeds, renamed=renamed)


def _holders(candidate: Candidate) -> list[Any]:
    """Each tensor, attribute and input name that has values of the user's in it."""
    attributes = [
        each
        for each in messages(candidate.model)
        if isinstance(each, onnx.AttributeProto) and _is_payload(each)
    ]
    inputs = [value.name for value in candidate.model.graph.input]
    fed = [name for name in inputs if name in (candidate.feeds or {})]
    return [*walking.tensors(candidate.model), *attributes, *fed]


def _is_payload(attribute: onnx.AttributeProto) -> bool:
    """A few integers are axes, strides or pads: the model's structure, which stays."""
    if attribute.ints:
        return len(attribute.ints) > FEW_ELEMENTS or attribute.name == "value_ints"
    return any(field.name in PAYLOADS for field, _ in attribute.ListFields())


def _content(candidate: Candidate, holder: Any) -> NDArray[Any]:
    if isinstance(holder, str):
        value = (candidate.feeds or {})[holder]
        if isinstance(value, list):
            return np.concatenate([np.empty(0), *map(np.ravel, value)])
        return np.asarray(value)
    if isinstance(holder, onnx.TensorProto):
        try:
            return numpy_helper.to_array(holder)
        except (ValueError, TypeError, KeyError):
            return np.frombuffer(holder.SerializeToString(), np.uint8)
    return np.asarray(onnx.helper.get_attribute_value(holder))


def _replace(candidate: Candidate, holder: Any, random: np.random.Generator) -> None:
    if isinstance(holder, str):
        assert isinstance(candidate.feeds, dict)
        candidate.feeds[holder] = _invented(candidate.feeds[holder], random)
    elif isinstance(holder, onnx.TensorProto):
        set_values(holder, _invented(numpy_helper.to_array(holder), random))
    else:
        values = _invented(_content(candidate, holder), random).tolist()
        holder.CopyFrom(onnx.helper.make_attribute(holder.name, values, attr_type=holder.type))


def _invented(old: Any, random: np.random.Generator) -> Any:
    """Values of the same type and shape that owe nothing to the old ones."""
    if isinstance(old, list):
        return [_invented(each, random) for each in old]
    if not isinstance(old, np.ndarray):
        raise TypeError("Only tensors and their sequences can be replaced.")
    if old.dtype.kind in "OSU":
        words = [f"text_{number}" for number in range(old.size)]
        return np.array(words, dtype=object).reshape(old.shape)
    if old.dtype.kind in "iub":
        return np.ones_like(old)
    return np.asarray(random.integers(1, 9, old.shape) / 8).astype(old.dtype)
