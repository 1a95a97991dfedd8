"""A release that refuses a model's IR version, opset or operator. That is no bug, but has cures."""

from dataclasses import replace

from onnx_bisect.investigate.answer import Answer, Releases, Symptom
from onnx_bisect.investigate.runtimes.cures import older_model, other_releases
from onnx_bisect.investigate.runtimes.survey import Survey


def too_old(answer: Answer, found: Survey, version: str) -> Answer:
    swept, refusing = found.swept, found.too_old
    seen, later = swept.seen[version], swept.after(version)
    first = next((each for each in later if each not in refusing), None)
    points = (
        point.model_copy(update={"verdict": "same", "outcome": "error"})
        if point.label in refusing
        else point
        for point in swept.points(None)
    )
    mended = older_model(found.job, swept.requests[version], seen)
    return replace(
        answer,
        status="range" if first else "still_failing",
        bad=f"ORT {version}",
        symptom=Symptom(seen, "too old for the model"),
        runtime=Releases(tuple(points), tuple(refusing), first, windows=swept.windows()),
        workarounds=(*other_releases(swept, version), *mended),
    )
