"""What pages call models, jobs, options and downloads, so that no two look alike."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from onnx_bisect.core.markup import counted
from onnx_bisect.investigate.arguments import flag_of
from onnx_bisect.kinds import KINDS
from service.db.tables import JobRow, ReproRow

JOBS = {
    "find": "Search",
    "backports": "Branch check",
    "reduce": "Reduction",
    "build": "ONNX Runtime build",
    "warm": "Cache warming",
}
# The label of each option's field. An option that is not listed is labelled with its name.
FIELDS = {
    "bad": "Fails at",
    "good": "Passes at",
    "expect": "The right result",
    "skip": "Ignore",
    "introduced": "Also find where it began",
    "releases_only": "Only try the releases",
    "runtime": "ONNX Runtime",
    "rtol": "Relative tolerance",
    "atol": "Absolute tolerance",
    "shape": "Input shapes",
    "dim": "Dimensions",
    "value": "Input values",
    "new_runtime": "New ONNX Runtime",
    "from_ref": "From ONNX",
    "to_ref": "To ONNX",
    "base": "Compare with",
    "known": "Add the known bugs",
}
OPTION_OF_FLAG = {
    flag_of(name): name for kind in KINDS.values() for name in kind.options.model_fields
}
# Flags that have no field beside the other options.
ELSEWHERE = {
    "--inputs": "the field “Inputs” when you submit the model",
    "--with": "the field “Packages” when you submit the script",
    "--branch": "the Readiness page",
    "--repo": "the service's ONNX_BISECT_REPO",
    "--runtime-src": "the service's ONNX_BISECT_RUNTIME_SRC",
}
FLAG = re.compile(r"(?<![^\s(])--[a-z]+(?:-[a-z]+)*(?![\w=])")
# These end a model's file name, perhaps several in a row.
EXTENSIONS = re.compile(r"(?i)(\.(onnx\w*|te?xt\w*|json|pb\w*|prototxt|zip|tar|t?gz|xz|bz2|zst))+$")
SHOWN_OPERATORS = 3


def field_label(option: str) -> str:
    return FIELDS.get(option, option.replace("_", " ").capitalize())


def without_flags(message: str) -> str:
    """An engine's sentence, with each command-line flag replaced by its field or setting."""

    def named(found: re.Match[str]) -> str:
        flag = found[0]
        if flag in ELSEWHERE:
            return ELSEWHERE[flag]
        return f"“{field_label(OPTION_OF_FLAG[flag])}”" if flag in OPTION_OF_FLAG else flag

    return FLAG.sub(named, re.sub(r"Give --runtime-src PATH or \S+ or set", "Set", message))


def model_title(repro: ReproRow) -> str:
    """Many models are called model.onnx, so each has its number too."""
    return f"{repro.name} #{repro.number}"


def operators_of(repro: ReproRow) -> str:
    operators = repro.facts["operators"]
    more = len(operators) - SHOWN_OPERATORS
    return ", ".join(operators[:SHOWN_OPERATORS]) + (f" and {more} more" if more > 0 else "")


def job_title(job: JobRow) -> str:
    return f"{JOBS.get(job.kind, job.kind.capitalize())} {job.id}"


def question_of(job: JobRow) -> str:
    """What a job was asked, which tells it from others of its kind."""
    options = dict(job.options)
    if job.kind == "bump":
        ends = f"ONNX {options.pop('from_ref')} → {options.pop('to_ref')}"
        runtimes = [options.pop(name, None) for name in ("runtime", "new_runtime")]
        on = " → ".join(dict.fromkeys(filter(None, runtimes)))
        said = [f"{ends} on ONNX Runtime {on}" if on else ends]
    elif job.kind == "audit":
        said = [options.pop("branch")]
    elif job.kind == "check":
        ends = " → ".join(filter(None, (options.get("base"), options["at"])))
        named = sum(len(options.get(each, ())) for each in ("repros", "cases", "unread"))
        with_stored = options.get("stored", not named)
        which = [counted(named, "repro")] * bool(named) + ["the stored repros"] * with_stored
        which += ["the known bugs"] * options.get("known", False)
        return f"ONNX {ends}, on {' and '.join(which) or 'no repro'}"
    elif job.kind == "backports":
        return ", ".join(options.get("branches", ["the maintained branches"]))
    else:
        said = [options.pop("action")] if "action" in options else []
    return "; ".join([*said, *(_option(name, value) for name, value in options.items())])


def model_file_name(repro: ReproRow) -> str:
    stem = EXTENSIONS.sub("", PurePosixPath(repro.name).name) or "model"
    if repro.facts.get("script"):
        return f"{PurePosixPath(stem).stem}-{repro.number}.zip"
    return f"{stem}-{repro.number}.onnx"


def job_file_name(job_id: int, name: str) -> str:
    """A browser would save a second 1.17.patch under a name that the commands do not use."""
    path = PurePosixPath(name.replace("/", "-"))
    return f"{path.stem}-job{job_id}{path.suffix}"


def with_saved_names(commands: str, job_id: int, names: Iterable[str]) -> str:
    """Commands that name a job's files as a browser saves them."""
    saved = {name: job_file_name(job_id, name) for name in names}
    return re.sub(r"\S+", lambda word: saved.get(word[0], word[0]), commands)


def _option(name: str, value: object) -> str:
    label = "expecting" if name == "expect" else field_label(name)
    label = label if label.startswith("ONNX") else label[0].lower() + label[1:]
    if isinstance(value, bool):
        return label if value else f"no {label}"
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    # The text of a whole file is no title.
    return f"with {label}" if len(text) > 60 or "{" in text else f"{label} {text}"
