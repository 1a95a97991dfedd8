"""The sandboxed helper that makes a repro's folder of what was sent.

ONNX is imported late, since most refusals do not need it and it takes most of the time.
"""

import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro.forms.archives import unpack
from onnx_bisect.repro.forms.files import copy_external, files_in, listing
from onnx_bisect.repro.forms.sniffing import HEAD_BYTES, form_of, is_data, is_script, refusal
from onnx_bisect.sandbox.helper_side import serve

ARCHIVES = ("zip", "tar", "compressed")
MODEL_NAME = re.compile(r"(?i).*\.(onnx(\.txt|te?xt|json)?|textproto|txtpb|pbtxt|prototxt)")
# Worth a refusal of their own where an archive holds no model.
TELLING_NAME = re.compile(r"(?i).*\.(ort|ipynb|pt|pth|ckpt|pkl|safetensors|tflite|h5)")
DOCUMENT_NAME = re.compile(
    r"(?i)(readme|licen[cs]e|notice|changelog)\b.*|.*\.(md|rst|html?|pdf|rtf|log|png|jpe?g)"
)
MODEL_WORDS = re.compile(rb'ir_?[vV]ersion|opset_?[iI]mport|\)\s*=>\s*\(|\bgraph"?\s*:?\s*\{')
NOT_A_MODEL = re.compile(r"(?i)(in|out)put_\d+\.pb|.*\.np[yz]")


def take(request: dict[str, Any]) -> dict[str, Any]:
    """Fill `destination`; or, for a lone model, first ask for the external data beside it."""
    source, name, destination = Path(request["source"]), request["name"], Path("repro")
    folder = _as_folder(source, name, Path("unpacked"))
    files = files_in(folder) if folder else []
    choice = request["script"]
    if folder:
        models_in = _models(files) if choice["entry"] is None else []
        if not models_in and (script := _script_in(folder, files, name, choice["entry"])):
            if request["inputs"]:
                raise refusal(name, "is a script, which takes no inputs. Put its files beside it.")
            return _take_script(script, folder, choice, destination / request["script_folder"])
        source = _only_model(models_in, files, folder, name)
        name = str(source.relative_to(folder))
    form = form_of(source, name)
    if form in ARCHIVES:
        raise _nested(name)

    from onnx_bisect.repro import walking
    from onnx_bisect.repro.forms import external, models

    model, content = models.read_model(source, name, form)
    if choice["entry"] is not None or choice["test"] or choice["packages"]:
        raise refusal(
            name,
            "is a model, and --with, ::TEST and the action `script` are for a script. Name the "
            "script itself, or in a folder or archive give --action script.",
        )
    needed = external.needed_sizes(model, tuple(request["reserved"]))
    if folder:
        copy_external(source.parent, needed, destination)
    elif needed and not request["has_external"]:
        return {"external": needed}
    (destination / request["model_file"]).write_bytes(content)
    # Users call most actions on what onnx.load gives, which has every tensor inside.
    fits = sum((destination / each).stat().st_size for each in needed) <= external.LOADED_BYTES
    if external.load(model, destination, below=None if fits else external.SMALL_BYTES):
        (destination / request["loaded_file"]).write_bytes(model.SerializeToString())

    if request["inputs"]:
        data = _given_inputs(Path(request["inputs"]))
    else:
        weights = {source.parent / location for location in needed}
        data = [path for path in files if is_data(path) and path not in weights]
    if data:
        from onnx_bisect.repro.forms.inputs import write_data_sets

        write_data_sets(data, model.graph, destination)

    operators = [walking.text(node.op_type) for node in walking.nodes(model)]
    facts = {
        "ir_version": model.ir_version,
        "opsets": {
            "" if each.domain == "ai.onnx" else walking.text(each.domain): each.version
            for each in model.opset_import
        },
        "operators": sorted(set(operators)),
        "functions": [walking.text(function.name) for function in model.functions],
        "nodes": len(operators),
    }
    return {"facts": facts}


def _as_folder(source: Path, name: str, unpacked: Path) -> Path | None:
    if source.is_dir():
        return source
    if (form := form_of(source, name)) not in ARCHIVES:
        return None
    unpack(source, name, form, unpacked)
    return unpacked


def _nested(name: str) -> BadInput:
    return refusal(name, "is an archive inside a folder or archive. Unpack it, or send it alone.")


def _script_in(folder: Path, files: list[Path], name: str, entry: str | None) -> Path | None:
    from onnx_bisect.repro.forms.scripts import only_script

    if entry:
        # An archive may have a wrapping folder.
        named = [folder / entry] if folder / entry in files else []
        named = named or [path for path in files if str(path).endswith(f"/{entry}")]
        if len(named) != 1:
            raise refusal(name, f"holds {len(named) or 'no'} files named {entry!r}.")
        return named[0]
    if not (found := only_script(folder, name)) and entry is not None:
        raise refusal(name, "holds no script. Add the .py file.")
    return found


def _take_script(script: Path, folder: Path, choice: dict[str, Any], to: Path) -> dict[str, Any]:
    from onnx_bisect.repro.forms.scripts import read_script

    files = files_in(folder)
    # Without any wrapping folder, so that the same files make the same repro.
    top = Path(os.path.commonpath([path.parent for path in files]))
    for path in files:
        (to / path.relative_to(top)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, to / path.relative_to(top))
    facts = read_script(to, str(script.relative_to(top)), choice["test"], choice["packages"])
    # The test and the packages are part of what the repro's id names.
    to.with_name("script.json").write_text(json.dumps(facts["script"], sort_keys=True))
    return {"facts": facts}


def _others(files: list[Path]) -> list[Path]:
    """The files whose names do not say whether they are models."""
    names = (MODEL_NAME, NOT_A_MODEL)
    return [path for path in files if not any(each.fullmatch(path.name) for each in names)]


def _models(files: list[Path]) -> list[Path]:
    """The models among the files: by their names, or failing that by their content."""
    named = [path for path in files if MODEL_NAME.fullmatch(path.name)]
    return named + [path for path in _others(files) if _is_model(path, binary_only=bool(named))]


def _only_model(found: list[Path], files: list[Path], folder: Path, name: str) -> Path:
    others = _others(files)
    if len(found) > 1:
        names = listing(path.relative_to(folder) for path in found)
        raise refusal(name, f"holds several models: {names}. Send one at a time.")
    if found:
        return found[0]
    # Reading the likeliest file says why it is no model.
    likely = [path for path in others if TELLING_NAME.fullmatch(path.name)]
    likely += [path for path in others if len(others) == 1 and _may_be_meant(path)]
    if likely:
        return likely[0]
    if files and all(path.suffix == ".npy" for path in files):
        raise refusal(name, "holds NumPy arrays and no model. Give it with --inputs.")
    names = listing(path.relative_to(folder) for path in files)
    raise refusal(name, f"holds no ONNX model (its files: {names}). Add the .onnx file, unpacked.")


def _may_be_meant(path: Path) -> bool:
    """Whether a file may be a broken model, and not a README or a list of requirements."""
    if DOCUMENT_NAME.fullmatch(path.name):
        return False
    if form_of(path, path.name) != "text":
        return True
    with path.open("rb") as file:
        return bool(MODEL_WORDS.search(file.read(HEAD_BYTES)))


def _is_model(path: Path, binary_only: bool) -> bool:
    try:
        form = form_of(path, path.name)
        if form in ARCHIVES or (binary_only and form == "text") or is_script(path, path.name):
            return False
        from onnx_bisect.repro.forms.models import read_model

        model, _ = read_model(path, path.name, form)
    except BadInput:
        return False
    return bool(model.graph.node or model.opset_import)


def _given_inputs(source: Path) -> list[Path]:
    folder = source
    if source.is_file():
        if not re.search(r"(?i)\.(zip|tar|tgz|tar\.\w+)$", source.name):
            return [source]
        folder = _as_folder(source, source.name, Path("inputs")) or source
    files = files_in(folder) if folder.is_dir() else []
    if data := [path for path in files if is_data(path)]:
        return data
    raise refusal(source.name, "holds no inputs. Give an .npz, or test_data_set_N/input_K.pb.")


if __name__ == "__main__":
    serve(take)
