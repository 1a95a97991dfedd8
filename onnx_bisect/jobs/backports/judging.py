"""The state of one branch."""

from dataclasses import replace
from typing import Any

from onnx_bisect.core.markup import counted
from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.patching import on_builds
from onnx_bisect.investigate.picks.states import State
from onnx_bisect.investigate.picks.suite import Suite, some_of
from onnx_bisect.jobs.backports.carriers import carrier_on, hinted
from onnx_bisect.jobs.backports.fix import FixToCarry
from onnx_bisect.jobs.backports.handover import handed_over
from onnx_bisect.jobs.backports.other_repros import check_others
from onnx_bisect.jobs.backports.picking import Picker
from onnx_bisect.jobs.backports.report import Branch, warning_for
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.signature import signature

RECOGNISED = {
    "ancestry": "the branch descends from it",
    "trailer": "its cherry-pick trailer says so, and its parent fails",
    "patch_id": "it has the fix's patch-id, and its parent fails",
    "pull_request": "it names the fix's pull request, and its parent fails",
    "running": "the failure shows before it and not after",
}
HOW = {
    "commit": "The fix applies",
    "core_only": "The fix conflicts outside {part}. Its change to that applies",
    "minimal_patch": "The fix's minimal patch applies",
    "with_earlier_commits": "With {earlier}, the fix applies",
}


class Judge:
    def __init__(self, fix: FixToCarry, name: str, runtimes: tuple[str, ...]) -> None:
        self._fix = fix
        self._noun = fix.prober.repro.noun
        self._history = fix.prober.history
        self._tip = tip = self._history.resolve(name)
        label = self._history.label(tip)
        self._known: dict[str, Any] = {
            "branch": name,
            "commit": tip,
            "label": label,
            "runtimes": runtimes,
        }

    def branch(self) -> Branch:
        prober = self._fix.prober
        seen = prober.observe(self._tip, step=f"Trying the branch {self._known['branch']}")
        verdict = prober.failure.verdict(seen)
        if prober.failure.is_gone(seen):
            return self._passing()
        if verdict is Verdict.not_applicable:
            return self._is(
                "not_affected",
                "It lacks what the script needs."
                if prober.repro.script
                else "It cannot take this model or action.",
            )
        if verdict is Verdict.skipped:
            return self._is(
                "unbuildable", "Its run and the repeat were marked as wrong, so nothing is known."
            )
        if verdict not in (Verdict.same, Verdict.other):
            return self._is("unbuildable", f"The branch cannot be tested: {seen.message}")
        return self._failing(seen)

    def _passing(self) -> Branch:
        carrier = carrier_on(self._fix, self._tip)
        if carrier is None:
            return self._is("not_affected", f"The {self._noun} passes, without the fix.")
        if carrier.commit is None:
            why = f"The {self._noun} passes. Untestable commits hide which one mended it."
            return self._is("already_fixed", why, recognised_by=carrier.how)
        about = self._history.info([carrier.commit])[carrier.commit]
        why = f"The {self._noun} passes. {about.label} brought the fix: {RECOGNISED[carrier.how]}."
        return self._is("already_fixed", why, carrier=about, recognised_by=carrier.how)

    def _failing(self, seen: Observation) -> Branch:
        fix, tip = self._fix, self._tip
        self._known["fails"] = True
        expect = fix.prober.failure.expect
        lead = f"The {self._noun} fails."
        if fix.prober.failure.verdict(seen) is Verdict.other:
            lead = f"The {self._noun} fails in another way ({signature(seen, expect)})."
        elif self._history.is_ancestor(fix.after, tip) or hinted(fix, tip):
            lead = f"The {self._noun} fails, although the branch once took the fix: it was undone."
        if not (prober := on_builds(fix.prober, tip)):
            built = replace(fix.prober, use_wheels=False).observe(tip)
            why = f"No pick can be proven, since our build gives: {built.message or built.outcome}"
            return self._is("unbuildable", f"{lead} {why}")
        lead = " ".join([lead, *prober.notes])
        picked = Picker(fix, prober, tip).best()
        attempt = picked.attempt
        if attempt.conflicts:
            paths = ", ".join(each.path for each in attempt.conflicts)
            why = f"{lead} The fix conflicts in {paths}. {picked.in_vain}"
            return self._is("conflict", why, conflicts=attempt.conflicts)
        if attempt.seen is None:
            why = (
                "No small patch was found in the step that fixed it. Give --repo a git repository."
            )
            return self._is("conflict", f"{lead} {why}")
        if not attempt.builds:
            why = f"The pick does not build: {attempt.seen.message}. {picked.in_vain}"
            return self._is("unbuildable", f"{lead} {why}")
        if not attempt.fixes:
            still = signature(attempt.seen, expect) or attempt.seen.outcome
            return self._is("pick_does_not_fix", f"{lead} With the pick it gives: {still}")
        others = check_others(prober, tip, attempt)
        if others.broken:
            why = f"The pick mends this {self._noun}, but breaks {', '.join(others.broken)}."
            return self._is("pick_does_not_fix", f"{lead} {why}", breaks=others.broken)
        suite = Suite(prober.job, tip).check(attempt.trees[-1])
        if suite.build_error:
            why = f"The pick mends this {self._noun}, but all of ONNX does not build with it"
            return self._is("unbuildable", f"{lead} {why}: {suite.build_error}", suite=suite)
        if suite.broken:
            why = f"The pick mends this {self._noun}, but breaks the branch's own tests"
            why = f"{lead} {why}: {some_of(suite.broken)}."
            return self._is("pick_does_not_fix", why, suite=suite)
        how = HOW[attempt.method].format(
            earlier=counted(len(attempt.commits) - 1, "earlier commit"), part=prober.built_part
        )
        why = f"{lead} {how}, builds and mends it. {suite.sentence()}"
        why += f" {warning_for(attempt.method) or ''}"
        checked = {"other_repros": others.judged, "other_repros_checked": len(others.judged)}
        branch = self._is("needs_pick", why, suite=suite, **checked)
        return handed_over(branch, fix, attempt, prober.failure.seen)

    def _is(self, state: State, reason: str, **more: Any) -> Branch:
        return Branch(**self._known, state=state, reason=reason.strip(), **more)
