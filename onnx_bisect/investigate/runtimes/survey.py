"""One action on every release of ONNX Runtime, with their outputs compared."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.markup import counted
from onnx_bisect.core.observation import Observation
from onnx_bisect.core.versions import is_wheel_file
from onnx_bisect.investigate.chains import runtime_wheels
from onnx_bisect.investigate.feeding import examined
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.runtime_parts import Comparison
from onnx_bisect.investigate.runtimes.trust import Trust, Witnesses
from onnx_bisect.investigate.sweep import Sweep, sweep
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runtime.differences import Deviation
from onnx_bisect.runtime.oracle import REFERENCE, fails_on_a_guess
from onnx_bisect.runtime.results import Ran
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.outcomes import CRASHES, FAILURES
from onnx_bisect.search.signature import signature

LACKS_OPERATOR = re.compile(r"NOT_IMPLEMENTED|is not a registered function/op|No Op registered")


@dataclass(frozen=True)
class Survey:
    # Its evidence is `judged`.
    job: Job
    judged: Judged
    action: str
    swept: Sweep
    trust: Trust
    # The release that the user names as bad.
    named: str | None

    @property
    def ran(self) -> list[str]:
        """The releases that gave outputs."""
        return _with_outputs(self.swept)

    @property
    def too_old(self) -> list[str]:
        return [version for version, seen in self.swept.seen.items() if seen.too_new]

    def bad(self) -> str | None:
        """The release whose failure is chased: the one that is named, or else the newest."""
        swept = self.swept
        if self.named:
            return self.named if swept.outcome(self.named) in FAILURES else None
        failing = swept.having(*FAILURES)
        if not self.trust.is_decisive:
            failing = swept.having(*CRASHES, "error") or failing
        if not failing or swept.outcome(failing[-1]) != "error":
            return failing[-1] if failing else None
        # A crash that has since become a clean error is the bug, and the error is its fix.
        passing = [
            version for version in swept.before(failing[-1]) if version in swept.having("ok")
        ]
        stretch = swept.after(passing[-1]) if passing else list(swept.seen)
        return ([v for v in swept.having(*CRASHES) if v in stretch] or failing)[-1]

    def refusing(self) -> str | None:
        """The release that is asked about, or else the newest, if it is too old for the model."""
        version = self.named or list(self.swept.seen)[-1]
        return version if version in self.too_old else None

    def is_shown(self, version: str) -> bool:
        """Whether that release's failure is a fault, and neither a mere change nor our guess."""
        seen = self.swept.seen[version]
        return self.trust.is_decisive if seen.outcome == "wrong" else not fails_on_a_guess(seen)

    def comparison(self, bad: str | None) -> Comparison:
        trust, is_fed = self.trust, self.action == "ort-run"
        examination = examined(self.job) if is_fed else None
        is_wrong = bad is not None and self.swept.outcome(bad) == "wrong"
        return Comparison(
            source=trust.source,
            account=" ".join(filter(None, self._account())),
            deviation=self._deviation(bad) if bad else trust.dissent or self._deviation(self.named),
            is_disputed=not trust.is_decisive and (is_wrong if bad else bool(trust.dissent)),
            made_up=examination and examination.made_up,
            saved_inputs=examination and examination.saved_inputs,
            against=trust.oracle.name,
            oracle=trust.oracle.model_dump_json(exclude_defaults=True),
        )

    def _deviation(self, version: str | None) -> Deviation | None:
        runs = [self.swept.seen[each] for each in ([version] if version else self.ran)]
        found = filter(None, (Ran.of(seen).deviation for seen in runs))
        return max(found, key=lambda each: each.badness, default=None)

    def _account(self) -> Iterator[str]:
        trust, ran = self.trust, self.ran
        if self.action != "ort-run":
            yield trust.because or "The model was only loaded, so no outputs were compared."
            return
        if not ran:
            yield "No release gave outputs, so nothing was compared."
            unrun = (seen for seen in reversed(list(self.swept.seen.values())) if _is_unrun(seen))
            yield next((seen.message or "" for seen in unrun), "")
            return
        against = {
            "given": "the expected outputs that came with the model",
            "baseline": f"those of the baseline, {trust.oracle.name}",
            "reference": f"each other, and with those of {REFERENCE}",
            "releases": "each other",
        }.get(trust.source or "")
        if trust.source == "releases" and trust.oracle.trusted and trust.oracle.trusted.options:
            against = f"each other, and with those of {trust.oracle.name}"
        if against:
            yield f"The outputs of {counted(len(ran), 'release')} were compared with {against}."
        else:
            yield "No values were compared."
        yield trust.because
        newest = Ran.of(self.swept.seen[ran[-1]])
        if random := ", ".join(map(repr, newest.random)):
            yield f"Random numbers go into {random}, so only shapes count there."
        if newest.missing_locale:
            yield f"This machine lacks the locale {newest.missing_locale}; C.UTF-8 stood in for it."


def survey(job: Job, action: str, options: FindOptions) -> Survey:
    wheels, chain = job.workspace.wheels, runtime_wheels(job.workspace)
    named, baseline = (
        v and runtime_wheel(wheels, v).ref for v in (options.runtime, options.baseline)
    )
    if named and named == baseline:
        raise BadInput(f"ONNX Runtime {named} is given to both --runtime and --baseline.")
    if nightly := next(
        (v for v in (named, baseline) if v and ".dev" in v and not is_wheel_file(v)), None
    ):
        raise BadInput(f"ONNX Runtime {nightly} is a nightly wheel. Name a release or a commit.")
    judged = Judged(job.evidence, options.oracle_for(job.repro.id))
    job = replace(job, evidence=judged)
    if action == "ort-run":
        examined(job)
    first = sweep(job, chain, action)
    is_unrun = not _with_outputs(first) and any(map(_is_unrun, first.seen.values()))
    stages = {first.seen[version].stage for version in first.having(*FAILURES)}
    if is_unrun and stages == {"load"}:
        # Only a load can tell the releases apart.
        loading = survey(job, "ort-load", options)
        because = "The model could be loaded but not run, so no outputs were compared."
        return replace(loading, trust=replace(loading.trust, because=because))
    trust = _trust(job, judged, first, baseline, named)
    if _with_outputs(first):
        trust = replace(trust, oracle=trust.oracle.model_copy(update={"doubts_guesses": False}))
    judged = Judged(judged, trust.oracle)
    job = replace(job, evidence=judged)
    swept = sweep(job, chain, action)
    swept = replace(swept, seen=_with_missing_operators_as_too_old(swept))
    swept = replace(swept, details=dict(_details(swept, action, trust)))
    return Survey(job, judged, action, swept, trust, named)


def _trust(
    job: Job, judged: Judged, swept: Sweep, baseline: str | None, named: str | None
) -> Trust:
    oracle, ran = judged.oracle, _with_outputs(swept)
    if baseline and baseline not in (*ran, *swept.having("ok")):
        seen, working = swept.seen[baseline], ran or swept.having("ok")
        offer = f"Name one that does, such as {working[-1]}." if working else "No release does."
        why = seen.message or signature(seen) or seen.outcome
        raise BadInput(f"The baseline, ORT {baseline}, does not run the model. {offer} ({why})")
    if not ran:
        return Trust(oracle, None)
    newest = Ran.of(swept.seen[ran[-1]])
    if newest.differences is not None:
        return Trust(oracle, "given", "Those rank above the baseline." if baseline else "")
    if baseline:
        trust = Trust(oracle.trusting(swept.requests[baseline]), "baseline")
    else:
        runs = {version: swept.requests[version] for version in ran}
        trust = Witnesses(judged, runs, examine_request(job.repro)).trust(named)
    is_blind = newest.is_all_random and trust.is_decisive
    return replace(trust, source=None, because="") if is_blind else trust


def _with_outputs(swept: Sweep) -> list[str]:
    return [
        v for v, seen in swept.seen.items() if seen.answer.get("outputs") and not seen.retracted
    ]


def _is_unrun(seen: Observation) -> bool:
    return seen.outcome == "not_applicable"


def _with_missing_operators_as_too_old(swept: Sweep) -> Mapping[str, Observation]:
    """To lack an operator that a later release brings is no bug."""
    working = swept.having("ok", "wrong")
    early = swept.before(working[0]) if working else []
    return {
        version: seen.model_copy(update={"too_new": True})
        if version in early
        and seen.outcome == "error"
        and LACKS_OPERATOR.search(seen.message or "")
        else seen
        for version, seen in swept.seen.items()
    }


def _details(swept: Sweep, action: str, trust: Trust) -> Iterator[tuple[str, str]]:
    """What a release did, where the usual word would claim too much."""
    is_measure_only = trust.source == "baseline" or not trust.is_decisive
    for version, seen in swept.seen.items():
        outcome = swept.outcome(version)
        if seen.too_new:
            yield version, "too old for the model"
        elif outcome == "not_applicable":
            yield version, "loads; not run"
        elif outcome == "ok" and action == "ort-load":
            yield version, "loads"
        elif outcome == "ok" and not trust.source:
            yield version, "runs; nothing was compared"
        elif outcome == "ok" and trust.dissent:
            yield version, "runs; the reference evaluator disagrees"
        elif outcome in ("ok", "wrong") and is_measure_only:
            yield (
                version,
                f"{'agrees with' if outcome == 'ok' else 'differs from'} {trust.oracle.name}",
            )
