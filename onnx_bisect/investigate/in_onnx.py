"""The search of ONNX's commits, once the sweep has found the two ends."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from packaging.version import Version

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Target
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.answering import with_fix, with_origin
from onnx_bisect.investigate.boundary import Boundary, bisect_origin, look_for_failure
from onnx_bisect.investigate.caught import Caught, by_caught_model
from onnx_bisect.investigate.ends import Ends, request_at
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.overlays import suspected_steps, within
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.solution import Solution, by_reduction, search, with_duplicate
from onnx_bisect.investigate.sweep import SIDES
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.outcomes import message_of


class OnnxSearch:
    def __init__(self, ends: Ends, options: FindOptions) -> None:
        self._ends = ends
        self._options = options
        self._job = ends.prober.job
        self._history = history = ends.prober.history
        self._notes = [history.note] if history.note else []
        releases = ends.sweep.requests
        skip = {
            history.commit_of(ref) if ref in releases else history.resolve(ref)
            for ref in options.skip
        }
        self._prober = replace(ends.prober, skip=frozenset(filter(None, skip)))
        # The user's --good, on whichever side of the bad end it lies.
        self._later_good: str | None = None
        self._earlier_good: str | None = None
        self._main_lacks_fix = False

    def answer(self, swept: Answer, caught: Caught | None = None) -> Answer:
        """`swept`, with the commits added. `caught` is a script's model, which is tried first."""
        ends, options = self._ends, self._options
        self._place_good()
        witnesses = [ends.bad.target]
        witnesses += [ends.sweep.requests[ends.first_good].target] if ends.first_good else []
        notes, good = list(self._notes), next(iter(witnesses[1:]), None)
        solution = caught and by_caught_model(self._prober, caught, good, self._solve_smallest)
        if not solution:
            self._notes, self._main_lacks_fix = notes, False
            solution = self._solve_smallest(self._prober, witnesses)
        solution = solution and with_duplicate(self._prober, solution)
        is_fixed = self._later_good or (ends.first_good and not self._main_lacks_fix)
        is_open = solution is None and not is_fixed
        wants_origin = options.introduced or self._earlier_good or is_open or self._main_lacks_fix
        origin = self._origin() if wants_origin else None
        answer = replace(swept, status="still_failing" if is_open else "range").noting(*self._notes)
        answer = with_fix(answer, self._history, solution) if solution else answer
        return with_origin(answer, self._history, origin) if origin else answer

    def _place_good(self) -> None:
        if not (ref := self._options.good):
            return
        ends, history, failure = self._ends, self._history, self._prober.failure
        request = request_at(self._job, self._prober.action, self._options, ref)
        label = request.target.label
        is_release = label in ends.sweep.seen
        seen = ends.sweep.seen[label] if is_release else self._prober.observe(request.target.ref)
        if failure.verdict(seen) is Verdict.same:
            raise BadInput(f"--good {ref} has the failure too.")
        good = history.commit_of(label) if is_release else request.target.ref
        bad = ends.bad_commit or history.commit_of(ends.bad.target.label)
        if is_release and not ends.bad_commit:
            is_earlier = Version(label) < Version(ends.bad.target.label)
        elif good and bad:
            forks_before = history.is_ancestor(history.branch_point(good), bad)
            is_earlier = forks_before and not history.is_ancestor(bad, good)
        else:
            is_earlier = False
        if is_earlier:
            self._earlier_good = good
            return
        if failure.expect and failure.verdict(seen) is Verdict.other:
            said = message_of(seen, failure.expect) or seen.signal
            raise BadInput(f"--good {ref} does not give the expected result either: {said}")
        self._later_good, self._prober = good, self._prober.with_good_end(seen)

    def _solve_smallest(self, prober: Prober, witnesses: Sequence[Target]) -> Solution | None:
        return by_reduction(prober, witnesses, self._solve) or self._solve(prober)

    def _solve(self, prober: Prober) -> Solution | None:
        if found := self._in_python(prober):
            self._look_at_main(prober, found.boundary.after)
            return found
        if not (start := self._failing(prober, self._ends.window[::-1])):
            return None
        prober, failing, bad = start
        self._notes += prober.notes
        goods = self._goods(bad)
        if not goods:
            tip = prober.observe(self._history.main())
            prober = prober.with_good_end(tip) if prober.failure.is_good(tip) else prober
        found = self._search(prober, failing, bad, goods)
        if not found and goods and prober.is_slim and not prober.runs_wheel(goods[0]):
            # The fix may lie in what a slim build leaves out.
            whole = replace(prober, scope=None)
            if whole.failure.is_gone(whole.observe(goods[0])):
                found = self._search(whole, failing, bad, goods)
        if found:
            self._look_at_main(prober, found.boundary.after)
        else:
            self._explain_no_fix(prober, goods)
        return found

    def _in_python(self, prober: Prober) -> Solution | None:
        """A fix in ONNX's Python, for which only the commit and its parent need to be built."""
        ends = self._ends
        if not (prober.is_package and (bad := self._bad_commit(ends.window[::-1]))):
            return None
        commits = next(iter(self._chains(bad, self._goods(bad))), [])
        # Python seldom needs C++ that a later release has dropped, so the good wheel goes first.
        wheels = [ends.first_good, *ends.window[-1:]]
        for step in suspected_steps(prober, commits, wheels, to_fix=True):
            failing = prober.reproduced_at(step[0])
            if failing and (found := search(failing, step[0], [step], self._options.patch)):
                return replace(found, boundary=within(prober, commits, found.boundary))
        return None

    def _look_at_main(self, prober: Prober, fix: str) -> None:
        """Say so where the fix is on a release branch, and whether main lacks it."""
        history = self._history
        if history.package(fix) or history.branch_point(fix) == fix or self._later_good:
            return
        self._notes.append("The fix was found on a release branch, and not on main.")
        main = history.main()
        self._main_lacks_fix = prober.failure.verdict(prober.observe(main)) is Verdict.same
        if self._main_lacks_fix:
            self._notes.append(f"Main ({history.label(main)}) has the failure still.")

    def _bad_commit(self, releases: Sequence[str]) -> str | None:
        tagged = filter(None, (self._history.commit_of(release) for release in releases))
        return self._ends.bad_commit or next(tagged, None)

    def _failing(self, prober: Prober, releases: Sequence[str]) -> tuple[Prober, str, str] | None:
        """A prober that shows the failure, a commit where it does, and the bad end's commit."""
        history = self._history
        bad = self._bad_commit(releases)
        if bad and prober.runs_wheel(bad):
            return prober, bad, bad
        chain = history.lineage(self._later_good or history.main())
        if bad:
            point = bad if self._ends.bad_commit else history.branch_point(bad)
            if point != bad and point not in prober.skip and (found := prober.reproduced_at(point)):
                return found, point, bad
            if found := prober.reproduced_in_any_build(bad):
                return found, bad, bad
            tips = history.release_branches().values()
            chains = [
                history.between(bad, tip) for tip in tips if history.branch_point(tip) == point
            ]
            chain = max(chains, key=len, default=[bad])
        if located := look_for_failure(prober, chain):
            return located[0], located[1], located[1]
        self._notes.append(
            f"No commit of {history.name} that was tried shows the failure of the "
            f"{self._ends.bad.target.label} wheel. Name one that does with --bad."
        )
        return None

    def _goods(self, bad: str) -> list[str]:
        """The commits of the later releases that are good."""
        ends, history = self._ends, self._history
        if self._later_good:
            return [self._later_good]
        versions = ends.sweep.after(ends.window[-1]) if ends.window else ends.sweep.seen
        tags = [
            tag
            for version in versions
            if self._prober.failure.is_good(ends.sweep.seen[version])
            if (tag := history.release(version)) and tag != bad
        ]
        point = history.branch_point(bad) if ends.window else bad
        return [tag for tag in tags if history.is_ancestor(point, tag)]

    def _search(
        self, prober: Prober, failing: str, bad: str, goods: Sequence[str]
    ) -> Solution | None:
        chains = self._chains(bad, goods)
        return search(prober, failing, chains, self._options.patch, trust_end=bool(goods))

    def _chains(self, bad: str, goods: Sequence[str]) -> Iterable[list[str]]:
        if self._later_good:
            return [self._history.between(bad, self._later_good)]
        return self._history.toward_fix(bad, goods)

    def _explain_no_fix(self, prober: Prober, goods: Sequence[str]) -> None:
        main = self._history.main()
        tip, label = prober.observe(main), self._history.label(main)
        first_good, fails = self._ends.first_good, prober.failure.verdict(tip) is Verdict.same
        if first_good and fails and not goods:
            self._main_lacks_fix = True
            self._notes.append(
                f"Main ({label}) has the failure too. The {first_good} wheel does not, but this "
                "history lacks that release: fetch it, or search with --repo published."
            )
        elif goods or first_good:
            self._notes.append(
                "No commit that was built ends the failure. The fix may lie outside "
                f"{prober.built_part}, in how the wheel is built, or beyond the end of this "
                "history."
            )
        elif fails:
            self._notes.append(f"Main ({label}) has the failure too.")
        else:
            said = message_of(tip, prober.failure.expect) or tip.signal or tip.outcome
            self._notes.append(
                f"Main ({label}) neither passes nor has this failure, so a fix may be hidden: "
                f"{said}. If that is the right behaviour, name it with --good."
            )

    def _origin(self) -> Boundary | None:
        ends, history = self._ends, self._history
        if not (start := self._failing(self._prober, ends.window)):
            return None
        prober, failing, bad = start
        self._notes += prober.notes
        oldest = history.commit_of(ends.window[0]) if ends.window else None
        if oldest and prober.runs_wheel(oldest):
            failing = bad = oldest
        earlier = ends.sweep.before(ends.window[0]) if ends.window else list(ends.sweep.seen)
        good, behaviour = self._earlier_good, None
        for version in reversed(earlier):
            seen, tag = ends.sweep.seen[version], history.release(version)
            if good or prober.failure.verdict(seen) is Verdict.same:
                break
            if not tag or not history.is_ancestor(history.branch_point(tag), bad):
                continue
            if prober.runs_wheel(tag) or prober.failure.verdict(seen) in SIDES:
                good, behaviour = tag, seen
                break
        for chain in history.toward_origin(failing, good):
            before = behaviour or prober.observe(chain[0])
            bounded = prober.with_good_end(before)
            for step in suspected_steps(bounded, chain, ends.window[:1], to_fix=False):
                if (found := bisect_origin(bounded, failing, step)) and found.confirmed:
                    return within(prober, chain, found)
            if found := bisect_origin(bounded, failing, chain):
                return found
        self._notes.append("The oldest code that could be tested has the failure already.")
        return None
