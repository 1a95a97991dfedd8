"""Which repros a check runs."""

from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.paths import KNOWN
from onnx_bisect.investigate.cases import folders
from onnx_bisect.investigate.cases.case import LONGEST_NAME, Case, with_distinct_names
from onnx_bisect.investigate.cases.stored import named
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.check.report import CheckOptions


def gather(job: Job, options: CheckOptions) -> list[Case]:
    cases = [each.model_copy(update={"origin": "given"}) for each in options.cases]
    cases += [_by_name(job, name) for name in options.repros]
    if job.subject:
        cases.append(Case(name=job.subject.name[-LONGEST_NAME:], repro=job.subject.id))
    if options.stored or (options.stored is None and not cases and not options.unread):
        cases += job.stored_cases()
    known = [_known(job, folder) for folder in _known_folders()] if options.known else []
    return with_distinct_names([*cases, *known])


def _by_name(job: Job, name: str) -> Case:
    if case := named(job.stored_cases(), name):
        return case
    if folder := next((each for each in _known_folders() if each.name == name), None):
        return _known(job, folder)
    try:
        repro = job.workspace.repros.get(name)
    except BadInput:
        raise BadInput(
            f"{name!r} is neither a file nor a stored repro. `onnx-bisect repros list` shows those."
        ) from None
    return Case(name=repro.name[-LONGEST_NAME:], repro=repro.id)


def _known_folders() -> list[Path]:
    return folders.members_of(KNOWN) or []


def _known(job: Job, folder: Path) -> Case:
    def store(sent: folders.Sent) -> str:
        repro = job.workspace.repros.add(sent.path, name=sent.name + sent.path.suffix)
        job.workspace.repros.publish(repro)
        return repro.id

    return folders.read(folder).case(store).model_copy(update={"origin": "known"})
