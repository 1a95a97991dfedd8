"""What is known of a repro's inputs, before any release runs on them."""

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.job import Job
from onnx_bisect.runners.examination.results import Examination
from onnx_bisect.runners.examiner import examine_request


def examined(job: Job) -> Examination:
    """Refuses a --shape, --dim or --value that does not fit the model."""
    seen = job.evidence.need_one(examine_request(job.repro), "Preparing the inputs")
    examination = Examination(**seen.answer)
    if examination.unmet_wish:
        raise BadInput(examination.unmet_wish)
    return examination
