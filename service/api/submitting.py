"""A form, as curl or a browser sends it, becomes a repro and a job on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import get_origin

from starlette.datastructures import FormData, UploadFile

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.errors import BadInput
from onnx_bisect.kinds import KINDS
from onnx_bisect.repro.repro import ScriptChoice
from service.api.common import check_form_text
from service.context import Service
from service.db.tables import JobRow, Json, ReproRow, Token
from service.queue import jobs
from service.storage import repros
from service.storage.repros import Sent

# The `kind` that stores the model and starts nothing.
NO_JOB = "none"
# For starlette's `request.form`: text fields are held in memory, files are not.
FORM_LIMITS = {"max_files": 2, "max_fields": 200, "max_part_size": 256 << 10}


@dataclass(frozen=True)
class Submitted:
    repro: ReproRow
    job: JobRow | None
    # False where the same job had been asked for before.
    created: bool


def submit(
    service: Service, model: Sent, inputs: Sent | None, kind: str, options: Json
) -> Submitted:
    """Store a model and start a job on it. Options are checked first, which is cheaper."""
    if kind == NO_JOB:
        if options:
            raise BadInput(f"No job is started, so {', '.join(options)} would have no effect.")
        return Submitted(repros.receive(service, model, inputs), None, True)
    jobs.checked_options(kind, options)
    if not KINDS[kind].needs_repro:
        raise BadInput(f"A {kind} job takes no model. Start it at /api/v1/jobs.")
    repro = repros.receive(service, model, inputs)
    return Submitted(repro, *jobs.start(service, kind, repro.id, options))


def submit_form(service: Service, form: FormData, token: Token | None = None) -> Submitted:
    """Submit a form, whose `model` and `inputs` are files, and `kind` and options text."""
    check_form_text(form)
    files, fields = {}, []
    for name, value in form.multi_items():
        if isinstance(value, UploadFile):
            if name not in ("model", "inputs") or name in files:
                raise BadInput("Send one file as `model`, and at most one as `inputs`.")
            # A browser sends a file field that was left empty as a file without a name.
            if value.filename or value.size:
                files[name] = Sent(value.filename or name, value.file)
        elif name in ("model", "inputs") and value:
            raise BadInput(f"`{name}` must be a file. With curl, write -F {name}=@FILE.")
        elif name not in ("kind", "script", "with"):
            fields.append((name, value))
    if "model" not in files:
        raise BadInput("The form has no `model` file. With curl, write -F model=@FILE.")
    kind = str(form.get("kind") or "find").strip()
    options, packages = options_from(kind, fields), map(str, form.getlist("with"))
    model = as_script(files["model"], str(form.get("script") or ""), packages, options, token)
    return submit(service, model, files.get("inputs"), kind, options)


def as_script(
    sent: Sent, named: str, packages: Iterable[str], options: Json, token: Token | None
) -> Sent:
    """The file with what a form says of a script. `named` is FILE, FILE::TEST or ::TEST."""
    entry, _, test = named.strip().partition("::")
    choice = ScriptChoice(
        entry=entry or ("" if options.get("action") == SCRIPT else None),
        test=test or None,
        packages=tuple(filter(None, map(str.strip, packages))),
    )
    return replace(sent, script=choice, scope=token.scope if token else None)


def options_from(kind: str, fields: Iterable[tuple[str, str]]) -> Json:
    """Options from text fields. A list is a repeated field, and an empty field is left out."""
    known = KINDS[kind].options.model_fields if kind in KINDS else {}
    options: Json = {}
    for spelled, value in fields:
        name, text = spelled.replace("-", "_"), value.strip()
        if not text:
            continue
        if name in known and get_origin(known[name].annotation) is tuple:
            options.setdefault(name, []).append(text)
        elif options.setdefault(name, text) != text:
            raise BadInput(f"{name} is given twice, and takes one value.")
    return options
