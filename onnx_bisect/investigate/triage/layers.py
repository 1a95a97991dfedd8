"""The runs behind a triage: one for each layer, and a few more where the owner is in doubt."""

from dataclasses import replace

from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.investigate.feeding import examined
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.triage.result import TITLES, Layer, TriageOptions
from onnx_bisect.runners.examination.messages import reason_of
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.runtime.oracle import GIVEN, REFERENCE, Source
from onnx_bisect.runtime.results import Ran
from onnx_bisect.runtime.targets import runtime_wheel

ONNX_LAYERS = ("check", "check-full", "infer-strict", "infer-data-prop")
RUNTIME_LAYERS = ("ort-load", "ort-run")
STEP = "Running every layer"


class Layers:
    """Raises Wanted until each has been run."""

    def __init__(self, job: Job, options: TriageOptions) -> None:
        evidence = Judged(job.evidence, options.oracle_for(job.repro.id))
        self._job = replace(job, evidence=evidence)
        self.has_wishes = bool(evidence.oracle.wishes)
        workspace, repro = job.workspace, job.repro
        self._newest = workspace.targets.wheel(newest_release(job))
        self._runtime = runtime_wheel(workspace.wheels, options.runtime)

        self._requests = {}
        for name in ONNX_LAYERS:
            scope = scope_for(workspace.settings, name, repro)
            target = workspace.targets.at(options.at or self._newest.ref, options.build, scope)
            self._requests[name] = self._request(name, target)
        # Before the runtime's, so that one helper both makes the inputs and examines them.
        self._requests["reference"] = examine_request(repro)
        self._requests["ort-run"] = self._request("ort-run", self._runtime)
        has_run = evidence.need(list(self._requests.values()), STEP)[-1].outcome in ("ok", "wrong")
        if not has_run:
            self._requests["ort-load"] = self._request("ort-load", self._runtime)
        self.examination = examined(self._job)
        if self.examination.outputs and not self.examination.has_expected_outputs:
            evidence = evidence.trusting(self._requests["reference"], REFERENCE)
            self._job = replace(job, evidence=evidence)
        seen = evidence.need(list(self._requests.values()), STEP)
        self._seen = dict(zip(self._requests, seen, strict=True))
        if has_run:
            self._seen["ort-load"] = Observation(outcome="ok", key=self._seen["ort-run"].key)
            self._requests["ort-load"] = self._requests["ort-run"]

        check = self._seen["check"]
        is_parsed = check.stage != "parse" and check.outcome not in ("unbuildable", "tool_error")
        self._seen["parse"] = Observation(outcome="ok") if is_parsed else check
        self._requests["parse"] = self._requests["check"]
        self.rows = tuple(self._row(name) for name in ("parse", *ONNX_LAYERS, *RUNTIME_LAYERS))

    def __getitem__(self, name: str) -> Observation:
        return self._seen[name]

    def outcome(self, name: str) -> str:
        if name in ONNX_LAYERS and self._seen["parse"].outcome != "ok":
            return "not_reached"
        if name == "ort-run" and self._seen["ort-load"].outcome != "ok":
            return "not_reached"
        seen = self._seen[name]
        if name in ONNX_LAYERS and seen.too_new and seen.outcome in ("ok", "error"):
            return "not_applicable"
        # The reference evaluator is a second opinion, and no judge.
        if seen.outcome == "wrong" and not self.examination.has_expected_outputs:
            return "differs"
        return seen.outcome

    @property
    def reference(self) -> Layer:
        opinion, request = self.examination.reference, self._requests["reference"]
        message = opinion.message or self._seen["reference"].message
        return Layer(
            name="reference",
            title=TITLES["reference"],
            on=request.target.label,
            outcome=opinion.outcome,
            reason=message,
            message=message,
            run=self._seen["reference"].key,
        )

    @property
    def compared_with(self) -> Source | None:
        found = self.examination
        if self.outcome("ort-run") not in ("ok", "wrong", "differs"):
            return None
        if Ran.of(self._seen["ort-run"]).is_all_random:
            return None
        return "given" if found.has_expected_outputs else "reference" if found.outputs else None

    @property
    def other_onnx(self) -> str | None:
        """The ONNX that was asked for, where the reference evaluator is not that one's."""
        asked, ours = (self._requests[name].target for name in ("check", "reference"))
        return None if asked.ref == ours.ref else asked.label

    def on_newest(self, name: str) -> tuple[str, Observation] | None:
        """That layer on the newest release, where another ONNX was asked for."""
        if self._requests[name].target == self._newest:
            return None
        request = self._request(self._requests[name].action, self._newest)
        return self._newest.label, self._job.evidence.need_one(request, "Trying the newest ONNX")

    def unoptimized(self, name: str) -> Observation:
        request = self._request(name, self._runtime, optimization="disable")
        return self._job.evidence.need_one(request, "Trying without graph optimizations")

    def on_embedded_onnx(self) -> tuple[str, Observation] | None:
        """Inference on the ONNX release that the runtime holds, with no runtime around it."""
        workspace = self._job.workspace
        pin = workspace.pins.embedded_onnx(self._runtime.ref)
        if pin is None or not workspace.wheels.has("onnx", pin.onnx):
            return None
        request = self._request("infer-strict", workspace.targets.wheel(pin.onnx))
        return pin.onnx, self._job.evidence.need_one(request, "Trying the runtime's own ONNX")

    def _request(self, action: str, target: Target, **options: str) -> RunRequest:
        return RunRequest(repro=self._job.repro.id, action=action, target=target, options=options)

    def _row(self, name: str) -> Layer:
        seen, request, outcome = self._seen[name], self._requests[name], self.outcome(name)
        label = request.target.label
        is_told = outcome not in ("ok", "not_reached")
        reason = reason_of(seen) if is_told else None
        if name == "ort-run" and outcome == "ok":
            against = {"given": GIVEN, "reference": REFERENCE}.get(self.compared_with or "")
            reason = f"It agrees with {against}." if against else "It runs; nothing was compared."
        if outcome == "not_applicable" and seen.too_new:
            reason = "The model's IR version or opset is newer than this ONNX."
        return Layer(
            name=name,
            title=TITLES[name],
            on=label if name in RUNTIME_LAYERS else f"onnx {label}",
            outcome=outcome,
            reason=reason,
            message=seen.message if is_told else None,
            run=seen.key or request.key,
        )


def newest_release(job: Job) -> str:
    return [each for each in job.workspace.wheels.releases("onnx") if "rc" not in each][-1]
