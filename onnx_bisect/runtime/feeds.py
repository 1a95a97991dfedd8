"""Runs in the sandbox: writes what a model is fed, and the outputs that came with it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from build_scripts.runtime import values
from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro import arrays, walking
from onnx_bisect.repro.reduce.values import on_our_runtime, on_the_reference, write_data_set
from onnx_bisect.runtime.data_sets import SAVED_FOLDER, Wishes, data_file
from onnx_bisect.runtime.making_up import GUESSES, STYLES, Maker, Style
from onnx_bisect.runtime.precision import roundings
from onnx_bisect.sandbox.forking import CHILDREN, call_in_child
from onnx_bisect.sandbox.helper_side import serve

Feeds = dict[str, Any]
Sets = dict[Style, Feeds]
READERS: dict[str | None, tuple[Any, Any]] = {
    "sequence_type": (onnx.SequenceProto, numpy_helper.to_list),
    "optional_type": (onnx.OptionalProto, numpy_helper.to_optional),
    "map_type": (onnx.MapProto, numpy_helper.to_dict),
}


def handle(request: dict[str, Any]) -> dict[str, Any]:
    """Writes each data set's inputs and expected outputs. Answers with the fields of an About."""
    CHILDREN.seconds = request["seconds"]
    path, wishes = Path(request["model"]), Wishes(**request["wishes"])
    model = onnx.load(path, load_external_data=False)
    graph = model.graph
    weights = {tensor.name for tensor in graph.initializer}
    inputs = sorted(graph.input, key=lambda value: value.name in weights)
    folders = sorted(path.parent.glob("test_data_set_*"), key=lambda to: (len(to.name), to.name))
    sets: list[tuple[Feeds, Feeds]] = []
    made_up = None
    for folder in folders or [path.parent]:
        given = _read(folder, "input", inputs)
        missing = [each for each in inputs if each.name not in given.keys() | weights]
        maker = Maker(graph, missing, given, wishes)
        maker.check_wishes()
        if not missing:
            sets.append((given, _read(folder, "output", graph.output)))
            continue
        usable = _usable(path, maker)
        made = usable or {STYLES[0]: maker.make(GUESSES[0], STYLES[0])}
        # Outputs that came with other inputs than these say nothing.
        sets += [(feeds, {}) for feeds in made.values()]
        first = next(iter(made.values()))
        made_up = {
            "types": {walking.text(each.name): _type(first[each.name]) for each in missing},
            "sets": list(made),
            "values": wishes.value,
            "is_doubtful": not usable and maker.is_guessing(),
        }
    for number, (feeds, expected) in enumerate(sets):
        values.save(data_file(Path(), "inputs", number), arrays.portable(feeds))
        values.save(data_file(Path(), "expected", number), arrays.portable(expected))
    if made_up:
        _save(model, path.name, inputs, [feeds for feeds, _ in sets])
    known = {walking.text(name): each for name, each in roundings(model).items()}
    outputs = [walking.text(each.name) for each in graph.output]
    random = [name for name in outputs if name in known and known[name].precision == "random"]
    return {
        "has_expected": [bool(expected) for _, expected in sets],
        "made_up": made_up,
        "roundings": {name: asdict(each) for name, each in known.items()},
        "random": random,
        "is_all_random": bool(random) and random == outputs,
    }


def _usable(path: Path, maker: Maker) -> Sets:
    """The sets of the first guess that the model can take; none if it takes no guess."""
    guesses = GUESSES if maker.is_guessing() else GUESSES[:1]
    choices = [partial(maker.make, guess) for guess in guesses]
    # Refuses what cannot be made up, which a child would take for a failure of the model.
    choices[0](STYLES[0])
    # Either may have the very bug, so the other one is asked too.
    for engine in (on_our_runtime, on_the_reference):
        ended = call_in_child(partial(_first_that_runs, engine, path, choices))
        if ended.value:
            choice, styles = ended.value
            make = choices[choice]
            if engine is on_our_runtime and len(styles) < len(STYLES):
                second = call_in_child(partial(_first_that_runs, on_the_reference, path, [make]))
                styles += second.value[1] if second.value else []
            return _distinct({style: make(style) for style in STYLES if style in styles})
        if ended.timed_out:
            break
    return {}


def _first_that_runs(
    engine: Callable[[Any], Callable[[Feeds], Any]],
    path: Path,
    choices: Sequence[Callable[[Style], Feeds]],
) -> tuple[int, list[Style]] | None:
    run = engine(str(path))

    def outputs(feeds: Callable[[], Feeds]) -> Any:
        try:
            return run(feeds())
        except Exception:
            return None

    for number, make in enumerate(choices):
        if (first := outputs(partial(make, STYLES[0]))) is not None:
            others = {style: outputs(partial(make, style)) for style in STYLES[1:]}
            # A new NaN means that some operator was given what it is not defined for.
            fitting = [
                style
                for style, found in others.items()
                if found is not None and (_is_finite(found) or not _is_finite(first))
            ]
            return number, [STYLES[0], *fitting]
    return None


def _is_finite(value: Any) -> bool:
    if isinstance(value, list | dict):
        return all(map(_is_finite, value.values() if isinstance(value, dict) else value))
    array = np.asarray(value)
    return array.dtype.kind not in "fc" or bool(np.isfinite(array).all())


def _distinct(sets: Sets) -> Sets:
    first = {values.encode(arrays.portable(list(sets[s].values()))): s for s in reversed(sets)}
    return {style: feeds for style, feeds in sets.items() if style in first.values()}


def _read(folder: Path, side: str, declared: Sequence[onnx.ValueInfoProto]) -> Feeds:
    found = {}
    for position, value in enumerate(declared):
        if (file := folder / f"{side}_{position}.pb").is_file():
            tensor = (onnx.TensorProto, numpy_helper.to_array)
            proto, convert = READERS.get(value.type.WhichOneof("value"), tensor)
            try:
                found[value.name] = convert(proto.FromString(file.read_bytes()))
            except (ValueError, TypeError) as error:
                raise BadInput(f"The value given for {value.name!r} is damaged: {error}") from error
    return found


def _type(value: Any) -> str:
    if isinstance(value, list):
        return f"a sequence of {len(value)} {_type(value[0])}"
    element = "string" if value.dtype == object else value.dtype.name
    return f"{element}[{','.join(map(str, value.shape))}]"


def _save(
    model: onnx.ModelProto, name: str, inputs: Sequence[onnx.ValueInfoProto], sets: Sequence[Feeds]
) -> None:
    """The data sets, with a model that has their inputs and nothing else."""
    (folder := Path(SAVED_FOLDER)).mkdir()
    graph = onnx.GraphProto(name="inputs", input=inputs)
    onnx.save(onnx.ModelProto(ir_version=model.ir_version, graph=graph), folder / name)
    for number, feeds in enumerate(sets):
        write_data_set(graph, feeds, folder / f"test_data_set_{number}")


if __name__ == "__main__":
    serve(handle)
