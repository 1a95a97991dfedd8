"""The job `triage`, whose steps `find` shares."""

from dataclasses import replace

from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.triage.judging import triage_of
from onnx_bisect.investigate.triage.result import Triage, TriageOptions
from onnx_bisect.jobs.triage.markdown import render


class TriageReport(Triage):
    def markdown(self) -> str:
        """Public, as `FindReport.triage`."""
        return render(self)


def plan_triage(job: Job, options: TriageOptions) -> TriageReport:
    if job.repro.script:
        from onnx_bisect.investigate.in_script import model_in

        job = replace(job, subject=model_in(job, options.runtime).model)
    return TriageReport(**dict(triage_of(job, options)))
