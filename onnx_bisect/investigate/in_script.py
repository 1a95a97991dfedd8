"""The search for one script: whether it shows anything of ONNX, then releases, commits, patch."""

from dataclasses import replace

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.investigate.answer import Answer, Releases, Symptom
from onnx_bisect.investigate.answering import of_releases, with_first_runtime
from onnx_bisect.investigate.ends import Ends, find_ends, sweep_onnx
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.in_onnx import OnnxSearch
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.script_faults import (
    Fault,
    doubt,
    fault_of,
    unrunnable,
    why_inapplicable,
)
from onnx_bisect.investigate.sweep import Sweep

MUST_FAIL = (
    "A script passes when it exits 0. If it only prints a wrong result, add an assert that fails "
    "on that result."
)


def solve_script(job: Job, options: FindOptions) -> Answer:
    swept = sweep_onnx(job, SCRIPT, options).without_candidates(None, [options.bad])
    # Before anything is built for a script that cannot work.
    if fault := fault_of(swept, options.bad):
        return _at_fault(swept, fault, options)
    ends = find_ends(job, SCRIPT, options)
    if ends is None:
        if fault := unrunnable(swept, options.bad):
            return _at_fault(swept, fault, options)
        return _not_reproduced(swept, options).noting(*why_inapplicable(swept), MUST_FAIL)
    answer = _of_releases(ends)
    job.evidence.tell(headline(answer, is_final=False))
    if options.releases_only:
        return answer
    builds_no_package = True
    if builds_no_package:
        return answer.noting("Only releases were tried: a script cannot be run on a commit.")
    answer = OnnxSearch(ends, options).answer(answer)
    if answer.owner is None and (answer.fix or answer.origin):
        # A commit made the difference, so the doubt is settled.
        notes = tuple(each for each in answer.notes if each != doubt(ends))
        return replace(answer, owner="onnx", notes=notes)
    return answer


def _of_releases(ends: Ends) -> Answer:
    unsure = doubt(ends)
    answer = replace(of_releases(ends), owner=None if unsure else "onnx")
    answer = with_first_runtime(answer, ends.prober.job.workspace.pins)
    return answer.noting(*filter(None, [unsure]), *why_inapplicable(ends.sweep))


def _not_reproduced(swept: Sweep, options: FindOptions) -> Answer:
    releases = Releases(swept.points(None), windows=swept.windows())
    return Answer("not_reproduced", SCRIPT, bad=options.bad, onnx=releases).noting(*swept.notes())


def _at_fault(swept: Sweep, fault: Fault, options: FindOptions) -> Answer:
    answer = _not_reproduced(swept, options).noting(*fault.notes)
    return replace(answer, script_fault=fault.sentence, symptom=Symptom(fault.seen, None))
